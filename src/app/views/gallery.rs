//! The Solutions tab.

use eframe::egui::{
    Align2, Key, Rect, Role, Sense, StrokeKind, TextEdit, Ui, Vec2, WidgetInfo, vec2,
};

use super::Screen;
use crate::app::action::{Action, Edit};
use crate::app::theme::{self, Palette, board as colours};
use crate::app::widgets::{Button, LongList, focus_ring_ui, note_ui, share_of_row};
use crate::board::{Position, Symmetry};
use crate::explore::Exhibit;
use crate::words::{counted, grouped};
use crate::worker::aids::PAGE;

const LIST: &str = "the solutions";
const ACROSS: u64 = 3;
/// The list counts rows in an `f64`.
const MOST_NUMBERED: u64 = 1 << 50;

impl Screen<'_> {
    pub(super) fn gallery_ui(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let width = share_of_row(ui, 2);
            for (name, symmetry) in
                [("Rotate the board", Symmetry::QUARTER_TURN), ("Mirror it", Symmetry::MIRROR)]
            {
                if Button::new(name).width(width).height(28.0).clicked(ui) {
                    self.act(Action::Edit(Edit::Transform(symmetry)));
                }
            }
        });
        let Some(shelf) = &self.state.results.aiding.shelf else {
            let hidden = "The solutions are hidden while a puzzle is open. Allow aids to see them.";
            note_ui(
                ui,
                if self.state.allows_aids() {
                    "Solutions are listed for boards of up to 64 rows."
                } else {
                    hidden
                },
            );
            return;
        };
        if self.view.gallery_board.replace(self.state.board().clone()).as_ref()
            != Some(self.state.board())
        {
            (self.view.gallery_goal, self.view.gallery_number) = Default::default();
            LongList::scroll_to(ui, LIST, 0);
        }
        ui.horizontal(|ui| {
            self.configure(|settings| {
                ui.checkbox(&mut settings.group_by_symmetry, "Group by symmetry")
            });
            let field = TextEdit::singleline(&mut self.view.gallery_number)
                .hint_text("Go to no.")
                .desired_width(f32::INFINITY);
            if ui.add(field).accessible_name("Go to solution number").lost_focus()
                && ui.input(|input| input.key_pressed(Key::Enter))
            {
                let number = self.view.gallery_number.replace([',', ' '], "").parse::<u64>().ok();
                self.view.gallery_goal = number
                    .filter(|number| (1..=shelf.total.unwrap_or(MOST_NUMBERED)).contains(number));
                self.view
                    .gallery_goal
                    .inspect(|number| LongList::scroll_to(ui, LIST, (number - 1) / ACROSS));
                self.view.gallery_number =
                    self.view.gallery_goal.map_or("no such number".to_owned(), grouped);
            }
        });
        let by_class = self.state.settings.group_by_symmetry;
        let what = |total| {
            if by_class {
                format!("{}, one of each class", counted(total, "board"))
            } else {
                counted(total, "solution")
            }
        };
        let waiting = shelf
            .job
            .as_ref()
            .and_then(|job| job.report)
            .filter(|_| !shelf.exhibits.contains_key(&shelf.page));
        note_ui(
            ui,
            match (waiting, shelf.total) {
                (Some(report), _) => format!("Counting the way there: {report}"),
                (None, Some(total)) => format!("{}, in row order.", what(total)),
                (None, None) => "In row order. More are found as you scroll.".to_owned(),
            },
        );

        let reach = (shelf.page + 2 * PAGE).max(self.view.gallery_goal.unwrap_or(0) + PAGE);
        let count = shelf.total.or(shelf.beyond).unwrap_or(reach).min(MOST_NUMBERED);
        let side = ((ui.available_width() - 12.0) / ACROSS as f32).max(20.0);
        let list = LongList { name: LIST, rows: count.div_ceil(ACROSS), row_height: side + 16.0 };
        let rows = list.show(ui, |ui, row, rect| {
            for (&number, exhibit) in shelf.exhibits.range(row * ACROSS..(row + 1) * ACROSS) {
                let corner = rect.min + Vec2::X * side * (number % ACROSS) as f32;
                self.exhibit_ui(
                    ui,
                    Rect::from_min_size(corner, Vec2::splat(side)).shrink(4.0),
                    number,
                    exhibit,
                );
            }
        });
        let (first, end) = (rows.start * ACROSS, rows.end * ACROSS);
        let page = first.saturating_sub(PAGE / 4);
        if (first < shelf.page || end > shelf.page + PAGE) && page != shelf.page {
            self.act(Action::TurnGalleryTo(page));
        }
    }

    fn exhibit_ui(
        &mut self,
        ui: &Ui,
        rect: Rect,
        number: u64,
        Exhibit { solution, class_size }: &Exhibit,
    ) {
        let (board, painter, palette) = (self.state.board(), ui.painter(), Palette::of(ui));
        let response = ui.interact(rect, ui.scope_id().with(number), Sense::click());
        let class = if self.state.settings.group_by_symmetry {
            format!(", class of {class_size}")
        } else {
            String::new()
        };
        let name = format!("{}{class}", grouped(number + 1));
        response
            .widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Solution {name}")));
        if response.clicked() {
            self.act(Action::Edit(Edit::Replace(Position {
                board: board.clone(),
                solution: Some(solution.clone()),
            })));
        }
        let (n, step) = (board.size().get(), rect.width() / board.size().get() as f32);
        let cell = |row: u32, column: u32| {
            Rect::from_min_size(
                rect.min + vec2(column as f32, row as f32) * step,
                Vec2::splat(step),
            )
        };
        painter.rect_filled(rect, 0, colours::LIGHT);
        for i in (0..n * n).filter(|i| n <= 12 && (i / n + i % n) % 2 == 1) {
            painter.rect_filled(cell(i / n, i % n), 0, colours::DARK);
        }
        for square in solution.squares() {
            let (at, radius) = (cell(square.row, square.column), (step * 0.38).max(1.0));
            match board.has_piece(square) {
                true => painter.rect_filled(
                    Rect::from_center_size(at.center(), Vec2::splat(2.0 * radius)),
                    0,
                    colours::INK,
                ),
                false => painter.circle_filled(at.center(), radius, colours::SOLVER),
            };
        }
        if response.hovered() || self.state.position().solution.as_ref() == Some(solution) {
            painter.rect_stroke(rect, 1, (3.0, palette.accent), StrokeKind::Outside);
        }
        painter.text(
            rect.center_bottom() + vec2(0.0, 4.0),
            Align2::CENTER_TOP,
            name,
            theme::regular(11.5),
            palette.muted,
        );
        focus_ring_ui(ui, &response);
    }
}
