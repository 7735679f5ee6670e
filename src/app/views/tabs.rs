//! The right panel and its row of tabs.

use eframe::egui::{Align2, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::Screen;
use crate::app::theme::{self, Palette};
use crate::app::widgets::focus_ring_ui;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Stack,
}

const TABS: [(Tab, &str); 1] = [(Tab::Stack, "Stack")];

impl Screen<'_> {
    pub(super) fn tabs_ui(&mut self, ui: &mut Ui) {
        self.tab_row_ui(ui);
        match self.view.tab {
            Tab::Stack => self.stack_tab_ui(ui),
        }
    }

    fn tab_row_ui(&mut self, ui: &mut Ui) {
        let (id, row) = ui.allocate_space(vec2(ui.available_width().max(0.0), 38.0));
        let palette = Palette::of(ui);
        ui.painter().hline(row.x_range(), row.bottom(), (1.0, palette.border));
        let widths = TABS.map(|(_, name)| {
            ui.painter().layout_no_wrap(name.into(), theme::bold(13.5), palette.text).size().x
        });
        let padding = ((row.width() - 12.0 - widths.iter().sum::<f32>()) / TABS.len() as f32)
            .clamp(4.0, 22.0);
        let mut left = row.left() + 6.0;
        for ((tab, name), width) in TABS.into_iter().zip(widths) {
            let rect = Rect::from_min_size(
                pos2(left, row.top() + 3.0),
                vec2(width + padding, row.height() - 3.0),
            );
            left = rect.right();
            let response = ui.interact(rect, id.with(name), Sense::click());
            if response.clicked() {
                self.view.tab = tab;
            }
            let chosen = self.view.tab == tab;
            response.widget_info(|| WidgetInfo::selected(Role::Tab, true, chosen, name));
            let font = if chosen { theme::bold(13.5) } else { theme::regular(13.5) };
            let ink = if chosen || response.hovered() { palette.text } else { palette.muted };
            ui.painter().text(rect.center(), Align2::CENTER_CENTER, name, font, ink);
            if chosen {
                ui.painter().hline(
                    rect.x_range().shrink(padding / 2.0 - 2.0),
                    row.bottom() - 1.0,
                    (3.0, palette.accent),
                );
            }
            focus_ring_ui(ui, &response);
        }
        ui.add_space(-ui.spacing().item_spacing.y);
    }
}
