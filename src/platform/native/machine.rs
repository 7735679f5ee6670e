//! The cores and the memory that work may use.

use std::hash::{BuildHasher, RandomState};

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

/// Whether work can be shared out among threads.
pub(crate) const HAS_THREADS: bool = true;

/// Another at each call.
pub(crate) fn random_seed() -> u64 {
    RandomState::new().hash_one(())
}

pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// `None` if the system does not say.
pub(crate) fn free_memory_bytes() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory();
    let mut free = system.available_memory();
    if let Some(limit) = own_limit_bytes(&mut system) {
        free = free.min(limit);
    }
    (free > 0).then_some(free)
}

/// The limit of this process's control group, as a container or a job on a cluster has one.
fn own_limit_bytes(system: &mut System) -> Option<u64> {
    let own_id = sysinfo::get_current_pid().ok()?;
    let only_own = ProcessesToUpdate::Some(&[own_id]);
    system.refresh_processes_specifics(only_own, false, ProcessRefreshKind::nothing());
    let limits = system.process(own_id)?.cgroup_limits()?;
    Some(limits.total_memory)
}

/// Makes this thread, and those that it starts, give way to the window's. A count can then have
/// every core without making the window stutter.
///
/// Only Linux needs it and passes it on: Windows and macOS favour the window in front already.
#[cfg(feature = "gui")]
pub(crate) fn give_way_to_window() {
    #[cfg(target_os = "linux")]
    {
        const NICENESS: i32 = 15;
        let thread = rustix::thread::gettid();
        // It fails only if the thread is nicer than this already.
        rustix::process::setpriority_process(Some(thread), NICENESS).ok();
    }
}
