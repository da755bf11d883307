//! A finished game: the solution over the player's trail, and a replay of every move.

use std::time::Duration;

use ratatui::layout::Rect;

use super::{PlayScreen, ScoredGame};
use crate::{
    engine::{Game, Mark, Mistake, Review, Scene, Terms},
    grid::Dir,
    render::Tone,
    store::code,
    tui::{
        context::{Context, Place},
        input::{Gesture, Key},
        keys::{Binding, Keys, turn},
        page::{Page, Target, cut_rows, width},
        screen::Screen,
        screens::pledge,
        widgets::{Column, Overlay, Viewport},
    },
};

/// The code of a larger board would not fit under it.
const MOST_CODED_CELLS: usize = 400;

pub struct ResultScreen {
    pub(super) scored: ScoredGame,
    pub(super) review: Review,
    pub(super) overlay: Overlay,
    /// How many moves the replay shows; `None` is the summary, with all of them.
    pub(super) cursor: Option<usize>,
    pub(super) ratings: Option<[i64; 2]>,

    sharing: String,
}

impl ResultScreen {
    pub fn new(mut scored: ScoredGame, values: bool, cx: &mut Context) -> Self {
        let (solved, game) = (scored.solved().clone(), &scored.game);
        let review = Review::of(&solved, game.history.run(), |side| game.is_human(side));
        let ratings = scored.record(&review, cx);
        let mut overlay = Overlay::default();
        overlay.toggle(&solved, cx);
        overlay.values = values;
        let code = (solved.board().size().cells() <= MOST_CODED_CELLS)
            .then(|| code::encode(&solved.level))
            .filter(|code| code.len() < 150);
        let sharing = code.map_or(
            "To share a board this large: magrid export SOURCE --format code".into(),
            |code| format!("Code {code}"),
        );
        Self {
            scored,
            review,
            overlay,
            cursor: None,
            ratings,
            sharing,
        }
    }

    pub(super) fn shown(&self) -> usize {
        self.cursor.unwrap_or(self.scored.game.history.played())
    }

    /// The mistake that the panel explains.
    pub(super) fn mistake(&self) -> Option<&Mistake> {
        self.review
            .mistakes
            .iter()
            .find(|mistake| self.cursor.is_none_or(|cursor| cursor == mistake.number))
    }

    /// The replay is a ring: the summary, then each move.
    fn step(&mut self, by: isize, _: &mut Context) {
        let stops = self.scored.game.history.played() + 1;
        self.cursor = Some(turn(self.cursor.unwrap_or(0), by, stops)).filter(|&cursor| cursor > 0);
    }

    fn next_mistake(&mut self, _: &mut Context) {
        self.cursor = self
            .review
            .mistakes
            .iter()
            .map(|mistake| mistake.number)
            .find(|&number| Some(number) > self.cursor);
    }

    fn retry(&self, rewind: impl FnOnce(&mut Game) -> bool, cx: &mut Context) {
        let mut scored = self.scored.clone().aided();
        if rewind(&mut scored.game) && !scored.game.is_over() {
            scored.keep(cx);
            cx.show(Place::Instead, Box::new(PlayScreen::new(scored)));
        }
    }

    fn pledge(&mut self, terms: Terms, cx: &mut Context) {
        self.scored.clone().aided().restart_on(terms, cx);
    }

    fn paint(&mut self, page: &mut Page, board: Rect, panel: Option<(Rect, &str)>, cx: &Context) {
        let (solved, history) = (self.scored.solved().clone(), &self.scored.game.history);
        let at = history.run()[self.shown()].at;
        let mut scene = self.overlay.over(Scene::new(&solved.level), &solved, cx);
        (scene.token, scene.trail) = (
            Some(at),
            Some(crate::engine::Drawn {
                lines: history.trail(),
                shown: self.shown(),
            }),
        );
        if let Some(mistake) = self.mistake() {
            let better = mistake.better.iter().filter_map(|&dir| {
                Some((solved.step(mistake.before, dir).ok()?.at, Mark::Advice(dir)))
            });
            scene.marks.extend(better);
        }
        let made = self
            .review
            .mistakes
            .iter()
            .filter(|mistake| mistake.number <= self.shown());
        scene
            .marks
            .extend(made.map(|mistake| (mistake.after.at, Mark::Mistake(mistake.cost))));
        let focus = self.mistake().map_or(at, |mistake| mistake.after.at);
        self.scored.view.draw(page, board, &scene, focus);
        if let Some((panel, lesson)) = panel {
            self.report(&mut Column::new(page, panel), &scene, lesson, cx);
        }
    }
}

