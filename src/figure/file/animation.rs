//! An animated GIF.
//!
//! Each frame holds only the pixels that differ from the frame before, in the smallest box round them. Its
//! palette is the commonest colours among those, so the flat ones are exact and never flicker.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use rayon::prelude::*;
use resvg::tiny_skia::Pixmap;

use super::raster;
use crate::figure::display_list::Page;

type Rgb = [u8; 3];

/// The place in each palette that stands for "as before".
const UNCHANGED: u8 = 0;
/// What changes is mostly text. Fewer shades along its edges make a much smaller file.
const COLOURS_OF_CHANGE: usize = 31;
const COLOURS_OF_FIRST_FRAME: usize = 255;
/// A colour with so many pixels is an area, and no edge.
const FLAT_FROM_PIXELS: usize = 120;
/// The square of a distance between two colours.
const CLOSE: u32 = 40 * 40;
/// So many are drawn side by side.
const FRAMES_IN_BATCH: usize = 16;
/// The last frame stays this much longer, before the animation starts again.
const LAST_PAUSE: Duration = Duration::from_secs(2);

pub fn write(pages: impl Iterator<Item = Page>, scale: f32, frame_time: Duration) -> Vec<u8> {
    encode(frames_of(pages, scale), frame_time).expect("writing to memory does not fail")
}

fn frames_of(mut pages: impl Iterator<Item = Page>, scale: f32) -> Vec<Frame<'static>> {
    let mut frames = Vec::new();
    let mut latest: Option<Pixmap> = None;
    loop {
        let batch: Vec<Page> = pages.by_ref().take(FRAMES_IN_BATCH).collect();
        if batch.is_empty() {
            return frames;
        }
        let mut pictures: Vec<Pixmap> = batch
            .par_iter()
            .map(|page| raster::draw(page, scale))
            .collect();
        let before = |place: usize| {
            place
                .checked_sub(1)
                .map_or(latest.as_ref(), |earlier| Some(&pictures[earlier]))
        };
        let places = (0..pictures.len()).into_par_iter();
        frames.par_extend(places.map(|place| frame_of(&pictures[place], before(place))));
        latest = pictures.pop();
    }
}

/// The first frame is the whole picture.
fn encode(mut frames: Vec<Frame>, frame_time: Duration) -> Result<Vec<u8>, gif::EncodingError> {
    let Some(first) = frames.first() else {
        return Ok(Vec::new());
    };
    let mut encoder = Encoder::new(Vec::new(), first.width, first.height, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    let last = frames.len() - 1;
    for (place, frame) in frames.iter_mut().enumerate() {
        let pause = if place == last {
            LAST_PAUSE
        } else {
            Duration::ZERO
        };
        let hundredths = (frame_time + pause).as_millis() / 10;
        frame.delay = hundredths.try_into().unwrap_or(u16::MAX);
        encoder.write_lzw_pre_encoded_frame(frame)?;
    }
    encoder.into_inner()
}

/// Each pixel that differs, with its place.
fn changes_in(picture: &Pixmap, before: Option<&Pixmap>) -> Vec<(usize, Rgb)> {
    let mut changes = Vec::new();
    for (place, &pixel) in picture.pixels().iter().enumerate() {
        if before.is_none_or(|before| before.pixels()[place] != pixel) {
            changes.push((place, [pixel.red(), pixel.green(), pixel.blue()]));
        }
    }
    changes
}

fn frame_of(picture: &Pixmap, before: Option<&Pixmap>) -> Frame<'static> {
    let changes = changes_in(picture, before);
    let full_width = picture.width() as usize;
    let columns = changes.iter().map(|(place, _)| place % full_width);
    let left = columns.clone().min().unwrap_or(0);
    let right = columns.max().unwrap_or(0);
    let top = changes.first().map_or(0, |(place, _)| place / full_width);
    let bottom = changes.last().map_or(0, |(place, _)| place / full_width);
    let width = right - left + 1;
    let height = bottom - top + 1;

    let most_colours = if before.is_some() {
        COLOURS_OF_CHANGE
    } else {
        COLOURS_OF_FIRST_FRAME
    };
    let palette = palette_for(&changes, most_colours);
    let mut indices = vec![UNCHANGED; width * height];
    let mut nearest: HashMap<Rgb, u8> = HashMap::new();
    for run in runs(&changes) {
        let colour = run[0].1;
        let index = *nearest
            .entry(colour)
            .or_insert_with(|| 1 + nearest_in(&palette, colour));
        for &(place, _) in run {
            indices[(place / full_width - top) * width + place % full_width - left] = index;
        }
    }
    let palette = [&[0; 3], palette.as_flattened()].concat();
    let mut frame = Frame::from_palette_pixels(
        width as u16,
        height as u16,
        indices,
        palette,
        Some(UNCHANGED),
    );
    frame.left = left as u16;
    frame.top = top as u16;
    frame.dispose = DisposalMethod::Keep;
    frame.make_lzw_pre_encoded();
    frame
}

/// Neighbours mostly have the same colour, which then has to be looked up only once.
fn runs(changes: &[(usize, Rgb)]) -> impl Iterator<Item = &[(usize, Rgb)]> {
    changes.chunk_by(|(_, one), (_, other)| one == other)
}

/// The commonest colours. A rare one that is close to one of those is left to it.
fn palette_for(changes: &[(usize, Rgb)], most_colours: usize) -> Vec<Rgb> {
    let mut counts: HashMap<Rgb, usize> = HashMap::new();
    for run in runs(changes) {
        *counts.entry(run[0].1).or_default() += run.len();
    }
    let mut colours: Vec<Rgb> = counts.keys().copied().collect();
    colours.sort_by_cached_key(|colour| (Reverse(counts[colour]), *colour));
    let mut palette: Vec<Rgb> = Vec::new();
    for colour in colours {
        let is_flat = counts[&colour] >= FLAT_FROM_PIXELS || most_colours == COLOURS_OF_FIRST_FRAME;
        let is_new = || palette.iter().all(|&other| distance(colour, other) > CLOSE);
        if palette.len() < most_colours && (is_flat || is_new()) {
            palette.push(colour);
        }
    }
    palette
}

fn distance(one: Rgb, other: Rgb) -> u32 {
    let channels = one.into_iter().zip(other);
    channels.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

fn nearest_in(palette: &[Rgb], colour: Rgb) -> u8 {
    (0..palette.len())
        .min_by_key(|&index| distance(palette[index], colour))
        .unwrap_or(0) as u8
}
