//! What must hold of any text at all. The fuzzer and a property test both try to break it.

use super::{Missing, Standing, Verdict, check};
use crate::board::{Piece, Position, Square};
use crate::notation::{self, Format, ReadOptions};
use crate::progress::Progress;

/// A larger board would only make the fuzzer slow.
const MOST_ROWS: u32 = 13;

pub(crate) fn assert_hold(text: &str) {
    let progress = Progress::default();
    let text = notation::without_colours(text);
    // Taking one colour code out may make another.
    if notation::without_colours(&text) != text {
        return;
    }
    let Ok(reading) = notation::read(&text, ReadOptions::default(), &progress) else {
        return;
    };
    assert!(reading.items.is_sorted_by_key(|item| item.span.start()));
    for item in &reading.items {
        assert!(text.get(item.span.start()..item.span.end()).is_some());
    }
    let is_said = |item: &&notation::Item| !item.content.is_heading();
    if reading
        .items
        .iter()
        .filter(is_said)
        .any(|item| item.size.get() > MOST_ROWS)
    {
        return;
    }
    let report = check(&reading, &text, Missing::Allow, None, &progress).expect("nothing stops it");
    for (item, &standing) in reading.items.iter().zip(&report.standings) {
        let position = reading.position(item);
        if standing == Standing::Valid {
            assert!(is_solution(&position), "{position:?}");
            assert_reads_back(&position);
        }
        // An echo in a second notation may repeat itself, but may not be wrong in any other way.
        if report.verdict() == Verdict::Pass {
            assert!(
                !standing.is_invalid(),
                "{item:?} is {standing:?} in a text that passes"
            );
        }
    }
}

/// This shares nothing with the checker.
fn is_solution(position: &Position) -> bool {
    let squares = position.squares();
    let attack = |a: &Square, b: &Square| {
        let rows = a.row.abs_diff(b.row);
        let columns = a.column.abs_diff(b.column);
        rows == 0 || columns == 0 || position.board.piece() == Piece::Queen && rows == columns
    };
    let is_safe = |(index, square)| !squares[..index].iter().any(|other| attack(square, other));
    squares.len() == position.board.size().as_usize() && squares.iter().enumerate().all(is_safe)
}

fn assert_reads_back(position: &Position) {
    if position.board.size().get() == 0 {
        return;
    }
    let text = Format::Grid.text(position);
    let reading = notation::read(&text, ReadOptions::default(), &Progress::default());
    let reading = reading.expect("our own drawing can be read");
    assert_eq!(
        reading.position(&reading.items[0]).squares(),
        position.squares()
    );
}
