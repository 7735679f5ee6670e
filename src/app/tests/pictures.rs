//! Compares the window with the pictures in `tests/snapshots`. It needs a graphics driver, so it
//! runs only when asked: `cargo test --lib pictures -- --ignored`. `UPDATE_SNAPSHOTS=1` renews them.

use egui_kittest::{SnapshotOptions, image_snapshot_options};

use super::*;
use crate::store::ThemeChoice;

/// Software renderers round differently. One changed letter differs by far more than this.
fn tolerance() -> SnapshotOptions {
    SnapshotOptions::new().threshold(2.0).max_failed_pixels(8)
}

impl Window {
    fn assert_looks_like(&mut self, name: &str) {
        self.harness.remove_cursor();
        self.settle()
            .settle()
            .harness
            .snapshot_options(name, &tolerance());
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_search_is_watched() {
    let mut window = Window::new();
    window
        .press(Key::C)
        .wait_for_total("92")
        .watch_at(23)
        .assert_looks_like("watching");
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_tree_in_a_small_light_window() {
    let mut window = Window::new();
    window
        .configure(|settings| settings.theme = ThemeChoice::Light)
        .resize(900.0, 600.0);
    window
        .type_size("6")
        .click("Tree")
        .watch_at(171)
        .wait_for_tree(32)
        .assert_looks_like("tree");
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_faulty_list_is_checked() {
    let mut window = Window::new();
    window
        .resize(900.0, 600.0)
        .paste("0 2 4 1 3\n0 1 2 3 4\n0 2 4 1 3")
        .wait_for_verdict(Verdict::Fail);
    window
        .harness
        .get_all_by_label_contains("Line 2,")
        .next()
        .unwrap()
        .click();
    window.assert_looks_like("checking");
}

#[test]
#[ignore = "needs a graphics driver"]
fn pieces_and_conflicts_differ_without_colour() {
    let mut window = Window::new();
    window
        .resize(900.0, 600.0)
        .paste(r#"{"n":6,"pieces":[[0,1]],"blocked":[[5,0]]}"#);
    let mut picture = window
        .wait_for_size(6)
        .watch_at(6)
        .harness
        .render()
        .unwrap();
    for [red, green, blue, _] in picture.as_chunks_mut().0 {
        let grey =
            0.2126 * f32::from(*red) + 0.7152 * f32::from(*green) + 0.0722 * f32::from(*blue);
        for channel in [red, green, blue] {
            *channel = grey as u8;
        }
    }
    image_snapshot_options(&picture, "greyscale", &tolerance());
}
