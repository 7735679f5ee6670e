//! The spelling of the command line. Scripts rely on it.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgGroup, Args, Parser, Subcommand};

use crate::board::{Board, Piece, Size};
use crate::check::{self, ProgramTest, ReportFormat};
use crate::count::{BucketId, Method, Part};
use crate::explain;
use crate::explore::experiment::Experiment;
use crate::figure::{self, Span};
use crate::notation::{Axis, Base, Format, Marks, Origin, ReadOptions, Task};
use crate::search::{Algorithm, CodeLanguage};
use crate::store::Link;

/// Place, solve, watch and count N-Queens and N-Rooks boards. With no command, opens the window.
#[derive(Debug, Parser)]
#[command(name = "nqueens", version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "Exit status: 0 for yes or done, 1 for no solution or a failed check, \
                        2 for input that cannot be used, 130 when interrupted."
)]
pub struct Cli {
    /// A board to open in the window: a file, a size, a link or a puzzle code
    pub file: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Find a solution, or prove that there is none
    Solve(SolveArgs),
    /// Count the solutions
    Count(CountArgs),
    /// Add up the checkpoint files of all the parts of a count
    Merge(MergeArgs),
    /// Print the solutions in row order
    List(ListArgs),
    /// Print every square that a search tries
    Trace(TraceArgs),
    /// Run a local search from many random starts, and print how often it succeeds
    Experiment(ExperimentArgs),
    /// Judge a solver's output: boards, counts or a log of choices, for one size or many
    Check(CheckArgs),
    /// Run a solver for each size, judge what it prints, and name its bug
    Test(TestArgs),
    /// Write boards in another notation
    Convert(ConvertArgs),
    /// Draw a board, a search or its tree, as a picture or an animation
    Figure(FigureArgs),
    /// Print a script that makes a shell complete these commands
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
    /// Print the licences of this program, and of the libraries and fonts in it
    #[command(alias = "licenses")]
    Licences,
}

/// How a text numbers its squares.
#[derive(Debug, Args)]
pub struct CoordinateArgs {
    /// The number of the first row and column
    #[arg(long)]
    pub base: Option<Base>,
    /// What the first of a pair, or the position in a list, stands for [default: row, unless a
    /// table's heading says otherwise]
    #[arg(long)]
    pub axis: Option<Axis>,
    /// Where the first row is [default: top, or bottom for chess squares]
    #[arg(long)]
    pub origin: Option<Origin>,
    /// What the only mark of a drawn board stands for, such as * or #
    #[arg(long)]
    pub marks: Option<Marks>,
}

impl CoordinateArgs {
    pub fn options(&self, piece: Option<Piece>) -> ReadOptions {
        ReadOptions {
            base: self.base,
            axis: self.axis,
            origin: self.origin,
            piece,
            marks: self.marks,
            ..ReadOptions::default()
        }
    }
}

/// How to read a text that could mean more than one board.
#[derive(Debug, Args)]
pub struct ReadingArgs {
    #[command(flatten)]
    pub coordinates: CoordinateArgs,
    /// The size that the boards are meant to have
    #[arg(long, value_name = "N")]
    pub size: Option<Size>,
}

impl ReadingArgs {
    pub fn options(&self, piece: Option<Piece>) -> ReadOptions {
        ReadOptions {
            size: self.size,
            ..self.coordinates.options(piece)
        }
    }
}

#[derive(Debug, Args)]
pub struct PieceArgs {
    /// Take the pieces for rooks
    #[arg(long)]
    pub rooks: bool,
    /// Take the pieces for queens, even if they are drawn as R
    #[arg(long, conflicts_with = "rooks")]
    pub queens: bool,
}

impl PieceArgs {
    pub fn chosen(&self) -> Option<Piece> {
        if self.rooks {
            return Some(Piece::Rook);
        }
        self.queens.then_some(Piece::Queen)
    }
}

