//! A puzzle's short code. It holds the board itself and no seed, so it outlives any change to the
//! generator. `docs/formats.md` describes it.
//!
//! The code is one large number, whose digits have different bases. From the lowest up they are: a
//! 0 that serves as a check, the size, the given queen of each row, and whether each square is
//! blocked.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use super::{Difficulty, Puzzle};
use crate::board::{Board, LineSet, Piece, Size, Square};

const PREFIX: &str = "NQ1-";
/// A prime, so that a slip of the keys seldom leaves the number a multiple of it.
const CHECK_BASE: u32 = 1_021;
const SIZE_BASE: u32 = 32;
/// The number is written with digits and letters.
const TEXT_BASE: u32 = 36;
const LONGEST: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("this is not a puzzle code that can be opened: check for a mistake, such as O for 0")]
pub(crate) struct BadCode;

/// The squares that no given queen attacks. Only these are ever blocked.
fn unattacked(board: &Board) -> Vec<Square> {
    let attacked = LineSet::attacked_on(board);
    board
        .size()
        .squares()
        .filter(|&square| !attacked.crosses(square))
        .collect()
}

/// Takes the lowest digit off a number.
fn take_digit(number: &mut BigUint, base: u32) -> u32 {
    let digit = u32::try_from(&*number % base).expect("a remainder is below its base");
    *number /= base;
    digit
}

/// The number that a code spells.
fn number_in(code: &str) -> Result<BigUint, BadCode> {
    let code = code.trim().to_ascii_uppercase();
    let text = code.strip_prefix(PREFIX).ok_or(BadCode)?;
    if text.len() > LONGEST {
        return Err(BadCode);
    }
    BigUint::parse_bytes(text.as_bytes(), TEXT_BASE).ok_or(BadCode)
}

impl Puzzle {
    pub fn looks_like_code(text: &str) -> bool {
        let bytes = text.trim().as_bytes();
        bytes.len() > 4
            && bytes[..2].eq_ignore_ascii_case(b"NQ")
            && bytes[2].is_ascii_digit()
            && bytes[3] == b'-'
    }

    pub fn code(&self) -> String {
        let board = &self.board;
        let n = board.size().get();

        // Each digit with its base, the lowest first.
        let mut digits = vec![(0, CHECK_BASE), (n, SIZE_BASE)];
        for row in 0..n {
            let column_from_one = match board.piece_set().in_row(row).first() {
                Some(queen) => queen.column + 1,
                None => 0,
            };
            digits.push((column_from_one, n + 1));
        }
        for square in unattacked(board) {
            digits.push((u32::from(board.is_blocked(square)), 2));
        }

        let mut number = BigUint::ZERO;
        for &(digit, base) in digits.iter().rev() {
            number = number * base + digit;
        }
        let text = number.to_str_radix(TEXT_BASE).to_uppercase();
        format!("{PREFIX}{text}")
    }

    pub fn from_code(code: &str) -> Result<Self, BadCode> {
        let mut number = number_in(code)?;
        let check = take_digit(&mut number, CHECK_BASE);
        let n = take_digit(&mut number, SIZE_BASE);
        if check != 0 || !Self::SIZES.contains(&n) {
            return Err(BadCode);
        }

        let size = Size::new(n).map_err(|_| BadCode)?;
        let mut board = Board::new(size, Piece::Queen);
        for row in 0..n {
            let column_from_one = take_digit(&mut number, n + 1);
            if column_from_one > 0 {
                let square = Square::new(row, column_from_one - 1);
                board.place(square).map_err(|_| BadCode)?;
            }
        }
        for square in unattacked(&board) {
            if take_digit(&mut number, 2) == 1 {
                board.block(square).map_err(|_| BadCode)?;
            }
        }
        if number != BigUint::ZERO || board.has_conflicts() {
            return Err(BadCode);
        }
        Ok(Self {
            difficulty: Difficulty::of(&board),
            board,
        })
    }
}
