//! Says what jobs there are. A job is work that the window must not wait for.
//!
//! A job is asked for by a [`Request`] and answers with a stream of [`Update`]s. A few also take
//! [`Command`]s as they go. All three are plain data, and [`run`] is the one way to do the work. It
//! knows nothing of threads, and it never waits for a command: that is left to the worker.

pub(crate) mod aids;
pub(crate) mod autosave;
pub(crate) mod compare;
mod contract;
pub(crate) mod count;
pub(crate) mod crew;
pub(crate) mod estimate;
pub(crate) mod gallery;
pub(crate) mod marking;
pub(crate) mod puzzle;
pub(crate) mod read;
pub(crate) mod solve;
#[cfg(test)]
mod tests;
pub(crate) mod watch;
pub(crate) mod write;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use contract::{Next, Sink};

use crate::board::{Board, Position, Survey};
use crate::check::{Class, ProgramTest};
use crate::count::Receipt;
use crate::notation::Format;
use crate::progress::{Progress, Stopped};
use crate::store::{ParkedCounts, Slot};

/// A board in a request shares its memory with the window's, however large it is.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Request {
    Survey(Board),
    Solve(solve::Request),
    Aids(aids::Request),
    Watch(watch::Request),
    Gallery(gallery::Request),
    GalleryTotal(gallery::Request),
    Count(count::Request),
    HelpToCount(crew::Brief),
    Estimate(estimate::Request),
    FindParkedCounts(ParkedCounts),
    DiscardCount(ParkedCounts, Board),
    Compare(compare::Request),
    Puzzle(puzzle::Request),
    Read(read::Request),
    MarkClass(Class),
    TestProgram(ProgramTest),
    Write(write::Request),
    Copy(Position, Format),
    Autosave(autosave::Request),
    /// The boards of every slot but this one.
    FindOtherBoards(Slot),
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Update {
    Survey(Arc<Survey>),
    Solve(solve::Update),
    Aids(aids::Update),
    Watch(Box<watch::Snapshot>),
    Gallery(gallery::Update),
    Count(count::Update),
    Estimate(estimate::Update),
    Order(crew::Order),
    Receipt(Receipt),
    Compare(compare::Update),
    Puzzle(puzzle::Update),
    Read(read::Update),
    Marking(marking::Update),
    Write(write::Update),
    Autosave(autosave::Update),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Command {
    Watch(watch::Command),
    Gallery(gallery::Command),
    Crew(crew::Command),
}

/// How much of the machine a job takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Load {
    Light,
    /// It may keep every core busy.
    Heavy,
    /// It measures times, so all other jobs must wait for it.
    Alone,
}

impl Request {
    /// For its thread, and for a message about its failure.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Survey(_) => "survey",
            Self::Solve(_) => "solve",
            Self::Aids(_) => "aids",
            Self::Watch(_) => "watch",
            Self::Gallery(_) | Self::GalleryTotal(_) => "gallery",
            Self::Count(_)
            | Self::HelpToCount(_)
            | Self::FindParkedCounts(_)
            | Self::DiscardCount(..) => "count",
            Self::Estimate(_) => "estimate",
            Self::Compare(_) => "compare",
            Self::Puzzle(_) => "puzzle",
            Self::Read(_) => "read",
            Self::MarkClass(_) | Self::TestProgram(_) => "check",
            Self::Write(_) => "save",
            Self::Copy(..) => "copy",
            Self::Autosave(_) | Self::FindOtherBoards(_) => "autosave",
        }
    }

    pub fn load(&self) -> Load {
        match self {
            Self::Aids(_)
            | Self::Gallery(_)
            | Self::GalleryTotal(_)
            | Self::Count(_)
            | Self::Estimate(_) => Load::Heavy,
            Self::Compare(_) => Load::Alone,
            _ => Load::Light,
        }
    }
}

impl Command {
    /// Whether an earlier command that has not been obeyed yet can be left out.
    pub fn overrides(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Watch(later), Self::Watch(earlier)) => later.overrides(*earlier),
            (Self::Gallery(_), _) => true,
            _ => false,
        }
    }
}

/// All that a job remembers from one slice of work to the next.
pub(crate) enum Work {
    Requested(Request),
    Watching(Box<watch::Player>),
    Browsing(Box<gallery::Browser>),
    Leading(Box<crew::Lead>),
    Helping(Box<crew::Helper>),
}

