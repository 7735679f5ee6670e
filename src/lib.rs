//! x
mod board;
mod count;
mod notation;
mod progress;
mod search;
mod solve;
#[cfg(test)]
mod testing;
mod words;

pub use board::{Board, BoardError, Piece, Size, SizeError, Solution, Square};
pub use count::{Count, CountError};
pub use notation::JsonError;
pub use solve::Pick;

/// Finds a solution that keeps the board's pieces and avoids its blocked squares.
///
/// `None` is a proof that there is none. Completing a queens board is NP-complete, so a board made
/// to be hard can take very long.
pub fn solve(board: &Board, pick: Pick) -> Option<Solution> {
    let outcome = solve::solve(board, pick, &progress::Progress::default());
    outcome.expect("nothing can stop it").into_solution()
}

/// Counts the solutions that keep the board's pieces and avoid its blocked squares, on all cores.
///
/// Queens are counted with up to 32 rows left to fill, and each further row takes about seven times
/// as long. Rooks are counted with up to 100,000.
pub fn count(board: &Board) -> Result<Count, CountError> {
    let progress = progress::Progress::default();
    let total = count::total(board, count::Options::default(), &progress)?;
    count::self_check(board, &total, &progress)?;
    Ok(total)
}
