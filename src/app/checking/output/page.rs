//! How a text was read, and the verdict on it.

use std::sync::Arc;

use eframe::egui::{Align, Layout, Ui};

use super::{CheckedText, Output, entries, text};
use crate::app::checking::tasks::{size_ui, task_ui};
use crate::app::checking::{Action, Work};
use crate::app::common::{Outbox, Situation};
use crate::app::theme::Palette;
use crate::app::widgets::{
    Button, Scroller, heading_ui, height_to_fill, note_ui, section_ui, segmented_ui, text_ui,
    tinted_note_ui,
};
use crate::board::{AttackMap, Piece, Wording};
use crate::check::{Conflicts, Finding, Judgement, Refusal, Report, Verdict, Weight};
use crate::explain::{self, Explainer};
use crate::job::read::Source;
use crate::notation::{Axis, Base, Marks, Origin, ReadOptions, Reading};
use crate::platform::IS_BROWSER;
use crate::search::Recording;
use crate::words::{as_sentence, printable};

const INVITATION: &str = if IS_BROWSER {
    "Open, drop or paste its source code, in Python or JavaScript, or else what it printed. \
     A folder can be one student's work, or a whole class's."
} else {
    "Open, drop or paste its source code, in Python, JavaScript, Java, C or C++, or else what it printed. \
     A folder can be one student's work, or a whole class's."
};
const EXAMPLE: &str = include_str!("../../../../assets/example.py");
const BASE_IN_DOUBT: &str =
    "Nothing in the text says whether it counts from 0 or from 1. Choose below.";

const MARKS_IN_DOUBT: &str = "As pieces these marks attack each other. What do they stand for?";

const MARKS: [(Marks, &str); 2] = [
    (Marks::Pieces, "Pieces"),
    (Marks::Blocked, "Blocked squares"),
];
const BASES: [(Base, &str); 2] = [(Base::Zero, "From 0"), (Base::One, "From 1")];
const AXES: [(Axis, &str); 2] = [(Axis::Row, "By row"), (Axis::Column, "By col.")];
const ORIGINS: [(Origin, &str); 2] = [(Origin::Top, "Top"), (Origin::Bottom, "Bottom")];
const PIECES: [(Piece, &str); 2] = [(Piece::Queen, "Queen"), (Piece::Rook, "Rook")];
const LISTINGS: [(Listing, &str); 2] = [(Listing::Text, "Your text"), (Listing::Boards, "Boards")];
/// A longer report is for the command line.
const MOST_FINDINGS: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Listing {
    #[default]
    Text,
    Boards,
}

#[derive(Default)]
pub struct OutputPage {
    listing: Listing,
    shows_switches: bool,
    /// The conflicts of the board that is shown, in words, since a large board's take a while.
    conflicts: Option<(Arc<AttackMap>, Wording, String)>,
    /// The text that the list was last scrolled for.
    scrolled_for: Option<Arc<str>>,
    /// The choice of a replay that it was last scrolled to.
    followed_item: Option<usize>,
}

