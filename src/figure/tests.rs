use resvg::tiny_skia::Pixmap;

use super::palette::board as colours;
use super::*;
use crate::board::{Board, Piece, Size, Square};
use crate::search::{Algorithm, Place, Subject};
use crate::testing::queens;

const EVERY_PART: [Part; 4] = [Part::Board, Part::Stack, Part::Code, Part::Tree];

fn search(n: u32, algorithm: Algorithm, span: Span, parts: &[Part]) -> Matter {
    let subject = Subject::Search {
        board: queens(n, &[]),
        algorithm,
        tuning: Default::default(),
    };
    let parts = parts.to_vec();
    Matter::Search {
        subject,
        span,
        parts,
    }
}

fn at(moment: u64) -> Span {
    Span::At(Place::at(moment))
}

fn file_in_style(matter: Matter, format: FileFormat, style: Style) -> Result<Vec<u8>, FigureError> {
    let figure = Figure {
        matter,
        format,
        style,
    };
    render(&figure, &Progress::default())
}

fn file_of(matter: Matter, format: FileFormat) -> Result<Vec<u8>, FigureError> {
    file_in_style(matter, format, Style::default())
}

fn text_of(matter: Matter, format: FileFormat) -> String {
    String::from_utf8_lossy(&file_of(matter, format).unwrap()).into_owned()
}

#[test]
fn a_moment_shows_its_stacks_its_code_and_its_sentence() {
    let svg = text_of(
        search(4, Algorithm::Stack, at(7), &EVERY_PART),
        FileFormat::Svg,
    );
    for text in [
        ">row 2, column 3<",
        "TEMPORARY STACK",
        "choice = pop the stack",
        "Row 3, column 3 is attacked along its column by the queen in row 2, column 3.",
        "Choice 7 · 0 backtracks",
        ">2, 3<",
    ] {
        assert!(svg.contains(text), "{text}");
    }
}

#[test]
fn code_stays_text_in_svg_and_tikz() {
    let masks = || search(4, Algorithm::Bitwise, at(2), &[Part::Code]);
    let svg = text_of(masks(), FileFormat::Svg);
    assert!(svg.contains("free &amp; -free") && svg.contains("&lt;&lt; 1"));
    sprite::parse(&svg);
    assert!(text_of(masks(), FileFormat::Tikz).contains(r"free\ \&\ -free"));
}

#[test]
fn every_search_can_be_drawn_on_the_smallest_boards() {
    for algorithm in Algorithm::ALL {
        let parts = &EVERY_PART[..if algorithm.has_tree() { 4 } else { 3 }];
        for n in 0..=3 {
            let svg = text_of(search(n, algorithm, Span::Answer, parts), FileFormat::Svg);
            assert!(svg.contains(" · ") && !svg.contains("NaN") && !svg.contains("inf"));
        }
    }
}

#[test]
fn a_pdf_has_a_page_for_each_choice_up_to_the_end_of_the_search() {
    let span = Span::Choices {
        first: 51,
        last: u64::MAX,
    };
    let pdf = text_of(
        search(4, Algorithm::Stack, span, &EVERY_PART),
        FileFormat::Pdf,
    );
    // Choices 51 to 60, and the end.
    assert!(pdf.contains("/Count 11"));
}

#[test]
fn the_frames_of_a_gif_add_up_to_the_picture_of_its_last_choice() {
    let gif_of = |span| {
        file_of(
            search(4, Algorithm::Stack, span, &[Part::Board]),
            FileFormat::Gif,
        )
    };
    let played = |bytes: Vec<u8>| {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut screen: Vec<[u8; 4]> = Vec::new();
        let mut frames = 0;
        let mut full_width = 0;
        for frame in options.read_info(&bytes[..]).unwrap() {
            let frame = frame.unwrap();
            let (pixels, _) = frame.buffer.as_chunks::<4>();
            let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
            if frames == 0 {
                screen = pixels.to_vec();
                full_width = width;
            }
            for (place, &pixel) in pixels.iter().enumerate().filter(|(_, pixel)| pixel[3] > 0) {
                screen[(top + place / width) * full_width + left + place % width] = pixel;
            }
            frames += 1;
        }
        (screen, frames)
    };
    let (animated, frames) = played(
        gif_of(Span::Choices {
            first: 20,
            last: 26,
        })
        .unwrap(),
    );
    let (still, _) = played(gif_of(at(26)).unwrap());
    assert_eq!(frames, 7);
    for (one, other) in animated.as_flattened().iter().zip(still.as_flattened()) {
        assert!(one.abs_diff(*other) < 48);
    }
}

#[test]
fn a_quarter_of_a_million_blocked_squares_make_a_png() {
    let size = Size::new(1_000).unwrap();
    let is_blocked = |square: &Square| square.row < 500 && square.column.is_multiple_of(2);
    let board =
        Board::with_squares(size, Piece::Queen, [], size.squares().filter(is_blocked)).unwrap();
    assert_eq!(board.blocked().len(), 250_000);
    let matter = Matter::Position(board.into());
    assert_eq!(
        file_of(matter.clone(), FileFormat::Tikz),
        Err(FigureError::TooMuchForTikz)
    );
    let picture = Pixmap::decode_png(&file_of(matter, FileFormat::Png).unwrap()).unwrap();
    let (pixels, _) = picture.data().as_chunks::<4>();
    let blocked = pixels
        .iter()
        .filter(|&&pixel| pixel == colours::BLOCKED.to_array());
    assert_eq!(blocked.count(), 250_000 * 4 * 4);
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let refusal = |n, span, format| {
        file_of(search(n, Algorithm::Stack, span, &[Part::Board]), format).unwrap_err()
    };
    let long = Span::Choices {
        first: 1,
        last: 1_001,
    };
    assert_eq!(
        refusal(8, long, FileFormat::Gif),
        FigureError::TooManyFrames
    );
    assert_eq!(
        refusal(30, Span::UpToAnswer, FileFormat::Pdf),
        FigureError::TooManyFrames
    );
    assert_eq!(refusal(8, long, FileFormat::Png), FigureError::OnePageOnly);
    assert_eq!(
        refusal(30, at(u64::MAX), FileFormat::Svg),
        FigureError::TooLate
    );
    assert_eq!(
        refusal(4, at(62), FileFormat::Svg),
        FigureError::PastTheEnd(60)
    );
    let large = Matter::Position(queens(1_001, &[]).into());
    assert_eq!(
        file_of(large, FileFormat::Png),
        Err(FigureError::TooManyRows)
    );
}

#[test]
fn a_slide_has_its_shape_whatever_it_shows_and_every_move_has_a_page() {
    for algorithm in Algorithm::ALL {
        for parts in 1..=if algorithm.has_tree() { 4 } else { 3 } {
            let style = Style {
                aspect: Some(16.0 / 9.0),
                ..Style::default()
            };
            let matter = search(8, algorithm, at(1), &EVERY_PART[..parts]);
            let svg = file_in_style(matter, FileFormat::Svg, style).unwrap();
            let size = sprite::parse(&String::from_utf8(svg).unwrap()).size();
            assert!(
                (size.width() / size.height() - 16.0 / 9.0).abs() < 0.01,
                "{size:?}"
            );
        }
    }
    let style = Style {
        grain: crate::search::Grain::Move,
        ..Style::default()
    };
    let span = Span::Choices { first: 6, last: 7 };
    let matter = search(4, Algorithm::Stack, span, &[Part::Board]);
    let pdf = file_in_style(matter, FileFormat::Pdf, style).unwrap();
    assert!(!String::from_utf8_lossy(&pdf).contains("/Count 2"));
}
