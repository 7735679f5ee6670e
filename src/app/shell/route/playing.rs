//! Starts a game, and keeps the other features from spoiling it.

use super::Router;
use crate::app::common::{Effect, NewDocument, Shortcut, Tab};
use crate::app::puzzles::{self, Giveaway};
use crate::app::shell::{Action, State};
use crate::app::{compare, counting, gallery, solving, watching};
use crate::explore::Puzzle;

/// What an action becomes while a puzzle is shown.
pub fn within_rules(action: Action, state: &State) -> Action {
    let Some(game) = state.game() else {
        return action;
    };
    let ask_for = |giveaway| puzzles::Action::AskFor(giveaway).into();
    match action {
        Action::Solving(solving::Action::Solve) => ask_for(Giveaway::Solution),
        Action::Solving(solving::Action::Hint) => puzzles::Action::Hint.into(),
        Action::Effect(Effect::Invoke(
            shortcut @ (Shortcut::Watch | Shortcut::Predict | Shortcut::Projector),
        )) if game.is_in_play() => ask_for(Giveaway::Search(shortcut)),
        Action::Watching(watching::Action::Start | watching::Action::OpenAt(_))
            if game.is_in_play() =>
        {
            ask_for(Giveaway::Search(Shortcut::Watch))
        }
        // Either would say whether the player's queens are right.
        Action::Counting(counting::Action::Count) | Action::Compare(compare::Action::Measure)
            if !game.allows_aids() =>
        {
            Effect::Confirm("That is an aid, and aids are off in this puzzle.".to_owned()).into()
        }
        // The turned board would be no puzzle, and the tab would show its solution at once.
        Action::Gallery(gallery::Action::Transform(_)) if game.is_in_play() => {
            Effect::Confirm("A puzzle cannot be turned or mirrored.".to_owned()).into()
        }
        other => other,
    }
}

impl Router<'_> {
    /// A puzzle that was played before comes back as it was left.
    pub(super) fn play(&mut self, puzzle: Puzzle, day: Option<u32>) {
        let mut progress = self.state.puzzles.games.progress_in(&puzzle);
        progress.score.day = day.or(progress.score.day);
        let name = puzzle.difficulty.name();
        let introduction = if progress.has_moves() {
            format!("{name} puzzle, as you left it.")
        } else {
            format!("{name} puzzle, with one solution. Click a square to place a queen.")
        };
        let board = puzzle.board_with(&progress.queens);
        let mut document = NewDocument::new(board).introduced(introduction);
        document.pencil_marks = Some(progress.marks.clone());
        self.route(Effect::Load(document));
        // A count of the same board may be left from before.
        self.state.forget_board();
        let document = self.state.editing.document();
        self.state.puzzles.games.begin(document, puzzle, progress);
        self.route(Effect::OpenTab(Tab::Stack));
    }
}