impl OutputPage {
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        output: &Output,
        situation: &Situation,
        replayed: Option<(&Arc<Recording>, u64)>,
        out: &mut impl Outbox<Action>,
    ) {
        let Some(checked) = &output.checked else {
            heading_ui(ui, "Check your own solver");
            note_ui(ui, INVITATION);
            if Button::new("Start from an example").clicked(ui)
                && let Some(work) = Work::of_pasted(EXAMPLE)
            {
                out.act(Action::Take(work));
            }
            self.board_ui(ui, situation, None);
            return;
        };
        self.reading_ui(ui, checked, situation, out);
        let height = 0.6 * height_to_fill(ui);
        Scroller::new("the verdict").at_most(height).show(ui, |ui| {
            match (&checked.report, &checked.refusal) {
                (Some(report), _) => report_ui(ui, report, situation.explainer()),
                (None, Some(refusal)) => {
                    let text = as_sentence(situation.explainer().refusal(refusal));
                    text_ui(ui, &text, Palette::of(ui).bad)
                }
                (None, None) if output.is_running() => {
                    text_ui(ui, "Checking…", Palette::of(ui).muted)
                }
                (None, None) => text_ui(ui, "The check was stopped.", Palette::of(ui).muted),
            }
            if let Some(report) = &checked.report {
                self.board_ui(ui, situation, Some(report));
            }
        });
        let replayed_item =
            replayed.and_then(|(recording, tried)| checked.item_of(recording, tried));
        self.listing_ui(ui, checked, situation, replayed_item, out);
    }

    /// The switches are out of the way, unless the text cannot be judged without them.
    fn reading_ui(
        &mut self,
        ui: &mut Ui,
        checked: &CheckedText,
        situation: &Situation,
        out: &mut impl Outbox<Action>,
    ) {
        let palette = Palette::of(ui);
        if let Some(name) = &checked.name {
            text_ui(ui, &printable(name), palette.text);
        }
        let reading = checked.reading.as_deref();
        // No way of reading would help a picture or a program.
        if matches!(
            checked.refusal,
            Some(Refusal::File(_) | Refusal::SourceCode)
        ) {
            return;
        }
        let is_base_in_doubt = reading.is_some_and(|reading| reading.base_in_doubt);
        let verdict = checked.report.as_ref().map(|report| report.verdict());
        let is_in_doubt =
            reading.is_none() || is_base_in_doubt || verdict == Some(Verdict::Undecided);
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            let name = if self.shows_switches {
                "Hide"
            } else {
                "Change"
            };
            if !is_in_doubt
                && Button::small(ui, name)
                    .hint("How the text is read")
                    .clicked(ui)
            {
                self.shows_switches = !self.shows_switches;
            }
            if let Some(reading) = reading {
                ui.vertical(|ui| {
                    note_ui(ui, format!("Read as: {}.", explain::description(reading)))
                });
            }
        });
        if is_base_in_doubt {
            tinted_note_ui(ui, BASE_IN_DOUBT, palette.warm);
        }
        if reading.is_some_and(|reading| reading.marks_in_doubt) {
            tinted_note_ui(ui, MARKS_IN_DOUBT, palette.warm);
            marks_ui(ui, checked, out);
        }
        self.shows_switches |= is_in_doubt;
        if self.shows_switches {
            options_ui(ui, checked, situation, out);
        }
    }

    fn listing_ui(
        &mut self,
        ui: &mut Ui,
        checked: &CheckedText,
        situation: &Situation,
        replayed_item: Option<usize>,
        out: &mut impl Outbox<Action>,
    ) {
        if replayed_item != self.followed_item {
            self.followed_item = replayed_item;
            if let Some(item) = replayed_item {
                text::scroll_to_item(ui, checked, item);
            }
        }
        let is_new = self
            .scrolled_for
            .as_ref()
            .is_none_or(|text| !Arc::ptr_eq(text, &checked.text.whole));
        if is_new && (checked.report.is_some() || checked.refusal.is_some()) {
            self.scrolled_for = Some(checked.text.whole.clone());
            text::scroll_to_first_fault(ui, checked);
        }
        ui.add_space(4.0);
        if let (Some(reading), Some(report)) = (&checked.reading, &checked.report)
            && entries::has_several(report)
        {
            if let Some(listing) = segmented_ui(ui, self.listing, &LISTINGS) {
                self.listing = listing;
            }
            if self.listing == Listing::Boards {
                entries::entries_ui(ui, reading, report, situation, out);
                return;
            }
        }
        text::lines_ui(ui, checked, replayed_item, situation.explainer(), out);
    }

    /// Under a report, only a board with conflicts has more to say.
    fn board_ui(&mut self, ui: &mut Ui, situation: &Situation, report: Option<&Report>) {
        let Some(attack_map) = &situation.attack_map else {
            return;
        };
        let judgement =
            Judgement::given(&situation.position, attack_map.conflicts.first().copied());
        let palette = Palette::of(ui);
        let colour = match judgement {
            Judgement::Conflict(_) => palette.bad,
            _ if report.is_some() => return,
            Judgement::Valid => palette.good,
            _ => palette.text,
        };
        let explainer = situation.explainer();
        let is_it =
            |finding: &Finding| matches!(finding, Finding::Board(said) if *said == judgement);
        let mut findings = report.into_iter().flat_map(Report::findings);
        if !findings.any(|(_, finding)| is_it(finding)) {
            section_ui(ui, "The board shown");
            text_ui(ui, &explainer.judgement(judgement), colour);
        }
        if attack_map.conflict_count == 0 {
            return;
        }
        let wording = explainer.wording;
        self.conflicts
            .take_if(|(of, worded, _)| !Arc::ptr_eq(of, attack_map) || *worded != wording);
        let (_, _, lines) = self.conflicts.get_or_insert_with(|| {
            let conflicts = Conflicts::of(attack_map);
            (attack_map.clone(), wording, explainer.conflicts(&conflicts))
        });
        // One label is laid out once, where thousands would each be placed in every frame.
        note_ui(ui, lines.clone());
    }
}

