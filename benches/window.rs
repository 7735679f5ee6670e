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
use eframe::egui::{Event, Key, Ui, pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

/// The harness, and the seconds that the app took for its latest frame.
struct Window(Harness<'static, f64>);

impl Window {
    fn new(size: &str) -> Self {
        let (sender, made) = std::sync::mpsc::channel();
        let builder = Harness::builder()
            .with_size([1920.0, 1080.0])
            .with_step_dt(1.0 / 60.0);
        let builder = builder.with_context_setup(move |ctx| {
            sender.send(nqueens::headless_window(ctx)).ok();
        });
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
            assert!(
                start.elapsed() < Duration::from_secs(60),
                "never saw {text}"
            );
            self.0.step();
        }
        self
    }

    fn solved_at_random(&mut self) -> &mut Self {
        self.click("Solve")
            .wait_for("Another solution")
            .click("Another solution");
        self.wait_for("local search")
    }

    /// Runs the search on by 200 solutions.
    fn far_in(&mut self) -> &mut Self {
        for solution in 1..=200 {
            self.0.key_press(Key::N);
            self.wait_for(&format!("nodes, {solution} solution"));
        }
        self
    }

    /// The median and the 99th percentile in milliseconds, with the board zooming by a factor in
    /// each frame.
    fn frames(&mut self, zoom: f32) -> String {
        const FRAMES: usize = 500;
        self.0.hover_at(pos2(800.0, 500.0));
        let mut times: Vec<f64> = (0..FRAMES)
            .map(|_| {
                std::thread::sleep(Duration::from_millis(4));
                self.0.event(Event::Zoom(zoom));
                self.0.step();
                let output = self.0.output();
                let shapes = output.shapes.clone();
                let scale = output.pixels_per_point;
                let (_, tessellating) = timed(|| self.0.ctx.tessellate(shapes, scale));
                1e3 * (self.0.state() + tessellating)
            })
            .collect();
        times.sort_by(f64::total_cmp);
        format!(
            "{:>6.2} {:>6.2}",
            times[FRAMES / 2],
            times[FRAMES * 99 / 100]
        )
    }
}

fn main() {
    common::print_machine();
    tabs();
    scrubbing();
    aids();
}

/// A name, the board's size, the zoom in each frame, and what fills the tab.
type Scene = (
    &'static str,
    &'static str,
    f32,
    fn(&mut Window) -> &mut Window,
);

const SCENES: [Scene; 11] = [
    ("Stack, empty, n = 8", "8", 1.0, |window| window),
    ("Stack, watching, n = 64", "64", 1.0, |window| {
        window.click("Watch the search")
    }),
    ("Stack, in motion, n = 8", "8", 1.0, |window| {
        window
            .0
            .event(Event::Paste("#watch=stack&choice=40".to_owned()));
        window.wait_for("Choice 40 of").click("Play")
    }),
    ("Tree, enlarged and whole, n = 6", "6", 1.0, |window| {
        window
            .0
            .event(Event::Paste("#n=6&watch=stack&choice=895".to_owned()));
        window
            .click("Tree")
            .click("Show in the board's place")
            .wait_for("153 nodes")
    }),
    ("Tree, 200 solutions in, n = 12", "12", 1.0, |window| {
        window
            .click("Tree")
            .click("Watch the search")
            .wait_for("nodes")
            .far_in()
    }),
    ("Solutions, n = 24", "24", 1.0, |window| {
        window.click("Solutions").wait_for("Solution 9")
    }),
    ("Check, a list of 100,000", "8", 1.0, |window| {
        window.0.event(Event::Paste(
            "0 4 7 5 2 6 1 3\n0 1 2 3 4 5 6 7\n".repeat(50_000),
        ));
        window.wait_for("Line 2, board of size 8: conflict")
    }),
    ("Compare, measured", "8", 1.0, |window| {
        window
            .click("Compare")
            .click("Measure")
            .wait_for("Stop measuring");
        // Frames meanwhile would only disturb what it measures.
        while window.0.query_by_label("Measure").is_none() {
            std::thread::sleep(Duration::from_millis(20));
            window.0.step();
        }
        window
    }),
    (
        "Solved, zooming in, n = 150",
        "150",
        1.03,
        Window::solved_at_random,
    ),
    (
        "Solved, zooming in, n = 10,000",
        "10,000",
        1.03,
        Window::solved_at_random,
    ),
    (
        "Solved, zooming in, n = 10,000,000",
        "10,000,000",
        1.03,
        Window::solved_at_random,
    ),
];

fn tabs() {
    println!(
        "{:<36}{:>13}   {:>13}",
        "Median and 99%, in ms", "Idle", "Counting"
    );
    for (name, size, zoom, fill) in SCENES {
        let mut window = Window::new(size);
        let idle = fill(&mut window).frames(zoom);
        window.0.key_press(Key::Num0);
        // Most of these boards are counted at once, so a second window keeps the cores busy.
        let mut counter = Window::new("22");
        counter.click("Count solutions").wait_for("left");
        println!("{name:<36}{idle}   {}", window.frames(zoom));
        counter.click("Stop counting");
        std::thread::sleep(Duration::from_millis(300));
    }
}

fn scrubbing() {
    let mut window = Window::new("20");
    window.click("Watch the search").wait_for("of 3,992,510");
    let mut slowest: f64 = 0.0;
    for thousands in (101..990).step_by(13) {
        let choice = 3_000_999 + 1_000 * thousands;
        window
            .0
            .get_by_label("Position in the search")
            .set_value_accesskit(choice.into());
        let (_, seconds) = timed(|| window.wait_for(&format!("Choice 3,{thousands},999 of")));
        slowest = slowest.max(seconds);
    }
    println!(
        "\nn = 20, slowest scrub until it is shown: {:.1} ms",
        1e3 * slowest
    );
}

fn aids() {
    for size in ["12", "16"] {
        let mut window = Window::new(size);
        // The last square to be counted is in the middle.
        let middle = format!(
            "Row {0}, column {0}: empty, ",
            size.parse::<u32>().unwrap_or(0) / 2
        );
        // Until then its label has an estimate, which begins with a word.
        let counted = |label: String| {
            let tally = label.strip_prefix(&middle).unwrap_or_default();
            tally.starts_with(|c: char| c.is_ascii_digit())
        };
        let ((), seconds) = timed(|| {
            window.click("Solutions per square");
            while window
                .0
                .query_by(|node| node.label().is_some_and(counted))
                .is_none()
            {
                // Frames without a pause would take a core from the count.
                std::thread::sleep(Duration::from_millis(10));
                window.0.step();
            }
        });
        println!("n = {size}, solutions per square: {:.0} ms", 1e3 * seconds);
    }
    let mut slowest: f64 = 0.0;
    for _ in 0..10 {
        let mut window = Window::new("8");
        window.click("Puzzle").click("New puzzle…").click("Hard");
        window.0.get_by_label("Rows").set_value_accesskit(20.0);
        let (_, seconds) = timed(|| {
            window
                .click("Start")
                .wait_for("Hard puzzle")
                .wait_for("of 20 queens")
        });
        slowest = slowest.max(seconds);
    }
    println!(
        "n = 20, slowest of ten hard puzzles: {:.0} ms",
        1e3 * slowest
    );
}