#[derive(Debug, Args)]
pub struct CheckArgs {
    /// Texts, folders of them, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    /// Also require that no solution is missing
    #[arg(long)]
    pub all: bool,
    /// What the program was meant to do [default: whatever the text shows]
    #[arg(long, value_name = "T", conflicts_with = "all")]
    pub task: Option<Task>,
    /// A board whose pieces every answer must keep, and whose blocked squares it must avoid
    #[arg(long, value_name = "FILE")]
    pub board: Option<PathBuf>,
    /// Print each line of one text with what it was read as, and for one board what each conflict
    /// helper should return
    #[arg(long)]
    pub explain: bool,
    /// Print a row for each file and size, for a gradebook or an autograder
    #[arg(long, value_name = "F", conflicts_with = "explain")]
    pub report: Option<ReportFormat>,
    #[command(flatten)]
    pub pieces: PieceArgs,
    #[command(flatten)]
    pub reading: ReadingArgs,
}

/// Clap takes an n in braces for a line break, so a code that resets the style keeps them apart.
const COMMAND_HELP: &str = "The program and its arguments. '{\x1b[0mn}' stands for the size; without \
                            it, the size is a line on standard input";

#[derive(Debug, Args)]
#[command(
    after_help = "Source code is confined where the system allows. A COMMAND is not: it can do whatever you can."
)]
#[command(group(ArgGroup::new("subject").required(true).args(["path", "class", "command"])))]
pub struct TestArgs {
    /// A source file, or a folder or zip file of them, in Python, JavaScript, Java, C or C++
    pub path: Option<PathBuf>,
    /// Test each entry of a folder as a submission
    #[arg(long, value_name = "FOLDER")]
    pub class: Option<PathBuf>,
    /// The function to call with the size [default: a known one, or else the program]
    #[arg(long, value_name = "NAME", conflicts_with = "command")]
    pub function: Option<String>,
    /// Follow the search of source code even if its answers are right
    #[arg(long, conflicts_with = "command")]
    pub follow: bool,
    /// What the program is meant to do [default: whatever its output shows]
    #[arg(long, value_name = "T")]
    pub task: Option<Task>,
    /// The sizes to try [default: 1-8 for a command, and 4-8 for most source code]
    #[arg(long, value_name = "A-B", value_parser = sizes)]
    pub sizes: Option<RangeInclusive<u32>>,
    /// The time that each size gets
    #[arg(long, value_name = "SECONDS", default_value = ProgramTest::USUAL_SECONDS, value_parser = seconds)]
    pub timeout: Duration,
    /// Test this board in the place of the sizes: its pieces must be kept, and its blocked squares
    /// avoided. In the command, '{board}' stands for the file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["sizes", "path", "class"])]
    pub board: Vec<PathBuf>,
    /// Judge what the program prints, whatever status it exits with
    #[arg(long)]
    pub any_status: bool,
    /// Print a row for each size, for a gradebook or an autograder
    #[arg(long, value_name = "F")]
    pub report: Option<ReportFormat>,
    #[command(flatten)]
    pub pieces: PieceArgs,
    #[command(flatten)]
    pub coordinates: CoordinateArgs,
    #[arg(last = true, help = COMMAND_HELP)]
    pub command: Vec<String>,
}

impl TestArgs {
    pub fn options(&self) -> ReadOptions {
        ReadOptions {
            task: self.task,
            ..self.coordinates.options(self.pieces.chosen())
        }
    }
}

#[derive(Debug, Args)]
pub struct ConvertArgs {
    /// The text, or - for standard input
    pub file: PathBuf,
    /// The notation to write
    #[arg(long, value_name = "F")]
    pub format: Format,
    #[command(flatten)]
    pub pieces: PieceArgs,
    #[command(flatten)]
    pub reading: ReadingArgs,
}

#[derive(Debug, Args)]
pub struct BoardArgs {
    /// The size of an empty board, or a link that the window has copied
    #[arg(
        value_name = "N",
        value_parser = size_or_link,
        required_unless_present = "board",
        allow_negative_numbers = true
    )]
    pub n: Option<Link>,
    /// A file that holds the board, or - for standard input
    #[arg(long, value_name = "FILE", conflicts_with = "n")]
    pub board: Option<PathBuf>,
    /// Use rooks in place of queens
    #[arg(long)]
    pub rooks: bool,
    #[command(flatten)]
    pub reading: ReadingArgs,
}