/// What went wrong comes first. Single entries are left to the lists below.
fn report_ui(ui: &mut Ui, report: &Report, explainer: Explainer) {
    let palette = Palette::of(ui);
    for diagnosis in &report.diagnoses {
        text_ui(ui, &explainer.diagnosis(diagnosis), palette.warm);
    }
    let mut findings: Vec<_> = report.findings().collect();
    findings.retain(|(_, finding)| finding.weight() != Weight::Detail);
    if report.verdict() != Verdict::Pass {
        findings.sort_by_key(|(_, finding)| finding.verdict() == Some(Verdict::Pass));
    }
    for (run, finding) in findings.into_iter().take(MOST_FINDINGS) {
        let text = explainer.line_of(report, run, finding);
        match finding.verdict() {
            Some(Verdict::Pass) => text_ui(ui, &text, palette.good),
            Some(Verdict::Undecided) => text_ui(ui, &text, palette.warm),
            Some(Verdict::Fail) => text_ui(ui, &text, palette.bad),
            None => {
                tinted_note_ui(ui, text, palette.warm);
            }
        }
    }
}

fn options_ui(
    ui: &mut Ui,
    checked: &CheckedText,
    situation: &Situation,
    out: &mut impl Outbox<Action>,
) {
    let reading = checked.reading.as_deref();
    let mut options = checked.options;
    ui.columns_const(|[left, right]| {
        switches_ui(left, right, reading, &mut options);
        task_ui(left, &mut options.task);
        size_ui(right, &mut options.size, situation.board().size());
    });
    if options != checked.options {
        out.act(reading_again(checked, options));
    }
}

fn marks_ui(ui: &mut Ui, checked: &CheckedText, out: &mut impl Outbox<Action>) {
    ui.horizontal(|ui| {
        for (marks, name) in MARKS {
            if Button::small(ui, name).clicked(ui) {
                let mut options = checked.options;
                options.marks = Some(marks);
                out.act(reading_again(checked, options));
            }
        }
    });
}

fn reading_again(checked: &CheckedText, options: ReadOptions) -> Action {
    let source = Source::Text(checked.text.whole.clone());
    match &checked.name {
        Some(name) => Action::OpenRow(name.clone(), source, options),
        None => Action::Read(source, options),
    }
}

/// Each shows how the text was read, and changes that when clicked.
fn switches_ui(
    left: &mut Ui,
    right: &mut Ui,
    reading: Option<&Reading>,
    options: &mut ReadOptions,
) {
    let shape = reading.and_then(|reading| reading.shape);
    let base = reading
        .map(Reading::base)
        .or(options.base)
        .unwrap_or(Base::Zero);
    let axis = reading
        .map(|reading| reading.axis_of(shape))
        .or(options.axis)
        .unwrap_or(Axis::Row);
    let origin = reading
        .map(|reading| reading.origin_of(shape))
        .or(options.origin)
        .unwrap_or(Origin::Top);
    let piece = reading
        .and_then(|reading| reading.items.last())
        .map(|item| item.piece)
        .or(options.piece)
        .unwrap_or_default();
    let has_base = reading.is_none() || shape.is_some_and(|shape| shape.has_base());
    left.add_enabled_ui(has_base, |ui| {
        options.base = segmented_ui(ui, base, &BASES).or(options.base);
    });
    options.axis = segmented_ui(right, axis, &AXES).or(options.axis);
    options.origin = segmented_ui(left, origin, &ORIGINS).or(options.origin);
    options.piece = segmented_ui(right, piece, &PIECES).or(options.piece);
}
