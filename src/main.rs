//! The `nqueens` program: the window, and the command line.

fn main() -> std::process::ExitCode {
    nqueens::run()
}