impl Screen for ResultScreen {
    fn heading(&self, _: &Context) -> [String; 2] {
        [
            self.scored.label(),
            if self.scored.game.counts() {
                self.scored.game.stars().to_string()
            } else {
                String::new()
            },
        ]
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
        let mut keys = Keys::<Self>::new();
        self.scored
            .view
            .pan_keys(&mut keys, |verdict| &mut verdict.scored.view);
        match self.review.mistakes.first().map(|mistake| mistake.number) {
            Some(number) => {
                keys.bind(
                    Key::Enter,
                    format!("retry from move {number}"),
                    move |verdict, cx| verdict.retry(|game| game.history.seek(number - 1), cx),
                );
                keys.footer()
                    .across("replay", Self::step)
                    .footer()
                    .bind('n', "next level", |verdict, cx| verdict.scored.next(cx))
                    .briefly("next");
                keys.bind(Dir::Up, "next mistake", Self::next_mistake).bind(
                    Key::Tab,
                    "",
                    Self::next_mistake,
                )
            }
            None if !self.scored.game.is_optimal()
                && self.scored.solved().terms().pledge().is_some() =>
            {
                keys.bind(Key::Enter, "pledge again", |verdict, cx| {
                    pledge::ask(&verdict.scored.solved().level, cx, Self::pledge)
                })
                .footer();
                keys.bind('n', "next level", |verdict, cx| verdict.scored.next(cx))
                    .briefly("next")
                    .across("replay", Self::step)
                    .footer()
            }
            None => {
                keys.bind(Key::Enter, "next level", |verdict, cx| {
                    verdict.scored.next(cx)
                })
                .briefly("next");
                keys.bind('n', "", |verdict, cx| verdict.scored.next(cx))
                    .across("replay", Self::step)
                    .footer()
            }
        };
        keys.more(Dir::Down);
        if self.scored.kind().profile().rival.is_some() {
            keys.bind('b', "play another opponent", |verdict, cx| {
                verdict.retry(
                    |game| {
                        game.change_seats();
                        true
                    },
                    cx,
                )
            });
        }
        PlayScreen::study_keys(&mut keys, &self.scored, |verdict, _| {
            verdict.scored.clone().aided()
        });
        keys.bind('v', "show the values", |verdict, _| {
            verdict.overlay.values ^= true
        })
        .briefly("values");
        keys.bind('o', "show the solution", |verdict, cx| {
            verdict.overlay.toggle(verdict.scored.solved(), cx)
        })
        .briefly("solution");
        keys.bind('r', "restart", |verdict, cx| {
            verdict.retry(|game| game.history.seek(0), cx)
        })
        .footer();
        keys.bind('u', "undo", |verdict, cx| verdict.retry(Game::undo, cx));
        keys.bind(Key::Home, "", |verdict, _| {
            verdict.cursor = Some(1).filter(|_| verdict.scored.game.history.played() > 0)
        });
        keys.bind(Key::End, "", |verdict, _| verdict.cursor = None);
        Viewport::zoom_keys(&mut keys, ['+'.into(), '-'.into()], |verdict| {
            &mut verdict.scored.view
        });
        keys.done()
    }

    fn about(&self) -> &str {
        self.scored.kind().profile().rules
    }

    fn caption(&self, _: &Context) -> &str {
        &self.sharing
    }

    fn draw(&mut self, page: &mut Page, area: Rect, cx: &Context) {
        let (solved, (top, body)) = (self.scored.solved().clone(), cut_rows(area, 1));
        let lesson = &solved.level.lesson;
        // A fall must be told, and only this row is sure to have room for it.
        let fits_above = !lesson.is_empty()
            && width(lesson) <= top.width
            && !self.scored.game.summary().is_fall();
        match fits_above {
            true => page.write_centred(top, lesson, Tone::Gold),
            false => page.write_centred(
                top,
                &solved.level.kind.ending(&solved, self.scored.game.now()),
                Tone::Text,
            ),
        }
        let (board, panel) = self.scored.view.split(body, 25);
        self.paint(
            page,
            board,
            Some((panel, if fits_above { "" } else { lesson })),
            cx,
        );
    }

    fn draw_board(&mut self, page: &mut Page, area: Rect, cx: &Context) {
        self.paint(page, area, None, cx);
    }

    fn hurry(&mut self, _: &mut Context) {
        self.overlay.hurry();
    }

    fn point(&mut self, gesture: Gesture, target: Target, _: &mut Context) {
        match (gesture, target) {
            (Gesture::Press, Target::Cell(pos)) => {
                self.cursor = self
                    .scored
                    .game
                    .history
                    .run()
                    .iter()
                    .position(|state| state.at == pos)
                    .filter(|&moves| moves > 0)
            }
            _ => self.scored.view.point(gesture, target),
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        self.overlay.tick(cx)
    }
}
