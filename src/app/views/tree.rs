//! The Tree tab: what the search has walked so far.
//!
//! Finished subtrees are folded, smallest first, until the picture fits. Zooming in gives it more
//! room, and so unfolds them again.

use eframe::egui::{
    Align2, Color32, Painter, Pos2, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2,
};

use super::Screen;
use crate::app::action::Action;
use crate::app::keys::Shortcut;
use crate::app::theme::{self, Palette, RADIUS};
use crate::app::widgets::{Button, note_ui, zoom_factor};
use crate::search::{Subtree, Tree};
use crate::words::{capitalised, counted, grouped};
use crate::worker::watch::Command;

const LEAF_POINTS: f32 = 11.0;

/// How much wider than its box the tree is drawn, and the share of it that is left of the box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TreeView {
    zoom: f32,
    left: f32,
}

impl Default for TreeView {
    fn default() -> Self {
        Self { zoom: 1.0, left: 0.0 }
    }
}

/// A node as it is drawn.
struct Mark {
    index: usize,
    parent: Option<usize>,
    /// Whether it stands for more than itself.
    folded: bool,
    is_tip: bool,
    /// In shares of the whole width.
    x: f32,
    width: f32,
}

/// A triangle grows with the logarithm of what it holds.
fn natural_width(subtree: &Subtree) -> f32 {
    LEAF_POINTS + 3.5 * (subtree.nodes as f32).log2()
}

fn lay_out(tree: &Tree, subtrees: &[Subtree], ended: bool, room: f32) -> Vec<Mark> {
    let is_tip = |&(index, folded): &(usize, bool)| folded || subtrees[index].end == index + 1;
    let total = |size| {
        Tree::outline(subtrees, size, ended)
            .filter(is_tip)
            .map(|(i, _)| natural_width(&subtrees[i]))
            .sum::<f32>()
    };
    let size =
        (0..48).map(|power| 1 << power).find(|&size| total(size) <= room).unwrap_or(u64::MAX);
    let (total, mut used) = (total(size).max(1.0), 0.0);
    let (mut marks, mut path) = (Vec::<Mark>::new(), Vec::new());
    for entry @ (index, _) in Tree::outline(subtrees, size, ended) {
        let (is_tip, start) = (is_tip(&entry), used);
        let width = if is_tip { natural_width(&subtrees[index]) / total } else { 0.0 };
        used += width;
        path.truncate(tree.nodes[index].depth - 1);
        // Each ancestor stays centred over all that is under it so far.
        for &(ancestor, start) in &path {
            let ancestor: &mut Mark = &mut marks[ancestor];
            ancestor.x = (start + used) / 2.0;
        }
        let (parent, folded) =
            (path.last().map(|&(parent, _)| parent), is_tip && subtrees[index].nodes > 1);
        path.push((marks.len(), start));
        marks.push(Mark {
            index,
            parent,
            folded,
            is_tip,
            x: (start + used) / 2.0,
            width: width.min(natural_width(&subtrees[index]) / room),
        });
    }
    marks
}

