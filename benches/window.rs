//! Times the building of frames, scrubbing and stopping, through the real window code.
//!
//! ```text
//! cargo bench --bench window
//! ```
//!
//! A frame's time is the app's own code plus tessellation, with a screen reader listening.

mod common;

use std::time::{Duration, Instant};

use common::timed;
use eframe::egui::{Event, Key, Role, Ui, pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

/// The harness, and the seconds that the app took for its latest frame.
struct Window(Harness<'static, f64>);

impl Window {
    fn new(size: &str) -> Self {
        let (sender, made) = std::sync::mpsc::channel();
        let builder = Harness::builder().with_size([1920.0, 1080.0]).with_step_dt(1.0 / 60.0);
        let builder =
            builder.with_context_setup(move |ctx| drop(sender.send(nqueens::headless_window(ctx))));
        let mut app = None;
        let frame = move |ui: &mut Ui, seconds: &mut f64| {
            let app = app.get_or_insert_with(|| made.recv().expect("the setup has run"));
            *seconds = timed(|| app(ui)).1;
        };
        let mut window = Self(builder.build_ui_state(frame, 0.0));
        window.0.run_steps(3);
        window.0.get_by_label("Board size").focus();
        window.0.run_steps(2);
        window.0.get_by_label("Board size").type_text(size);
        window.0.key_press(Key::Enter);
        window.0.run_steps(3);
        window
    }

    fn click(&mut self, name: &str) -> &mut Self {
        self.0.get_by_label(name).click();
        self.0.run_steps(2);
        self
    }

    fn wait_for(&mut self, text: &str) -> &mut Self {
        let start = Instant::now();
        while self.0.query_all_by_label_contains(text).next().is_none() {
            assert!(start.elapsed() < Duration::from_secs(60), "never saw {text}");
            self.0.step();
        }
        self
    }

    /// Runs the search on by 200 solutions.
    fn far_in(&mut self) -> &mut Self {
        for solution in 1..=200 {
            self.0.key_press(Key::N);
            self.wait_for(&format!("nodes, {solution} solution"));
        }
        self
    }

    /// Times frames, with the board zooming in by a factor in each.
    fn frames(&mut self, name: &str, zoom: f32) {
        const FRAMES: usize = 300;
        self.0.hover_at(pos2(800.0, 500.0));
        let mut times: Vec<f64> = (0..FRAMES)
            .map(|_| {
                std::thread::sleep(Duration::from_millis(4));
                self.0.event(Event::Zoom(zoom));
                self.0.step();
                let output = self.0.output();
                let (shapes, scale) = (output.shapes.clone(), output.pixels_per_point);
                1e3 * (self.0.state() + timed(|| self.0.ctx.tessellate(shapes, scale)).1)
            })
            .collect();
        times.sort_by(f64::total_cmp);
        println!(
            "{name:<44} median {:>5.2} ms   99% {:>5.2} ms",
            times[FRAMES / 2],
            times[FRAMES * 99 / 100]
        );
    }
}

fn main() {
    common::print_machine();
    Window::new("8").frames("n = 8, idle", 1.0);
    Window::new("64").click("Watch the search").frames("n = 64, watching", 1.0);
    Window::new("22")
        .click("Count solutions")
        .click("Watch the search")
        .frames("n = 22, watching, all cores counting", 1.0);
    Window::new("12")
        .click("Tree")
        .click("Watch the search")
        .wait_for("nodes")
        .far_in()
        .frames("n = 12, the tree", 1.0);
    Window::new("24").click("Solutions").wait_for("Solution 9").frames("n = 24, the gallery", 1.0);
    for size in ["150", "10,000", "10,000,000"] {
        let mut window = Window::new(size);
        window
            .click("Solve")
            .wait_for("Another solution")
            .click("Another solution")
            .wait_for("local search");
        window.frames(&format!("n = {size}, solved, zooming all the way in"), 1.045);
    }
    scrubbing();
    aids();
}

fn scrubbing() {
    let mut window = Window::new("20");
    window.click("Watch the search").wait_for("of 3,992,510");
    let mut slowest: f64 = 0.0;
    for thousands in (101..990).step_by(13) {
        let choice = 3_000_999 + 1_000 * thousands;
        window.0.get_by_label("Position in the search").set_value_accesskit(choice.into());
        slowest =
            slowest.max(timed(|| _ = window.wait_for(&format!("Choice 3,{thousands},999 of"))).1);
    }
    println!("\nn = 20, slowest scrub until it is shown: {:.1} ms", 1e3 * slowest);
}

fn aids() {
    for size in ["12", "16"] {
        let mut window = Window::new(size);
        // The last square to be counted is in the middle.
        let middle = format!("Row {0}, column {0}: empty, ", size.parse::<u32>().unwrap_or(0) / 2);
        let counted = |label: String| label.starts_with(&middle) && !label.contains("leads");
        let ((), seconds) = timed(|| {
            window.click("Solutions per square");
            while window.0.query_by(|node| node.label().is_some_and(counted)).is_none() {
                window.0.step();
            }
        });
        println!("n = {size}, solutions per square: {:.0} ms", 1e3 * seconds);
    }
    let mut slowest: f64 = 0.0;
    for _ in 0..10 {
        let mut window = Window::new("8");
        window.click("Puzzle").click("New puzzle…").click("Hard");
        window
            .0
            .get_by(|node| node.max_numeric_value() == Some(20.0) && node.role() == Role::Slider)
            .set_value_accesskit(20.0);
        slowest = slowest.max(
            timed(|| _ = window.click("Start").wait_for("Hard puzzle").wait_for("of 20 queens")).1,
        );
    }
    println!("n = 20, slowest of ten hard puzzles: {:.0} ms", 1e3 * slowest);
}