fn size_or_link(text: &str) -> Result<Link, String> {
    if !Link::looks_like_one(text) {
        let size = text.parse::<Size>().map_err(|error| error.to_string())?;
        return Ok(Link::Board(
            Board::new(size, Piece::Queen).into(),
            None,
            Base::One,
        ));
    }
    match text.parse::<Link>().map_err(|error| error.to_string())? {
        Link::Puzzle(_) => Err("a puzzle's link opens only in the window".to_owned()),
        board => Ok(board),
    }
}

#[derive(Debug, Args)]
pub struct SolveArgs {
    #[command(flatten)]
    pub board: BoardArgs,
    /// Insist on the first solution in row order
    #[arg(long, conflicts_with = "seed")]
    pub first: bool,
    /// Give a random solution, the same for the same number
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// How to write it [default: box, or list past 40 rows]
    #[arg(long, value_name = "F")]
    pub format: Option<Format>,
}

#[derive(Debug, Args)]
pub struct CountArgs {
    #[command(flatten)]
    pub board: BoardArgs,
    /// Count classes under the symmetries that the board has
    #[arg(long, conflicts_with_all = ["part", "bucket"])]
    pub unique: bool,
    /// Print, for each square, how many solutions have a piece on it
    #[arg(long, conflicts_with_all = ["unique", "checkpoint", "part", "bucket"])]
    pub per_square: bool,
    /// Print an estimate by sampling, and the two ends of its 95% interval
    #[arg(long, conflicts_with_all = ["unique", "per_square", "method", "checkpoint", "part", "bucket"])]
    pub estimate: bool,
    /// How long to sample
    #[arg(long, value_name = "S", default_value = "2", requires = "estimate", value_parser = seconds)]
    pub seconds: Duration,
    /// Give the same estimate for the same number, by counting work in place of time
    #[arg(long, value_name = "S", requires = "estimate")]
    pub seed: Option<u64>,
    /// How to count queens
    #[arg(long, value_name = "M", default_value = "auto")]
    pub method: Method,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "T", value_parser = threads)]
    pub threads: Option<NonZeroUsize>,
    /// Save finished work in this file, and resume from it
    #[arg(long, value_name = "FILE")]
    pub checkpoint: Option<PathBuf>,
    /// Count only the I-th of K parts, numbered from 1
    #[arg(long, value_name = "I/K")]
    pub part: Option<Part>,
    /// Count only one bucket, to audit a line of a checkpoint
    #[arg(long, value_name = "B", conflicts_with = "checkpoint")]
    pub bucket: Option<BucketId>,
}

fn sizes(text: &str) -> Result<RangeInclusive<u32>, String> {
    check::parse_sizes(text).map_err(explain::bad_limit)
}

fn seconds(text: &str) -> Result<Duration, String> {
    check::parse_time_limit(text).map_err(explain::bad_limit)
}

fn threads(text: &str) -> Result<NonZeroUsize, String> {
    const MOST: usize = 4096;
    let threads = text
        .parse()
        .ok()
        .filter(|threads: &NonZeroUsize| threads.get() <= MOST);
    threads.ok_or_else(|| format!("use a whole number from 1 to {MOST}"))
}

#[derive(Debug, Args)]
pub struct MergeArgs {
    /// The checkpoint of each part, or a folder that holds them
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    /// Print the number of classes under the board's symmetries
    #[arg(long)]
    pub unique: bool,
    /// How many threads the self-check uses [default: one for each core]
    #[arg(long, value_name = "T", value_parser = threads)]
    pub threads: Option<NonZeroUsize>,
}

#[derive(Debug, Args)]
pub struct ListArgs {
    #[command(flatten)]
    pub board: BoardArgs,
    /// Print only the first of each class under the board's symmetries
    #[arg(long)]
    pub unique: bool,
    /// Stop after this many
    #[arg(long, value_name = "K")]
    pub limit: Option<u64>,
    /// How to write each one
    #[arg(long, value_name = "F", default_value = "list")]
    pub format: Format,
}

#[derive(Debug, Args)]
pub struct SearchArgs {
    /// The search [default: stack, or that of a link]
    #[arg(long, value_name = "A")]
    pub algorithm: Option<Algorithm>,
    /// A board for a local search to start from, with one piece in each row or in each column
    #[arg(long, value_name = "FILE")]
    pub start: Option<PathBuf>,
    #[command(flatten)]
    pub tuning: TuningArgs,
}

