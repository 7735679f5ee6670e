use super::*;
use crate::platform::files;

fn total(window: &Window) -> Option<&str> {
    window.state().counting.total()
}

#[test]
fn solve_shows_the_first_solution_and_a_click_keeps_one_piece() {
    let mut window = Window::new();
    window
        .click("Solve")
        .wait_for_words("first solution in row order");
    assert_eq!(window.overlay().unwrap(), [0, 4, 7, 5, 2, 6, 1, 3]);
    assert_eq!(window.state_of_square(2, 5), "solver's queen");
    assert_eq!(window.click_square(2, 5).pieces(), [(2, 5)]);
    assert_eq!(window.overlay(), None);
}

#[test]
fn another_solution_differs_or_says_that_there_is_none() {
    let mut window = Window::new();
    let first = window
        .type_size("4")
        .click("Solve")
        .wait_for_solution()
        .overlay();
    window
        .click("Another solution")
        .wait_until("a change", |window| window.overlay() != first);
    window.click_square(1, 3).click("Solve").wait_for_solution();
    window
        .click("Another solution")
        .wait_for_words("This is the only solution.");
}

#[test]
fn no_solution_says_why() {
    let mut window = Window::new();
    window.type_size("4").click_square(1, 1).click("Solve");
    window.wait_for_words("Your queen in row 1, column 1 cannot stay.");
    window
        .click_square(1, 4)
        .click("Solve")
        .wait_for_words("No solution. The queens in row 1, column 1 and row 1, column 4");
}

#[test]
fn watching_steps_both_ways_and_carries_on_past_a_solution() {
    let mut window = Window::new();
    window
        .click("Watch the search")
        .wait_for_length(876)
        .click("Jump to the end")
        .wait_for_solution_number(1);
    assert!(
        ["876 squares tried", "112 pushes", "105 backtracks"]
            .iter()
            .all(|text| window.says(text))
    );
    window
        .press(Key::ArrowLeft)
        .wait_for_words("Choice 875 of 876");
    window
        .press(Key::ArrowRight)
        .wait_for_solution_number(1)
        .click("Next solution")
        .wait_for_solution_number(2);
    window
        .click("Go to the start")
        .wait_for_choice(0)
        .click("Every move");
    window
        .press(Key::ArrowRight)
        .wait_for_words("Try a queen in row 1, column 1.");
    for _ in 0..3 {
        window.press(Key::ArrowRight);
    }
    window.wait_for_words("Temporary stack: 1 choice, with row 1, column 1 on top");
    assert!(window.click_square(5, 5).has_button("Watch the search"));
}

#[test]
fn the_scrubber_reaches_any_choice() {
    let mut window = Window::new();
    window
        .type_size("14")
        .click("Watch the search")
        .wait_for_length(26_495);
    window
        .harness
        .get_by_label("Position in the search")
        .set_value_accesskit(20_001.0);
    window.wait_for_choice(20_001);
}

#[test]
fn watching_names_its_limit() {
    let mut window = Window::new();
    window.type_size("65").click("Watch the search");
    assert!(matches!(window.notice(), Some(Notice::TooLargeToWatch)));
    assert!(window.says("up to 64 rows"));
}

#[test]
fn count_says_what_it_counted_and_runs_beside_watch() {
    let mut window = Window::new();
    window
        .click("Watch the search")
        .click("Count solutions")
        .wait_for_words("12 up to symmetry");
    assert!(window.says("on the empty board") && window.is_watching());
    assert_eq!(total(window.click_square(5, 2).click_square(4, 4)), None);
    window.click("Count solutions").wait_for_total("2");
    assert!(window.says("with your 2 queens"));
    window
        .click("Clear")
        .click("Rooks")
        .type_size("35")
        .click("Count solutions")
        .wait_for_words("1.03331… × 10⁴⁰");
    window
        .click("Queens")
        .click("Count solutions")
        .wait_for_words("up to 32 rows left to fill");
}

#[test]
fn a_count_never_shows_beside_another_board() {
    let mut window = Window::new();
    window
        .type_size("17")
        .click("Count solutions")
        .type_size("4");
    assert_eq!(total(&window), None);
    window
        .click("Count solutions")
        .wait_until("every job's end", |window| {
            assert!(total(window).is_none_or(|total| total == "2"));
            window.state().services.worker().is_idle()
        });
    assert_eq!(total(&window).unwrap(), "2");
}

#[test]
fn a_stopped_count_says_so_and_the_window_comes_to_rest() {
    let mut window = Window::new();
    window
        .type_size("24")
        .click("Count solutions")
        .click("Stop counting");
    assert!(window.says("The count was stopped"));
    window.wait_for_every_job();
    window.harness.remove_cursor();
    assert!(
        window.harness.try_run().is_ok(),
        "it keeps asking for frames"
    );
}

#[test]
fn a_long_count_outlives_an_edit_and_the_program() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::with_data(Some(folder.path()));
    window
        .type_size("22")
        .click("Count solutions")
        .wait_for_button("Pause counting");
    assert!(window.type_size("8").says("22×22 queens: paused at"));
    window.shut_down();

    let mut window = Window::with_data(Some(folder.path()));
    window
        .wait_for_button("Resume")
        .click("Resume")
        .wait_for_button("Pause counting");
    assert_eq!(window.board().size().get(), 22);
    window.click("Pause counting").wait_for_every_job();
    assert!(window.has_button("Resume counting"));
    window.click("Discard").click("Keep it");
    window
        .click("Discard")
        .click("Discard it")
        .wait_for_button("Count solutions");
    assert!(files::list(&folder.path().join("counts")).is_empty());
}

#[test]
fn a_count_that_needs_much_memory_waits_to_be_asked_again() {
    let mut window = Window::new();
    window
        .type_size("30")
        .press(Key::C)
        .wait_until("a refusal", |window| {
            window.says("years on this machine") || window.says("is free")
        });
    assert!(!window.has_button("Count anyway"));

    window
        .type_size("27")
        .press(Key::C)
        .wait_for_button("Count anyway");
    assert!(window.says("GB of memory") && !window.state().counting.is_running());

    // Consent is for one board only.
    window
        .type_size("8")
        .type_size("27")
        .press(Key::C)
        .wait_for_button("Count anyway");
    window
        .click("Count anyway")
        .wait_until("the count's start", |window| {
            let has_started = window.has_button("Stop counting") && window.says("GB of memory");
            has_started || window.says("is free")
        });
    assert!(!window.has_button("Count anyway"));
}

#[test]
fn a_hint_never_shows_over_a_later_solution() {
    let mut window = Window::new();
    let first = window.press(Key::S).wait_for_solution().overlay();
    window.press(Key::H).wait_for_hint();
    window
        .press(Key::S)
        .wait_until("another solution", |window| window.overlay() != first);
    assert_eq!(window.tone(), Tone::Good);
    assert_eq!(window.state().solving.hinted(), None);

    window
        .press(Key::H)
        .wait_for_hint()
        .press(Key::W)
        .press(Key::W);
    assert_eq!(window.state().solving.hinted(), None);
}

#[test]
fn another_solution_shows_them_all_before_it_repeats_one() {
    let mut window = Window::new();
    window.type_size("6");
    let mut shown = Vec::new();
    for _ in 0..5 {
        let before = window.overlay();
        window
            .press(Key::S)
            .wait_until("another", |window| window.overlay() != before);
        shown.push(window.overlay());
    }
    assert!(window.says("That was all 4 solutions.") && shown[4] == shown[0]);
    shown.sort();
    shown.dedup();
    assert_eq!(shown.len(), 4);
}