/// Does one slice of a job, after obeying the commands that have come since the last. Most jobs
/// have only one slice. A stop ends the slice, but a job of many slices can be run again after it.
pub(crate) fn run(
    work: &mut Work,
    commands: &[Command],
    progress: &Progress,
    send: Sink<Update>,
) -> Result<Next, Stopped> {
    match work {
        Work::Watching(player) => {
            let commands = commands.iter().filter_map(|command| match command {
                Command::Watch(command) => Some(*command),
                _ => None,
            });
            player.run_slice(commands, &|snapshot| send(Update::Watch(snapshot)))
        }
        Work::Browsing(browser) => {
            if let Some(Command::Gallery(latest)) = commands.last() {
                browser.obey(*latest);
            }
            browser.run_slice(progress, &|update| send(Update::Gallery(update)))
        }
        Work::Leading(lead) => lead.run_slice(for_crew(commands), progress, send),
        Work::Helping(helper) => helper.run_slice(for_crew(commands), progress, send),
        Work::Requested(request) => match start(request, progress, send)? {
            Some(started) => {
                *work = started;
                run(work, commands, progress, send)
            }
            None => Ok(Next::Finished),
        },
    }
}

fn for_crew(commands: &[Command]) -> impl Iterator<Item = crew::Command> {
    commands.iter().filter_map(|command| match command {
        Command::Crew(command) => Some(command.clone()),
        _ => None,
    })
}

/// Does the whole job, or sets up one that works in slices.
fn start(
    request: &Request,
    progress: &Progress,
    send: Sink<Update>,
) -> Result<Option<Work>, Stopped> {
    let send_count = &|update| send(Update::Count(update));
    let send_marking = &|update| send(Update::Marking(update));
    let send_write = &|update| send(Update::Write(update));
    let send_autosave = &|update| send(Update::Autosave(update));
    match request {
        // The window asks for neither of these on a board that is too large for it.
        Request::Watch(request) => {
            let player = watch::Player::new(request).ok();
            return Ok(player.map(Box::new).map(Work::Watching));
        }
        Request::Gallery(request) => {
            let browser = gallery::Browser::new(request).ok();
            return Ok(browser.map(Box::new).map(Work::Browsing));
        }
        Request::Survey(board) => send(Update::Survey(Arc::new(Survey::new(board))))?,
        Request::Solve(request) => {
            solve::run(request, progress, &|update| send(Update::Solve(update)))?
        }
        Request::Aids(request) => {
            aids::run(request, progress, &|update| send(Update::Aids(update)))?
        }
        Request::GalleryTotal(request) => {
            gallery::find_total(request, progress, &|update| send(Update::Gallery(update)))?;
        }
        Request::Count(request) => {
            if let Some(shared) = count::run(request, progress, send_count)? {
                let lead = crew::Lead::hire(request, shared, progress, send)?;
                return Ok(Some(Work::Leading(Box::new(lead))));
            }
        }
        Request::HelpToCount(brief) => match crew::Helper::new(brief, progress) {
            Ok(helper) => return Ok(Some(Work::Helping(Box::new(helper)))),
            Err(error) => count::refuse(error, send_count)?,
        },
        Request::Estimate(request) => {
            estimate::run(request, progress, &|update| send(Update::Estimate(update)))?
        }
        Request::FindParkedCounts(folder) => count::find_parked(folder, progress, send_count)?,
        Request::DiscardCount(folder, board) => {
            count::discard(folder, board, progress, send_count)?
        }
        Request::Compare(request) => {
            compare::run(request, progress, &|update| send(Update::Compare(update)))?
        }
        Request::Puzzle(request) => {
            puzzle::run(request, progress, &|update| send(Update::Puzzle(update)))?
        }
        Request::Read(request) => {
            read::run(request, progress, &|update| send(Update::Read(update)))?
        }
        Request::MarkClass(class) => marking::mark_class(class, progress, send_marking)?,
        Request::TestProgram(test) => marking::test_program(test, progress, send_marking)?,
        Request::Write(request) => write::run(request, progress, send_write)?,
        Request::Copy(position, format) => write::copy(position, *format, send_write)?,
        Request::Autosave(request) => autosave::run(request, send_autosave)?,
        Request::FindOtherBoards(own) => autosave::find_other_boards(own, send_autosave)?,
    }
    Ok(None)
}
