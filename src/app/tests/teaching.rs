use super::*;
use crate::search::Algorithm;

fn watching(size: &str) -> Window {
    let mut window = Window::new();
    window
        .type_size(size)
        .click("Watch the search")
        .wait_for_search(|_| true)
        .press(Key::Home)
        .wait_for_choice(0);
    window
}

#[test]
fn each_search_shows_its_own_memory_and_reaches_a_solution() {
    let mut window = watching("8");
    window.configure(|settings| settings.restarts = 100);
    let memories = [
        "Temporary stack:",
        "Call stack: ",
        "Masks: columns",
        "Squares left: row",
        "Squares left: row",
        "Squares left: row",
        "Now: Sideways moves",
        "Now: Temperature",
        "Population, with fitness:",
        "Attacking pairs:",
    ];
    for (algorithm, memory) in Algorithm::ALL.into_iter().zip(memories).rev() {
        window
            .click("Algorithm")
            .scroll_to(algorithm.name())
            .click(algorithm.name())
            .wait_for_words(memory)
            .press(Key::End)
            .wait_for_solution_number(1);
    }
}

#[test]
fn jumps_go_to_backtracks_solutions_and_a_chosen_square() {
    let mut window = watching("8");
    window
        .press(Key::B)
        .wait_for_choice(24)
        .press(Key::N)
        .wait_for_choice(876);
    window
        .press(Key::N)
        .wait_for_solution_number(2)
        .press_with(Modifiers::SHIFT, Key::N)
        .wait_for_choice(876);
    window
        .press(Key::Home)
        .press(Key::B)
        .wait_for_choice(24)
        .press(Key::PageDown)
        .wait_for_choice(25);
    window
        .press_with(Modifiers::SHIFT, Key::B)
        .wait_for_choice(24);
    window
        .click("Jump to…")
        .harness
        .get_by_label_contains("Run until a square")
        .click();
    window
        .settle()
        .click_square(1, 2)
        .wait_for_search(|search| search.scene.placed == [Square::new(0, 1)]);
    assert_eq!(window.pieces(), []);
}

#[test]
fn the_tree_grows_with_the_search_and_a_click_goes_back() {
    let mut window = watching("4");
    window
        .click("Tree")
        .wait_for_tree(1)
        .press(Key::End)
        .wait_for_tree(9);
    window
        .press(Key::N)
        .wait_for_solution_number(2)
        .press(Key::N)
        .wait_for_words("17 nodes, 2 solutions");
    let tree = window
        .click("Show in the board's place")
        .harness
        .get_by_label("The search tree")
        .rect();
    assert!(tree.width() > 600.0);
    // The first node is centred over the first two of the six tips, in the second of five levels.
    let across = 24.0 + (tree.width() - 30.0) / 6.0;
    let node = tree.min + eframe::egui::vec2(across, 0.3 * tree.height());
    window.harness.hover_at(node);
    window.harness.drag_at(node);
    window.harness.drop_at(node);
    window.wait_for_choice(1).wait_for_tree(2);
}

#[test]
fn the_board_returns_to_its_place_when_the_tabs_fold_away() {
    let mut window = Window::new();
    window
        .click("Compare")
        .click("Show in the board's place")
        .resize(700.0, 600.0);
    assert_eq!(window.click_square(2, 2).pieces(), [(2, 2)]);
}

#[test]
fn compare_measures_the_five_searches_on_the_present_board() {
    let mut window = Window::new();
    window.click("Compare").click("Measure").wait_for_curves();
    let tried: Vec<_> = window
        .state()
        .compare
        .measurements()
        .trials
        .iter()
        .map(|trial| trial.counters.tried)
        .collect();
    assert_eq!((tried.len(), &tried[..2]), (5, &[876, 113][..]));
    assert!(
        tried[4] > 8,
        "min-conflicts has repairs to make with the window's seed"
    );
    assert!(window.says("876") && !window.click_square(1, 1).says("876"));
    assert!(!window.has_button("Stop measuring"));
}

#[test]
fn the_projector_view_shows_only_board_stack_and_sentence() {
    let mut window = Window::new();
    window.press(Key::F5).wait_for_choice(0);
    assert!(!window.has_button("Count solutions") && window.says("Temporary stack:"));
    window
        .press(Key::PageDown)
        .wait_for_choice(1)
        .press(Key::PageUp)
        .wait_for_choice(0);
    assert!(window.press(Key::Escape).is_watching());
}

#[test]
fn on_the_projector_a_stray_click_ends_nothing_and_a_backtrack_can_be_a_step() {
    let mut window = Window::new();
    window.type_size("4").watch_at(9).press(Key::F5);
    assert!(window.says("Backtracked 1 row."));
    assert!(window.click_square(4, 1).says("first leave the projector"));
    assert_eq!(window.pieces(), []);
    window.press(Key::M).press(Key::PageDown);
    window.wait_for_words("Try a queen in row 3, column 1.");
}

#[test]
fn recursion_shows_its_frames_what_they_return_and_its_code_in_java() {
    let mut window = Window::new();
    window.paste("#n=4&watch=recursive&choice=6&move=1&base=0");
    window.wait_for_words(
        "solve(row=0) col=0 found=0, solve(row=1) col=2 found=0, solve(row=2) col=2",
    );
    window.paste("#n=4&watch=recursive&choice=8&move=1");
    window.wait_for_words("solve(row=2) returns 0");
    window
        .click("Code")
        .click("In Java")
        .wait_for_words("at return found;");
}

#[test]
fn hill_climbing_takes_over_a_full_board_and_asks_for_a_best_move() {
    let mut window = Window::new();
    window
        .paste("4 5 6 3 4 5 6 5")
        .wait_for_verdict(Verdict::Fail);
    window.configure(|settings| settings.algorithm = Algorithm::HillClimbing);
    window
        .press(Key::P)
        .wait_for_words("Which is a best move?")
        .wait_for_square(1, 1, "18 attacking pairs after a move here")
        .wait_for_square(1, 5, "solver's queen")
        .click_square(2, 1)
        .wait_for_words("Right. The best moves leave 12 attacking pairs.")
        .click("Stack")
        .wait_for_words("1 move");
    assert_eq!(window.pieces().len(), 8);
}

#[test]
fn an_experiment_gives_the_share_solved_and_the_projector_measures_by_itself() {
    let mut window = Window::new();
    window
        .click("Compare")
        .click("Hill climbing, 10,000 times")
        .wait_for_words("% of 10,000 runs.")
        .wait_for_words("4 to 4 steps:");
    window.press(Key::F5).wait_for_curves();
    assert!(!window.press(Key::T).state().compare.is_running());
}
