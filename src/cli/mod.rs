//! The subcommands. Results go to standard output, and everything else to standard error.

mod advice;
mod args;
mod check;
mod chosen_search;
mod class;
mod completions;
mod convert;
mod count;
mod estimate;
mod experiment;
mod failure;
mod figure;
mod licences;
mod list;
mod load;
mod solve;
mod submissions;
mod terminal;
mod test;
#[cfg(test)]
mod tests;
mod trace;

use std::error::Error;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use args::{Cli, Command};
use failure::{Answer, Failure};
use terminal::{MayGoUnread, Terminal, note};

pub(crate) type OpenWindow = fn(Option<PathBuf>) -> Result<(), Box<dyn Error>>;

/// Runs the command line. Without a subcommand it calls `open_window` with the file, if any.
pub(crate) fn run(open_window: OpenWindow) -> ExitCode {
    let cli = Cli::parse();
    let Some(command) = cli.command else {
        let outcome = open_window(cli.file).map_err(Failure::Window);
        return conclude(outcome.map(|()| Answer::Yes));
    };
    let terminal = Terminal::new();
    let status = conclude(run_command(&command, &terminal));
    terminal.pass_on_ctrl_c();
    status
}

/// Reports any failure, and returns the exit status.
fn conclude(outcome: Result<Answer, Failure>) -> ExitCode {
    match outcome {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(failure::NO),
        Ok(Answer::Undecided) => ExitCode::from(failure::UNUSABLE),
        Err(failure) if failure.is_closed_pipe() => ExitCode::SUCCESS,
        Err(failure) => {
            for line in failure.to_string().lines() {
                note(format_args!("nqueens: {line}"));
            }
            ExitCode::from(failure.status())
        }
    }
}

fn run_command(command: &Command, terminal: &Terminal) -> Result<Answer, Failure> {
    let out = &mut BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let answer = match command {
        Command::Solve(args) => solve::run(args, terminal, out),
        Command::Count(args) => count::run(args, terminal, out),
        Command::Merge(args) => count::merge(args, terminal, out),
        Command::List(args) => list::run(args, out),
        Command::Trace(args) => trace::run(args, out),
        Command::Experiment(args) => experiment::run(args, terminal, out),
        Command::Check(args) => check::run(args, terminal, &mut MayGoUnread(&mut *out)),
        Command::Test(args) if args.command.is_empty() => {
            submissions::run(args, terminal, &mut MayGoUnread(&mut *out))
        }
        Command::Test(args) => test::run(args, terminal, &mut MayGoUnread(&mut *out)),
        Command::Convert(args) => convert::run(args, out),
        Command::Figure(args) => figure::run(args),
        Command::Completions { shell } => completions::run(*shell, out),
        Command::Licences => licences::run(out),
    }?;
    MayGoUnread(out).flush()?;
    Ok(answer)
}