impl Screen<'_> {
    pub(super) fn tree_ui(&mut self, ui: &mut Ui) {
        let solving = &self.state.results.solving;
        let Some((frame, tree)) =
            solving.frame().and_then(|frame| Some((frame, frame.tree.as_ref()?)))
        else {
            match &solving.watch {
                Some(watch) if !watch.algorithm.has_tree() => {
                    note_ui(
                        ui,
                        "Min-conflicts repairs one full board and never backtracks, so it has no tree.",
                    );
                }
                Some(_) => {}
                None => {
                    note_ui(
                        ui,
                        "Each piece that a search places is a node, under the piece placed before it. The tree grows here as you watch.",
                    );
                    if Button::new("Watch the tree grow").clicked(ui) {
                        self.invoke(ui, Shortcut::Watch);
                    }
                }
            }
            return;
        };
        let nodes = counted(1 + tree.nodes.iter().map(|node| node.nodes).sum::<u64>(), "node");
        let solutions =
            counted(tree.nodes.iter().map(|node| node.solutions).sum::<u64>(), "solution");
        ui.label(format!("{nodes}, {solutions}"));
        let size = (ui.available_size() - vec2(0.0, 66.0)).max(vec2(20.0, 60.0));
        let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "The search tree"));
        note_ui(
            ui,
            "Thick: the present path. Cross: a dead end. Diamond: a solution. Triangle: a finished subtree. Click a node to go there, scroll to zoom, drag to pan.",
        );

        let (inner, view) =
            (rect.shrink2(vec2(8.0, 14.0).min(rect.size() / 4.0)), &mut self.view.tree);
        if let Some(pointer) = response.hover_pos() {
            let (zoom, anchor) = (
                (view.zoom * zoom_factor(ui)).clamp(1.0, 200.0),
                (pointer.x - inner.left()) / inner.width(),
            );
            *view = TreeView { zoom, left: view.left + anchor / view.zoom - anchor / zoom };
        }
        let room = inner.width() * view.zoom;
        view.left = (view.left - response.drag_delta().x / room).clamp(0.0, 1.0 - 1.0 / view.zoom);

        let (subtrees, ended) = (tree.subtrees(), frame.event.is_end());
        let marks = lay_out(tree, &subtrees, ended, room);
        let board = self.state.board();
        let level = (inner.height()
            / (board.size().as_usize().saturating_sub(board.pieces().len()).max(1)) as f32)
            .min(64.0);
        let point = |x: f32, depth: usize| {
            pos2(inner.left() + (x - view.left) * room, inner.top() + depth as f32 * level)
        };
        let centre = |mark: &Mark| point(mark.x, tree.nodes[mark.index].depth);
        let pen = Pen {
            painter: ui.painter_at(rect),
            palette: Palette::of(ui),
            room,
            level,
            floor: inner.bottom(),
        };
        pen.painter.rect_filled(rect, RADIUS, pen.palette.backdrop);
        // The latest node is on the present path only while its piece is on the board.
        let on_board = |mark: &Mark| {
            let square = tree.nodes[mark.index].square;
            subtrees[mark.index].end == subtrees.len()
                && (frame.scene.placed.contains(&square) || frame.scene.trying == Some(square))
        };
        for mark in &marks {
            let above = mark.parent.map_or(point(0.5, 0), |parent| centre(&marks[parent]));
            pen.edge(above, centre(mark), on_board(mark), &subtrees[mark.index]);
        }
        for mark in marks.iter().filter(|mark| rect.x_range().expand(40.0).contains(centre(mark).x))
        {
            pen.node(mark, centre(mark), on_board(mark), &subtrees[mark.index]);
        }
        pen.painter.circle_filled(point(0.5, 0), 4.5, pen.palette.text);

        let Some(pointer) = response.hover_pos() else { return };
        let nearest = marks
            .iter()
            .map(|mark| (centre(mark).distance(pointer), mark))
            .min_by(|a, b| a.0.total_cmp(&b.0));
        if let Some((..24.0, mark)) = nearest {
            let (node, subtree) = (tree.nodes[mark.index], subtrees[mark.index]);
            pen.painter.circle_stroke(centre(mark), 8.0, (1.5, pen.palette.text));
            if response.clicked() {
                self.act(Action::Playback(Command::Seek(node.stop)));
            }
            let held = format!(
                "{}, {}",
                counted(subtree.nodes, "node"),
                counted(subtree.solutions, "solution")
            );
            response.on_hover_text_at_pointer(format!(
                "{}, at choice {}\n{held}",
                capitalised(node.square),
                grouped(node.stop)
            ));
        }
    }
}

struct Pen {
    painter: Painter,
    palette: &'static Palette,
    room: f32,
    /// The height of a level, and the bottom of the last.
    level: f32,
    floor: f32,
}

impl Pen {
    fn ink(&self, on_path: bool, subtree: &Subtree) -> Color32 {
        match (on_path, subtree.solutions) {
            (true, _) => self.palette.accent,
            (false, 0) => self.palette.muted,
            (false, _) => self.palette.good,
        }
    }

    fn edge(&self, from: Pos2, to: Pos2, on_path: bool, subtree: &Subtree) {
        if Rect::from_two_pos(from, to).intersects(self.painter.clip_rect()) {
            let ink = self.ink(on_path, subtree);
            self.painter.line_segment(
                [from, to],
                if on_path { (3.0, ink) } else { (1.0, ink.gamma_multiply(0.6)) },
            );
        }
    }

    fn diamond(&self, at: Pos2) {
        let corners =
            [(0.0, -6.0), (5.0, 0.0), (0.0, 6.0), (-5.0, 0.0)].map(|(x, y)| at + vec2(x, y));
        self.painter.add(Shape::convex_polygon(corners.to_vec(), self.palette.good, Stroke::NONE));
    }

    fn node(&self, mark: &Mark, at: Pos2, on_path: bool, subtree: &Subtree) {
        let ink = self.ink(on_path, subtree);
        if mark.folded {
            let half = (mark.width * self.room / 2.0 - 1.5).max(1.0);
            let height = (0.35 * self.level * (subtree.nodes as f32).log2())
                .min(self.floor - 12.0 - at.y)
                .max(5.0);
            let corners = vec![at, at + vec2(half, height), at + vec2(-half, height)];
            self.painter.add(Shape::convex_polygon(corners, ink.gamma_multiply(0.3), (1.0, ink)));
            let label = match subtree.nodes {
                nodes @ ..1_000 => nodes.to_string(),
                nodes @ ..1_000_000 => format!("{}k", nodes / 1_000),
                nodes => format!("{}M", nodes / 1_000_000),
            };
            if 2.0 * half + 4.0 >= 6.5 * label.len() as f32 {
                self.painter.text(
                    at + vec2(0.0, height + 1.0),
                    Align2::CENTER_TOP,
                    label,
                    theme::regular(10.5),
                    ink,
                );
            }
            if subtree.solutions > 0 {
                self.diamond(at + vec2(0.0, (height - 8.0).max(0.0)));
            }
        } else if mark.is_tip && subtree.solutions > 0 {
            self.diamond(at);
        } else if mark.is_tip && !on_path {
            for arm in [vec2(3.0, 3.0), vec2(3.0, -3.0)] {
                self.painter.line_segment([at - arm, at + arm], (1.5, self.palette.bad));
            }
        } else {
            self.painter.circle_filled(at, if on_path { 4.5 } else { 2.2 }, ink);
        }
    }
}
