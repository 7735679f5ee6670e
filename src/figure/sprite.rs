//! The drawings of pieces and marks, as pixels.

use resvg::{tiny_skia, usvg};

use crate::board::Piece;
use crate::notation::art::{self, Owner};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    Piece(Piece, Owner),
    Blocked,
    Attacked,
    GivenQueen,
    PencilMark,
    SupposedMark,
}

impl Sprite {
    /// The side of the square that each is drawn on.
    pub(super) const SIDE: f32 = 100.0;

    pub fn svg(self) -> String {
        let drawing = match self {
            Self::Piece(piece, owner) => art::piece(piece, owner),
            Self::Blocked => art::BLOCKED.to_owned(),
            Self::Attacked => art::ATTACKED.to_owned(),
            Self::GivenQueen => art::given_queen(),
            Self::PencilMark => art::PENCIL_MARK.to_owned(),
            Self::SupposedMark => art::SUPPOSED_MARK.to_owned(),
        };
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{drawing}</svg>"#)
    }
}

/// For one of our own drawings.
pub(super) fn parse(svg: &str) -> usvg::Tree {
    usvg::Tree::from_str(svg, &Default::default(), &Default::default())
        .expect("our own drawings are sound")
}

/// A square picture of one of our own drawings, at least a pixel across.
pub fn rasterise(svg: &str, pixels: u32) -> tiny_skia::Pixmap {
    let tree = parse(svg);
    let mut pixmap = tiny_skia::Pixmap::new(pixels, pixels).expect("the size is not zero");
    let scale = pixels as f32 / tree.size().width();
    let transform = tiny_skia::Transform::from_scale(scale, scale);
    resvg::render(&tree, transform, &mut pixmap.as_mut());
    pixmap
}
