//! Changes a level, with its solution following every change.

mod cells;
mod draft;
mod panel;
mod saving;

use std::{path::PathBuf, time::Duration};

use ratatui::layout::Rect;

use super::{
    demo::DemoScreen,
    list::{Item, List},
    play::{self, ScoredGame},
    pledge,
};
use crate::{
    engine::{Level, Terms},
    format::{Alphabet, printable},
    grid::{Dir, Pos, Size},
    puzzles,
    render::Tone,
    store::Origin,
    tui::{
        context::{Context, Effect, Place},
        input::{Gesture, Key},
        keys::{Binding, Keys},
        page::{Page, Target, cut_rows},
        screen::{Screen, on},
        widgets::{Overlay, Viewport},
    },
};
use cells::Typing;
use draft::Draft;

pub fn catalogue() -> List {
    let item = |kind| Item {
        about: "Start from a small board. To change a level that you have open, press e there."
            .into(),
        preview: Some(Level::preview(kind)),
        ..Item::new(kind.profile().title, move |cx| {
            cx.push(Editor::new(Level::preview(kind), None))
        })
    };
    List::new("Editor", move |_, _| puzzles::ALL.map(item).into())
}

pub struct Editor {
    draft: Draft,
    /// The level file that saving overwrites without asking.
    file: Option<PathBuf>,
    cursor: Pos,

    typing: Option<Typing>,
    view: Viewport,
    overlay: Overlay,
}

impl Editor {
    pub fn new(level: Level, file: Option<PathBuf>) -> Self {
        let mut overlay = Overlay::default();
        overlay.solution = true;
        Self {
            view: Viewport::new(&level),
            draft: Draft::new(level),
            file,
            cursor: Pos::START,
            typing: None,
            overlay,
        }
    }

    fn level(&self) -> &Level {
        &self.draft.level
    }

    /// Makes a change that is an undo step of its own.
    fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        self.typing = None;
        change(&mut self.draft);
        let last = self.level().board.size().last();
        self.cursor = Pos::new(self.cursor.row.min(last.row), self.cursor.col.min(last.col));
        self.view.refit(&self.draft.level);
    }

    fn go(&mut self, to: Option<Pos>) {
        (self.cursor, self.typing) = (
            to.filter(|&to| self.level().board.size().contains(to))
                .unwrap_or(self.cursor),
            None,
        );
    }

    fn resize(&mut self, size: Result<Size, impl std::fmt::Display>, cx: &mut Context) {
        size.map_or_else(
            |error| cx.say(format!("No such size: {error}.")),
            |size| self.edit(|draft| draft.resize(size)),
        );
    }

    fn set_terms(&mut self, terms: Terms, _: &mut Context) {
        self.edit(|draft| draft.change(|level| level.terms = terms));
    }

    fn ask_words(
        label: &'static str,
        field: fn(&mut Level) -> &mut String,
    ) -> impl FnOnce(&mut Self, &mut Context) {
        move |editor, cx| {
            let set = move |text: String| {
                on(move |editor: &mut Self, _| {
                    editor.edit(|draft| draft.change(|level| *field(level) = printable(&text)))
                })
            };
            cx.prompt(label, field(&mut editor.draft.level).clone(), set);
        }
    }
}

