//! Tells a program from its output. Code has enough brackets and numbers in it to be taken for boards.

use std::ffi::OsStr;
use std::path::Path;

const EXTENSIONS: [&str; 14] = [
    "py", "ipynb", "java", "c", "cc", "cpp", "h", "cs", "js", "ts", "rs", "go", "rb", "hs",
];

pub(crate) fn is_source_code(path: &Path) -> bool {
    let extension = path.extension().and_then(OsStr::to_str);
    extension.is_some_and(|extension| EXTENSIONS.contains(&extension))
}
