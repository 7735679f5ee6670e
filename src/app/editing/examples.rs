//! The example boards, and their menu.

use eframe::egui::Ui;

use super::Action;
use crate::app::common::Outbox;
use crate::app::widgets::menu_command_ui;
use crate::board::{Board, Piece, Size, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Example {
    Nauck,
    Impossible,
    Blocked,
    Million,
}

pub fn examples_menu_ui(ui: &mut Ui, out: &mut impl Outbox<Action>) {
    for example in Example::ALL {
        if menu_command_ui(ui, example.name()) {
            out.act(Action::LoadExample(example));
        }
    }
}

impl Example {
    pub const ALL: [Self; 4] = [Self::Nauck, Self::Impossible, Self::Blocked, Self::Million];

    pub fn name(self) -> &'static str {
        match self {
            Self::Nauck => "Nauck's 1850 puzzle",
            Self::Impossible => "An impossible board",
            Self::Blocked => "A blocked board",
            Self::Million => "A million queens",
        }
    }

    pub fn introduction(self) -> &'static str {
        match self {
            Self::Nauck => {
                "Franz Nauck asked in 1850: with these two queens in place, where do the other six go?"
            }
            Self::Impossible => {
                "No two of these queens attack each other. Can the board be finished? Press Solve."
            }
            Self::Blocked => {
                "No queen may stand on the two long diagonals or in the centre. Press Solve."
            }
            Self::Million => {
                "A board of a million rows. Scroll to zoom in, and drag to move about."
            }
        }
    }

    pub fn board(self) -> Board {
        match self {
            Self::Nauck => queens(8, &[Square::new(4, 1), Square::new(3, 3)], &[]),
            Self::Impossible => {
                let pieces = [Square::new(0, 0), Square::new(1, 2), Square::new(6, 3)];
                queens(8, &pieces, &[])
            }
            Self::Blocked => queens(12, &[], &diagonals_and_centre(12)),
            Self::Million => queens(1_000_000, &[], &[]),
        }
    }
}

fn queens(n: u32, pieces: &[Square], blocked: &[Square]) -> Board {
    let size = Size::new(n).expect("the examples are within the limit");
    Board::with_squares(size, Piece::Queen, pieces.to_vec(), blocked.to_vec())
        .expect("the examples fit their boards")
}

fn diagonals_and_centre(n: u32) -> Vec<Square> {
    let middle_third = n / 3..n - n / 3;
    let mut squares = Vec::new();
    for row in 0..n {
        squares.push(Square::new(row, row));
        squares.push(Square::new(row, n - 1 - row));
    }
    for row in middle_third.clone() {
        for column in middle_third.clone() {
            squares.push(Square::new(row, column));
        }
    }
    squares
}