impl Screen for Editor {
    fn heading(&self, _: &Context) -> [String; 2] {
        let title = Some(self.level().title.as_str())
            .filter(|title| !title.is_empty())
            .unwrap_or("untitled");
        [
            format!("Editor · {} · {title}", self.level().kind.profile().title),
            if self.draft.is_saved() { "" } else { "unsaved" }.into(),
        ]
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
        let (mut keys, level) = (Keys::<Self>::new(), self.level().clone());
        let (size, terms) = (
            level.board.size(),
            self.draft
                .solved()
                .map_or(level.terms, |(solved, _)| solved.terms()),
        );
        keys.arrows("←↑↓→", "move", move |editor, dir, _| {
            editor.go(size.step(editor.cursor, dir))
        });
        self.painting_keys(&mut keys);
        keys.bind('u', "undo", |editor, _| editor.edit(Draft::undo))
            .footer()
            .bind('y', "redo", |editor, _| editor.edit(Draft::redo));
        keys.bind(Key::Ctrl('s'), "save", Self::ask_to_save)
            .footer();
        keys.bind('p', "play this board", |editor, cx| {
            let level = editor.level().clone();
            play::start(Place::Above, "Solving", cx, |_| {
                Ok(ScoredGame::new(level, Origin::Other("from the editor".into())).aided())
            });
        });
        keys.briefly("play")
            .more(Key::Enter)
            .bind('m', "watch it being solved", |editor, cx| {
                DemoScreen::open(editor.level().clone(), Vec::new(), Place::Above, cx)
            })
            .briefly("method");
        keys.bind(
            't',
            "set the title",
            Self::ask_words("Title", |level| &mut level.title),
        )
        .briefly("title")
        .bind(
            'i',
            "set the lesson",
            Self::ask_words("Lesson", |level| &mut level.lesson),
        );
        match level.kind.profile().terms.map(|choice| choice.after(terms)) {
            None => &mut keys,
            Some(None) => keys.bind('g', "set a pledge", |editor, cx| {
                pledge::ask(editor.level(), cx, Self::set_terms)
            }),
            Some(Some(next)) => keys.bind('g', "next goal", move |editor, cx| {
                editor.set_terms(next, cx)
            }),
        };
        keys.bind('z', "set the size", move |_, cx| {
            cx.prompt("Size", size.to_string(), |text| {
                on(move |editor: &mut Self, cx| editor.resize(text.parse(), cx))
            })
        });
        for (&dir, what) in
            Dir::ALL
                .iter()
                .zip(["add a column", "add a row", "drop a column", "drop a row"])
        {
            let (down, right) = (dir.row_change(), dir.col_change());
            keys.bind(Key::Shift(dir), what, move |editor, cx| {
                editor.resize(
                    Size::new(
                        size.rows.saturating_add_signed(down),
                        size.cols.saturating_add_signed(right),
                    ),
                    cx,
                )
            });
        }
        keys.bind('c', "clear", |editor, _| editor.edit(Draft::clear));
        keys.bind('o', "show the solution", |editor, _| {
            editor.overlay.solution ^= true
        })
        .bind('v', "show the values", |editor, _| {
            editor.overlay.values ^= true
        });
        Viewport::zoom_keys(&mut keys, [Key::PageUp, Key::PageDown], |editor| {
            &mut editor.view
        });
        keys.done()
    }

    fn about(&self) -> &str {
        self.level().kind.profile().rules
    }

    fn draw(&mut self, page: &mut Page, area: Rect, cx: &Context) {
        let (top, body) = cut_rows(area, 1);
        page.write_centred(
            top,
            &format!("The answer is {}.", self.level().kind.profile().question),
            Tone::Dim,
        );
        let (board, panel) = self.view.split(body, 25);
        self.paint_board(page, board, Some(panel), cx);
    }

    fn draw_board(&mut self, page: &mut Page, area: Rect, cx: &Context) {
        self.paint_board(page, area, None, cx);
    }

    fn point(&mut self, gesture: Gesture, target: Target, _: &mut Context) {
        let (brush, has_numbers) = (self.cell(), self.alphabet() == Alphabet::Numbers);
        match (gesture, target) {
            (Gesture::Press, Target::Cell(pos)) => {
                self.go(Some(pos));
                if !has_numbers {
                    self.nudge(1);
                }
            }
            (Gesture::Drag, Target::Cell(pos)) if pos != self.cursor => {
                self.go(Some(pos));
                self.paint(brush);
            }
            (Gesture::Wheel(dir), Target::Cell(pos)) if has_numbers && pos == self.cursor => {
                self.nudge(-dir.sign() as i32)
            }
            _ => self.view.point(gesture, target),
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        cx.effects
            .extend(self.draft.solve().map(Effect::Background));
        None
    }

    fn unsaved(&self) -> Option<&Level> {
        (!self.draft.is_saved()).then(|| self.level())
    }
}
