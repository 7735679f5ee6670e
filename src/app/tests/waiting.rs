//! What the tests wait for and look at. It goes by the window's state and by the roles of its
//! controls, so that a sentence can be reworded without breaking a test of something else.

use egui_kittest::kittest::NodeT;

use super::*;
use crate::job::watch::Snapshot;

impl Window {
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut done: impl FnMut(&mut Self) -> bool) -> &mut Self {
        // Only a guard against hanging: no test depends on how long anything takes.
        let start = Instant::now();
        while !done(self) {
            assert!(
                start.elapsed() < Duration::from_secs(40),
                "never saw {what:?}: {:?}",
                self.state().sentence()
            );
            // A job with news wakes this thread. The limit is for what waits on the clock.
            std::thread::park_timeout(Duration::from_millis(10));
            self.harness.step();
        }
        self.settle()
    }

    #[track_caller]
    fn wait_for_state(&mut self, what: &str, done: impl Fn(&State) -> bool) -> &mut Self {
        self.wait_until(what, |window| done(window.state()))
    }

    #[track_caller]
    pub fn wait_for_every_job(&mut self) -> &mut Self {
        self.wait_for_state("every job's end", |state| state.services.worker().is_idle())
    }

    /// Only for a test of the wording itself.
    pub fn says(&self, words: &str) -> bool {
        let mut labels = self.harness.query_all_by_label_contains(words);
        labels.next().is_some()
    }

    /// Only for a test of the wording itself.
    #[track_caller]
    pub fn wait_for_words(&mut self, words: &str) -> &mut Self {
        self.wait_until(words, |window| window.says(words))
    }

    pub fn has(&self, role: Role, name: &str) -> bool {
        let mut nodes = self.harness.query_all_by_role_and_label(role, name);
        nodes.next().is_some()
    }

    pub fn has_button(&self, name: &str) -> bool {
        self.has(Role::Button, name)
    }

    #[track_caller]
    pub fn wait_for_button(&mut self, name: &str) -> &mut Self {
        self.wait_until(name, |window| window.has_button(name))
    }

    /// What a screen reader is told of a square, such as "your queen".
    pub fn state_of_square(&self, row: u32, column: u32) -> String {
        let name = self.square(row, column).accesskit_node().label().unwrap();
        name.split_once(": ").unwrap().1.to_owned()
    }

    #[track_caller]
    pub fn wait_for_square(&mut self, row: u32, column: u32, state: &str) -> &mut Self {
        self.wait_until(state, |window| {
            window.state_of_square(row, column).starts_with(state)
        })
    }

    pub fn tone(&self) -> Tone {
        self.state().sentence().tone
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.state().notice.as_ref()
    }

    #[track_caller]
    pub fn wait_for_notice(&mut self, is_it: impl Fn(&Notice) -> bool) -> &mut Self {
        self.wait_until("the notice", |window| window.notice().is_some_and(&is_it))
    }

    /// For a file that has been asked for. Nothing else is confirmed after such a request.
    #[track_caller]
    pub fn wait_for_save(&mut self) -> &mut Self {
        self.wait_for_state("the save", |state| state.confirmation.is_some())
    }

    #[track_caller]
    pub fn wait_for_size(&mut self, rows: u32) -> &mut Self {
        self.wait_until("the size", |window| window.board().size().get() == rows)
    }

    #[track_caller]
    pub fn wait_for_solution(&mut self) -> &mut Self {
        self.wait_until("a solution", |window| {
            window.overlay().is_some() && !window.state().solving.is_running()
        })
    }

    #[track_caller]
    pub fn wait_for_hint(&mut self) -> &mut Self {
        self.wait_for_state("a hint", |state| state.solving.hinted().is_some())
    }

    #[track_caller]
    pub fn wait_for_total(&mut self, total: &str) -> &mut Self {
        self.wait_for_state(total, |state| state.counting.total() == Some(total))
    }

    #[track_caller]
    pub fn wait_for_gallery(&mut self, solutions: u64) -> &mut Self {
        self.wait_for_state("the gallery", |state| {
            state.gallery.total() == Some(solutions)
        })
    }

    #[track_caller]
    pub fn wait_for_curves(&mut self) -> &mut Self {
        self.wait_for_state("a curve", |state| {
            !state.compare.measurements().growth.is_empty()
        })
    }

    #[track_caller]
    pub fn wait_for_game(&mut self) -> &mut Self {
        self.wait_for_state("a game", |state| state.game().is_some_and(Game::is_in_play))
    }

    #[track_caller]
    pub fn wait_for_verdict(&mut self, verdict: Verdict) -> &mut Self {
        self.wait_for_state("the verdict", |state| {
            state.checking.verdict() == Some(verdict)
        })
    }

    /// For a whole table of grades.
    #[track_caller]
    pub fn wait_for_passes(&mut self, passed: usize, of: usize) -> &mut Self {
        self.wait_for_state("the grades", |state| {
            state.checking.passes() == Some((passed, of))
        })
    }

    pub fn is_watching(&self) -> bool {
        self.state().watching.is_active()
    }

    #[track_caller]
    pub fn wait_for_search(&mut self, done: impl Fn(&Snapshot) -> bool) -> &mut Self {
        self.wait_for_state("the search", |state| {
            state.watching.snapshot().is_some_and(&done)
        })
    }

    #[track_caller]
    pub fn wait_for_choice(&mut self, choice: u64) -> &mut Self {
        self.wait_for_search(|search| search.place.moment == choice)
    }

    #[track_caller]
    pub fn wait_for_length(&mut self, choices: u64) -> &mut Self {
        self.wait_for_search(|search| search.is_length_known && search.known_choices == choices)
    }

    /// The first solution of a search is number 1.
    #[track_caller]
    pub fn wait_for_solution_number(&mut self, number: u64) -> &mut Self {
        self.wait_for_search(|search| {
            search.event.is_solution() && search.counters.solutions == number
        })
    }

    /// The root is one of the nodes.
    #[track_caller]
    pub fn wait_for_tree(&mut self, nodes: u64) -> &mut Self {
        self.wait_for_search(|search| {
            search.tree.as_ref().is_some_and(|tree| {
                let below_root: u64 = tree.nodes.iter().map(|node| node.nodes).sum();
                1 + below_root == nodes
            })
        })
    }

    #[track_caller]
    pub fn wait_for_question(&mut self, stage: Stage) -> &mut Self {
        self.wait_for_search(|search| search.question.is_some())
            .wait_for_state("the question", |state| {
                let quiz = state.watching.quiz();
                quiz.is_some_and(|quiz| quiz.stage == stage)
            })
    }

    /// The right answers of a quiz, and all its answers.
    pub fn score(&self) -> Option<(u32, u32)> {
        let score = self.state().watching.quiz()?.score;
        Some((score.right, score.asked))
    }

    #[track_caller]
    pub fn wait_for_score(&mut self, right: u32, of: u32) -> &mut Self {
        self.wait_until("the score", |window| window.score() == Some((right, of)))
    }
}
