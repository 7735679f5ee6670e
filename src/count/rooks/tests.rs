use proptest::prelude::*;

use super::*;
use crate::board::{Board, Piece};
use crate::count::{Options, total};
use crate::testing::{brute_force, legal_board, rooks, seeded, squares_where};

fn digits(board: &Board) -> String {
    let count = total(board, Options::default(), &Progress::default()).unwrap();
    count.to_string()
}

fn by_tangle(group: &[group::BlockedOrbit]) -> polynomial::Polynomial {
    let tangle = Tangle::new(group).unwrap();
    tangle.polynomial(&Progress::default()).unwrap()
}

fn assert_tangles_agree_with_the_permanent(board: &Board) {
    let open = OpenBoard::new(board).unwrap();
    let progress = Progress::default();
    let mut exponents = BTreeMap::new();
    for group in group::independent_groups(&open, Symmetry::IDENTITY, &progress).unwrap() {
        *exponents.entry(by_tangle(&group)).or_insert(0) += 1;
    }
    let product = Product::new(exponents, &progress).unwrap();
    let n = board.size().as_usize();
    let sum = weighted_sum(product, n, Symmetry::IDENTITY, &progress).unwrap();
    let permanent = ryser::permanent(&open, &progress).unwrap();
    assert_eq!(sum, permanent.into());
}

#[test]
fn a_blocked_corner_is_counted_at_any_size() {
    // The rows of the corner choose first, among the other columns.
    for (n, side) in [(22, 10), (30, 10), (36, 14), (37, 10), (120, 50)] {
        let first: BigUint = (n - 2 * side + 1..=n - side).product();
        let rest: BigUint = (1..=n - side).product();
        let blocked = squares_where(n, |row, column| row < side && column < side);
        assert_eq!(digits(&rooks(n, &blocked)), (first * rest).to_string());
    }
}

#[test]
fn a_blocked_triangle_leaves_three_choices_in_a_row() {
    let blocked = squares_where(200, |row, column| column > row + 2);
    let ways = BigUint::from(3u8).pow(198) * 2u8;
    assert_eq!(digits(&rooks(200, &blocked)), ways.to_string());
}

#[test]
fn one_colour_gives_two_factorials() {
    let blocked = squares_where(60, |row, column| (row + column) % 2 == 1);
    let factorial: BigUint = (1..=30u32).product();
    assert_eq!(digits(&rooks(60, &blocked)), factorial.pow(2).to_string());
}

#[test]
fn an_empty_board_gives_a_factorial() {
    assert_eq!(digits(&rooks(13, &[])), "6227020800");
    let factorial_of_35 = "10333147966386144929666651337523200000000";
    assert_eq!(digits(&rooks(35, &[])), factorial_of_35);
}

#[test]
fn two_blocked_diagonals_give_a_menage_number() {
    let blocked = squares_where(24, |row, column| column == row || column == (row + 1) % 24);
    assert_eq!(digits(&rooks(24, &blocked)), "80399425364623070680706");
}

#[test]
fn a_blocked_diagonal_gives_the_derangements() {
    // D(n) = n D(n − 1) + (−1)ⁿ
    let mut derangements = BigUint::ZERO;
    for n in 2..=100u32 {
        derangements *= n;
        if n % 2 == 0 {
            derangements += 1u32;
        } else {
            derangements -= 1u32;
        }
    }
    let blocked = squares_where(100, |row, column| row == column);
    assert_eq!(digits(&rooks(100, &blocked)), derangements.to_string());
}

#[test]
fn a_wide_tangle_is_summed_in_big_integers() {
    // On 11 full rows of 400 squares, all 11 rooks can stand in 400 × 399 × … × 390 ways.
    let mut squares = Vec::new();
    for row in 0..11 {
        for column in 100..500 {
            squares.push(vec![row, column]);
        }
    }
    let ways: BigInt = (390..=400).map(BigInt::from).product();
    let polynomial = by_tangle(&squares);
    assert_eq!(polynomial[11], -ways);
}

#[test]
fn a_tangle_inside_a_larger_board_agrees_with_the_permanent() {
    let blocked = squares_where(20, |row, column| {
        let scrambled = row * row + 3 * column * column + row * column;
        row < 17 && column < 17 && scrambled % 7 < 4
    });
    assert_tangles_agree_with_the_permanent(&rooks(20, &blocked));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn nested_rows_agree_with_the_permanent(lengths: [u8; 12], shift in 0..12u32) {
        let is_blocked = |row: u32, column| (5 * column + shift) % 12 < u32::from(lengths[row as usize] % 9);
        let board = rooks(12, &squares_where(12, is_blocked));
        let open = OpenBoard::new(&board).unwrap();
        let progress = Progress::default();
        for group in group::independent_groups(&open, Symmetry::IDENTITY, &progress).unwrap() {
            prop_assert!(nested::polynomial(&group, &progress).unwrap().is_some());
        }
        prop_assert_eq!(digits(&board), ryser::permanent(&open, &progress).unwrap().to_string());
    }

    #[test]
    fn twins_agree_with_the_permanent(tiles: [[bool; 4]; 4], n in 8..=15u32) {
        let tile = |line: u32| (4 * line / n) as usize;
        let board = rooks(n, &squares_where(n, |row, column| tiles[tile(row)][tile(column)]));
        assert_tangles_agree_with_the_permanent(&board);
    }

    #[test]
    fn the_three_routes_agree(board in legal_board(Piece::Rook, 0..=7)) {
        let open = OpenBoard::new(&board).unwrap();
        let progress = Progress::default();
        let permanent = ryser::permanent(&open, &progress).unwrap();
        prop_assert_eq!(permanent, brute_force(&board).len().into());

        for group in group::independent_groups(&open, Symmetry::IDENTITY, &progress).unwrap() {
            let mut by_ryser = by_tangle(&group);
            let by_frontier = frontier::polynomial(&group, Symmetry::IDENTITY, &progress).unwrap();
            let mut by_frontier = by_frontier.expect("a small group is never too tangled");
            let length = by_ryser.len().max(by_frontier.len());
            by_ryser.resize(length, BigInt::ZERO);
            by_frontier.resize(length, BigInt::ZERO);
            prop_assert_eq!(by_ryser, by_frontier);
        }
    }
}