#[derive(Debug, Args)]
pub struct TuningArgs {
    /// The seed of a search that makes random choices [default: 1]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// How many moves in a row hill climbing may make that are no better [default: 0]
    #[arg(long, value_name = "K")]
    pub sideways: Option<u32>,
    /// How often hill climbing or annealing may start again from a random board [default: 0]
    #[arg(long, value_name = "K")]
    pub restarts: Option<u32>,
}

#[derive(Debug, Args)]
pub struct TraceArgs {
    #[command(flatten)]
    pub board: BoardArgs,
    #[command(flatten)]
    pub search: SearchArgs,
}

#[derive(Debug, Args)]
pub struct ExperimentArgs {
    #[command(flatten)]
    pub board: BoardArgs,
    /// The local search to run
    #[arg(long, value_name = "A")]
    pub algorithm: Algorithm,
    /// How many times to run it
    #[arg(long, value_name = "K", default_value_t = Experiment::USUAL_RUNS, value_parser = clap::value_parser!(u64).range(1..))]
    pub runs: u64,
    #[command(flatten)]
    pub tuning: TuningArgs,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "T", value_parser = threads)]
    pub threads: Option<NonZeroUsize>,
}

#[derive(Debug, Args)]
pub struct FigureArgs {
    #[command(flatten)]
    pub board: BoardArgs,
    /// The file to write: .svg, .png, .pdf, .tex or .gif
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    #[command(flatten)]
    pub search: SearchArgs,
    /// Show the search after this many choices [default: at its first solution]
    #[arg(long, value_name = "K")]
    pub choice: Option<u64>,
    /// A frame or page for each of these choices. Leave out B to go on to the end [default for a
    /// GIF: from the start to the first solution]
    #[arg(long, value_name = "A-B", conflicts_with = "choice", value_parser = choices)]
    pub choices: Option<Span>,
    /// The parts to draw [default: board, with stack for a search]
    #[arg(long, value_name = "PARTS", value_delimiter = ',')]
    pub show: Vec<figure::Part>,
    /// Give each move a frame or page, such as each pop, and not only each choice
    #[arg(long)]
    pub every_move: bool,
    /// Fill a slide of this shape, such as 16:9, with large type
    #[arg(long, value_name = "W:H", value_parser = aspect, conflicts_with = "compare")]
    pub aspect: Option<f32>,
    /// The language of the recursive search's code
    #[arg(long, value_name = "LANGUAGE", default_value = "pseudo-code")]
    pub code: CodeLanguage,
    /// Show the rejected squares in the tree
    #[arg(long)]
    pub rejected: bool,
    /// Number rows and columns from 0
    #[arg(long)]
    pub from_zero: bool,
    /// Leave out the sentence
    #[arg(long)]
    pub no_sentence: bool,
    /// Draw on a dark ground
    #[arg(long)]
    pub dark: bool,
    /// For how long a GIF shows each choice
    #[arg(long, value_name = "SECONDS", default_value = "0.8", value_parser = delay)]
    pub delay: Duration,
    /// Time every method and draw the charts, or write the data to a .csv file
    #[arg(long, conflicts_with_all = ["algorithm", "choice", "choices", "show"])]
    pub compare: bool,
}

fn aspect(text: &str) -> Result<f32, &'static str> {
    let ratio = text
        .split_once(':')
        .and_then(|(width, height)| Some(width.parse::<f32>().ok()? / height.parse::<f32>().ok()?));
    ratio
        .filter(|ratio| (1.0..=3.0).contains(ratio))
        .ok_or("use a shape from 1:1 to 3:1, such as 16:9")
}

fn choices(text: &str) -> Result<Span, &'static str> {
    const EXPECTED: &str = "use a range such as 1-26, or 1- to go on to the end";
    let (first, last) = text.split_once('-').ok_or(EXPECTED)?;
    let first: u64 = first.parse().map_err(|_| EXPECTED)?;
    let last = match last {
        "" => u64::MAX,
        digits => digits.parse().map_err(|_| EXPECTED)?,
    };
    if last < first {
        return Err(EXPECTED);
    }
    Ok(Span::Choices { first, last })
}

/// Viewers slow down a GIF whose frames are shorter than this allows.
fn delay(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.02..=60.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("use a number from 0.02 to 60")
}
