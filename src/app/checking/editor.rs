//! A student's source, with line numbers, colours and one line lit.

use std::any::TypeId;
use std::ops::Range;
use std::sync::{Arc, LazyLock};

use eframe::egui::text::{CharIndex, LayoutJob, TextFormat};
use eframe::egui::{
    Align, Align2, Color32, FontId, Frame, Galley, Id, Key, Margin, Modifiers, Rect, Shape,
    TextBuffer, TextEdit, Ui, pos2,
};
use regex_lite::Regex;

use crate::app::theme::{self, Palette};
use crate::app::widgets::{Scroller, height_to_fill};
use crate::search::SourceFile;

const GUTTER_POINTS: i8 = 34;

/// Its groups are a comment, a string, a number, and a keyword of any of our languages.
fn tokens(line_comment: &str) -> Regex {
    let keywords = "and|bool|boolean|break|class|const|continue|def|del|do|elif|else|false|False|for|from|function|\
        global|if|import|in|int|let|new|None|nonlocal|not|null|or|private|public|return|static|true|True|var|void|while";
    let pattern = format!(
        r#"({line_comment})|("(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*')|\b(\d+)\b|\b({keywords})\b"#
    );
    Regex::new(&pattern).expect("the pattern is valid")
}

static PYTHON: LazyLock<Regex> = LazyLock::new(|| tokens(r#"#.*|(?s:""".*?""")"#));
static LIKE_C: LazyLock<Regex> = LazyLock::new(|| tokens(r"//.*|(?s:/\*.*?\*/)"));

/// A line, counted from 0, and whether something goes wrong there.
pub type Lit = (usize, bool);

#[derive(Default)]
pub struct Editor {
    scrolled_to: Option<Lit>,
    /// Colouring a file takes too long to do in every frame. The colour is that of its plain text.
    coloured: Option<(Color32, LayoutJob)>,
}

#[derive(Default)]
pub struct Typed {
    pub text: Option<String>,
    pub wants_to_run: bool,
}

impl Editor {
    /// It fills the room that is left.
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        file: &SourceFile,
        lit: Option<Lit>,
        is_editable: bool,
    ) -> Typed {
        let id = Id::unique("source");
        let mut typed = Typed::default();
        if ui.memory(|memory| memory.has_focus(id)) {
            let is_pressed =
                |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
            typed.wants_to_run =
                is_pressed(Modifiers::COMMAND, Key::Enter) || is_pressed(Modifiers::NONE, Key::F6);
        }
        let palette = Palette::of(ui);
        Scroller::new("the source")
            .at_most(height_to_fill(ui))
            .show(ui, |ui| {
                let background = ui.painter().add(Shape::Noop);
                let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
                    self.lay_out(ui, &file.path, text.as_str(), width)
                };
                let mut text = Indenting(file.text.clone());
                let margin = Margin {
                    left: GUTTER_POINTS,
                    ..Margin::same(4)
                };
                let field = TextEdit::multiline(&mut text)
                    .id(id)
                    .font(FontId::monospace(12.5))
                    .interactive(is_editable)
                    .frame(Frame::NONE.inner_margin(margin))
                    .desired_width(f32::INFINITY)
                    .layouter(&mut layouter)
                    .show(ui);
                let whole = field.response.response.accessible_name("Source code").rect;
                let mut shapes = vec![Shape::rect_filled(whole, 6, palette.backdrop)];
                for (line, rows) in line_rects(&field.galley).into_iter().enumerate() {
                    let rows = rows.translate(field.galley_pos.to_vec2());
                    let across = Rect::from_x_y_ranges(whole.x_range(), rows.y_range());
                    if let Some((_, is_wrong)) = lit.filter(|&(lit, _)| lit == line) {
                        let (wash, bar) = if is_wrong {
                            (palette.bad_wash, palette.bad)
                        } else {
                            (palette.accent_wash, palette.accent)
                        };
                        shapes.push(Shape::rect_filled(across, 2, wash));
                        shapes.push(Shape::rect_filled(
                            across.with_max_x(across.left() + 3.0),
                            1,
                            bar,
                        ));
                        if self.scrolled_to != lit {
                            ui.scroll_to_rect(across.expand(40.0), None::<Align>);
                        }
                    }
                    if ui.is_rect_visible(across) {
                        let corner = pos2(field.galley_pos.x - 8.0, rows.top() + 1.0);
                        ui.painter().text(
                            corner,
                            Align2::RIGHT_TOP,
                            line + 1,
                            theme::regular(10.5),
                            palette.muted,
                        );
                    }
                }
                ui.painter().set(background, shapes);
                typed.text = Some(text.0).filter(|text| *text != file.text);
            });
        self.scrolled_to = lit;
        typed
    }

    fn lay_out(&mut self, ui: &Ui, path: &str, text: &str, width: f32) -> Arc<Galley> {
        let palette = Palette::of(ui);
        self.coloured
            .take_if(|(old, job)| *old != palette.text || job.text != text);
        let (_, job) = self
            .coloured
            .get_or_insert_with(|| (palette.text, coloured(path, text, palette)));
        let mut job = job.clone();
        job.wrap.max_width = width;
        ui.painter().layout_job(job)
    }
}

/// A text in which Enter keeps the indentation, since Python depends on that.
struct Indenting(String);

impl Indenting {
    /// For a new line that starts at `place`.
    fn indentation(&self, place: CharIndex) -> String {
        let before = self.char_range(CharIndex(0)..place);
        let line = before.rsplit('\n').next().unwrap_or_default();
        let mut indentation = line[..line.len() - line.trim_start().len()].to_owned();
        if line.trim_end().ends_with([':', '{']) {
            indentation += if self.0.contains("\n\t") {
                "\t"
            } else {
                "    "
            };
        }
        indentation
    }
}

impl TextBuffer for Indenting {
    fn is_mutable(&self) -> bool {
        true
    }

    fn as_str(&self) -> &str {
        &self.0
    }

    fn insert_text(&mut self, text: &str, place: CharIndex) -> usize {
        let mut text = text.to_owned();
        if text == "\n" {
            text += &self.indentation(place);
        }
        self.0.insert_text(&text, place)
    }

    fn delete_char_range(&mut self, range: Range<CharIndex>) {
        self.0.delete_char_range(range);
    }

    fn type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}

fn coloured(path: &str, text: &str, palette: &Palette) -> LayoutJob {
    let tokens = if path.ends_with(".py") {
        &PYTHON
    } else {
        &LIKE_C
    };
    let colours = [palette.muted, palette.good, palette.warm, palette.accent];
    let format = |colour| TextFormat::simple(FontId::monospace(12.5), colour);
    let mut job = LayoutJob::default();
    let mut end = 0;
    for token in tokens.captures_iter(text) {
        for (group, colour) in token.iter().skip(1).zip(colours) {
            if let Some(group) = group {
                job.append(&text[end..group.start()], 0.0, format(palette.text));
                job.append(group.as_str(), 0.0, format(colour));
                end = group.end();
            }
        }
    }
    job.append(&text[end..], 0.0, format(palette.text));
    job
}

/// A long line is wrapped over several rows.
fn line_rects(galley: &Galley) -> Vec<Rect> {
    let lines = galley.rows.split_inclusive(|row| row.ends_with_newline);
    lines
        .map(|rows| {
            rows.iter()
                .fold(Rect::NOTHING, |all, row| all.union(row.rect()))
        })
        .collect()
}
