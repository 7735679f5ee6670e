//! Lets a count have every core without making the window stutter.

/// Makes this thread, and those that it starts, give way to the window's.
///
/// Only Linux needs it and passes it on: Windows and macOS favour the window in front already.
pub fn give_way() {
    #[cfg(target_os = "linux")]
    {
        const NICENESS: i32 = 15;
        // It fails only if the thread is nicer than this already.
        rustix::process::setpriority_process(Some(rustix::thread::gettid()), NICENESS).ok();
    }
}
