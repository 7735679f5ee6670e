//! Opens the native window, or says in one sentence why it cannot.

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use eframe::egui::ViewportBuilder;

use super::App;
use super::action::Action;
use super::export::Purpose;

static STARTED: AtomicBool = AtomicBool::new(false);

pub(crate) fn open_window(file: Option<PathBuf>) -> Result<(), String> {
    // A mistyped name is better reported where it was typed.
    if let Some((path, Err(error))) =
        file.as_ref().filter(|path| *path != "-").map(|path| (path, path.metadata()))
    {
        return Err(format!("{}: {error}", path.display()));
    }
    let viewport = ViewportBuilder::default().with_title("N-Queens").with_app_id("nqueens");
    let viewport = viewport.with_inner_size([1280.0, 800.0]).with_min_inner_size([480.0, 400.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create = Box::new(|creation: &eframe::CreationContext| {
        STARTED.store(true, Ordering::Relaxed);
        let mut app =
            App::new(&creation.egui_ctx, dirs::data_dir().map(|folder| folder.join("nqueens")));
        file.into_iter().for_each(|path| app.state.apply(Action::UseFile(Purpose::Open, path)));
        Ok(Box::new(app) as Box<dyn eframe::App>)
    });

    // Some window libraries panic when a system library is missing, which is no bug to report.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if STARTED.load(Ordering::Relaxed) {
            usual_hook(info);
        }
    }));
    let problem = match panic::catch_unwind(AssertUnwindSafe(|| {
        eframe::run_native("nqueens", options, create)
    })) {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(error)) => diagnose(&error),
        Err(panic) if STARTED.load(Ordering::Relaxed) => panic::resume_unwind(panic),
        Err(panic) => missing_library(panic.downcast_ref::<String>().map_or("", String::as_str)),
    };
    Err(format!(
        "the window cannot open because {problem}, or use the command line (nqueens --help)."
    ))
}

fn diagnose(error: &eframe::Error) -> String {
    let text = error.to_string();
    match error {
        eframe::Error::Wgpu(_) => {
            "no graphics driver works: install one (on Debian: libegl1 and libgl1-mesa-dri)"
                .to_owned()
        }
        _ if text.contains(".so") || text.contains("library") => missing_library(&text),
        _ => "no display can be reached: start it from a desktop".to_owned(),
    }
}

fn missing_library(message: &str) -> String {
    let words = message.split(|c: char| c.is_whitespace() || "():,\"".contains(c));
    let name = { words }.find(|word| word.starts_with("lib") && word.contains(".so"));
    format!(
        "{} is missing: install it (on Debian: libxkbcommon-x11-0, libxcursor1 and libxi6)",
        name.map_or("a system library".to_owned(), |name| format!("the system library {name}"))
    )
}
