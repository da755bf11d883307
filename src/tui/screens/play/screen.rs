//! A game in progress.

use std::time::Duration;

use ratatui::layout::Rect;

use super::{ScoredGame, result::ResultScreen};
use crate::{
    engine::{Game, Hint, HintLevel, History, Mark, Scene, Seats, Side, Terms},
    format::words::{capitalised, clock},
    grid::{Dir, Pos},
    render::Tone,
    store::Origin,
    tui::{
        context::{Context, Place},
        input::{Gesture, Key},
        keys::{Binding, Keys},
        page::{Page, Target, cut_rows},
        screen::Screen,
        screens::{demo::DemoScreen, editor::Editor, pledge},
        widgets::{Column, Overlay, Viewport},
    },
};

/// Long enough to see two moves as two.
const THINKING: Duration = Duration::from_millis(400);

pub struct PlayScreen {
    pub(super) scored: ScoredGame,
    pub(super) overlay: Overlay,
    pub(super) hint: Option<Hint>,
    /// Trying the rival's replies against the strategy; it counts for nothing.
    pub(super) is_exploring: bool,
    reply_due: Option<Duration>,
}

impl PlayScreen {
    pub fn new(scored: ScoredGame) -> Self {
        Self {
            scored,
            overlay: Overlay::default(),
            hint: None,
            is_exploring: false,
            reply_due: None,
        }
    }

    /// Keys that a game and its result share. `sit` gives the sitting, marked as aided.
    pub(super) fn study_keys<S: Screen>(
        keys: &mut Keys<S>,
        scored: &ScoredGame,
        sit: fn(&mut S, &mut Context) -> ScoredGame,
    ) {
        if scored.kind().profile().rival.is_some() && !scored.solved().is_hopeless() {
            keys.bind(
                'x',
                format!("try {}'s replies", scored.solved().player(Side::Rival)),
                move |screen, cx| {
                    let mut play = Self {
                        is_exploring: true,
                        ..Self::new(sit(screen, cx))
                    };
                    (play.overlay.solution, play.scored.game.seats) = (true, Seats::PerfectHero);
                    play.scored.game.history = History::new(play.scored.solved());
                    cx.push(play);
                },
            );
        }
        keys.bind('m', "watch it being solved", move |screen, cx| {
            DemoScreen::open(
                sit(screen, cx).solved().level.clone(),
                Vec::new(),
                Place::Above,
                cx,
            )
        })
        .briefly("method");
        keys.bind('e', "edit this board", move |screen, cx| {
            let level = sit(screen, cx).solved().level.clone();
            cx.push(Editor::new(level, None));
        });
    }

    fn changed(&mut self, cx: &mut Context) {
        (self.hint, self.reply_due) = (None, None);
        if !self.is_exploring {
            self.scored.keep(cx);
        }
    }

    fn aid(&mut self, cx: &mut Context) {
        if !std::mem::replace(&mut self.scored.game.aided, true) {
            cx.say("With help, this game can earn two stars at most.");
            self.changed(cx);
        }
    }

    /// Moves once, and then on for as long as `goes_on` says of the next cell.
    fn walk(&mut self, dir: Dir, goes_on: impl Fn(Pos) -> bool, cx: &mut Context) {
        let game = &mut self.scored.game;
        if let Err(cause) = game.play(dir) {
            return cx.say(format!("{}.", capitalised(cause)));
        }
        while !game.solved.level.kind.profile().rival.is_some()
            && game
                .solved
                .step(game.now(), dir)
                .is_ok_and(|after| goes_on(after.at))
            && game.play(dir).is_ok()
        {}
        self.changed(cx);
    }

    fn run(&mut self, dir: Dir, cx: &mut Context) {
        let (board, now) = (
            self.scored.solved().level.board.clone(),
            self.scored.game.now(),
        );
        let is_free = |pos| board[pos].0 == 0;
        match self.scored.solved().step(now, dir) {
            Ok(after) if !is_free(after.at) => {
                cx.say("A run stops before a cell that counts. Step onto it without Shift.")
            }
            _ => self.walk(dir, is_free, cx),
        }
    }

    fn rewind(&mut self, go: fn(&mut Game) -> bool, otherwise: &str, cx: &mut Context) {
        if go(&mut self.scored.game) {
            self.changed(cx)
        } else {
            cx.say(otherwise)
        }
    }

    fn tip(&mut self, cx: &mut Context) {
        let level = HintLevel::after(self.hint.as_ref().map(|hint| hint.level));
        self.aid(cx);
        self.hint = Hint::new(&self.scored.game, level);
    }

    fn set_terms(&mut self, terms: Terms, cx: &mut Context) {
        self.scored.clone().restart_on(terms, cx);
    }

    fn terms_keys(&self, keys: &mut Keys<Self>) {
        let (terms, has_begun) = (
            self.scored.solved().terms(),
            self.scored.game.earlier_turns().next().is_some(),
        );
        let mut offer = |key: char, what: &'static str, act: fn(&mut Self, Terms, &mut Context)| {
            let change = move |play: &mut Self, cx: &mut Context| match has_begun {
                true => cx.say(format!(
                    "The {what} is set before the first move; r restarts."
                )),
                false => act(play, terms, cx),
            };
            keys.bind(key, format!("change the {what}"), change);
        };
        match self
            .scored
            .kind()
            .profile()
            .terms
            .map(|choice| choice.listed())
        {
            None => {}
            Some([]) => offer('p', "pledge", |play, _, cx| {
                pledge::ask(&play.scored.solved().level, cx, Self::set_terms)
            }),
            Some(_) => offer('g', "goal", |play, terms, cx| {
                play.set_terms(
                    play.scored
                        .kind()
                        .profile()
                        .terms
                        .and_then(|choice| choice.after(terms))
                        .unwrap_or(terms),
                    cx,
                )
            }),
        }
        if self.scored.kind().profile().rival.is_some() {
            offer('b', "opponent", |play, _, _| {
                play.scored.game.change_seats();
                (play.hint, play.reply_due) = (None, None);
            });
        }
    }

    /// The computer's move, if it was the last one.
    pub(super) fn reply(&self) -> Option<(Side, Pos, Dir)> {
        let game = &self.scored.game;
        let [before, after] = *game.history.run().last_chunk()?;
        let side = game.solved.mover(before);
        Some((side, before.at, Dir::between(before.at, after.at)?)).filter(|_| !game.is_human(side))
    }

    fn paint(&mut self, page: &mut Page, board: Rect, panel: Option<Rect>, cx: &Context) {
        let (solved, at) = (self.scored.solved().clone(), self.scored.game.now().at);
        // Having seen the computer play the hero is help, should the player take that seat back.
        self.scored.game.aided |= matches!(self.reply(), Some((Side::Hero, ..)));
        let history = &self.scored.game.history;
        let mut scene = self.overlay.over(Scene::new(&solved.level), &solved, cx);
        (scene.token, scene.trail) = (
            Some(at),
            Some(crate::engine::Drawn {
                lines: history.trail(),
                shown: history.played(),
            }),
        );
        scene
            .marks
            .extend(self.reply().map(|(_, from, dir)| (from, Mark::Reply(dir))));
        scene.marks.extend(
            self.hint
                .as_ref()
                .and_then(|hint| Some((hint.cell?, hint.dir(at).map_or(Mark::Look, Mark::Advice)))),
        );
        self.scored.view.draw(page, board, &scene, at);
        if let Some(panel) = panel {
            self.panel(&mut Column::new(page, panel), &scene);
        }
    }
}

impl Screen for PlayScreen {
    fn heading(&self, cx: &Context) -> [String; 2] {
        let record = match (&self.scored.origin, self.scored.stage()) {
            (_, Some(stage)) => Some(cx.progress.tally(stage).stars.to_string()),
            (Origin::Practice { .. }, _) => Some(format!(
                "rating {}",
                cx.progress.record(self.scored.kind()).practice.rating()
            )),
            _ => None,
        };
        let time = cx
            .settings
            .clock
            .then(|| clock(self.scored.time.as_millis() as u64));
        [
            self.scored.label(),
            time.into_iter()
                .chain(record)
                .collect::<Vec<_>>()
                .join("  "),
        ]
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
        let (mut keys, roams) = (
            Keys::<Self>::new(),
            self.scored.kind().profile().dirs == Dir::ALL,
        );
        self.scored
            .view
            .pan_keys(&mut keys, |play| &mut play.scored.view);
        keys.arrows(
            if roams { "←↑↓→" } else { "→↓" },
            "move",
            |play, dir, cx| play.walk(dir, |_| false, cx),
        )
        .footer();
        if roams {
            keys.group(
                "Shift←↑↓→",
                "run while it is free",
                Dir::ALL.iter().map(|&dir| (Key::Shift(dir), dir)),
                Self::run,
            );
        }

        keys.bind('u', "undo", |play, cx| {
            play.rewind(Game::undo, "There is nothing to undo.", cx)
        })
        .footer();
        keys.bind('y', "redo", |play, cx| {
            play.rewind(Game::redo, "There is nothing to redo.", cx)
        });
        keys.bind('r', "restart", |play, cx| {
            play.rewind(|game| game.history.seek(0), "", cx)
        });
        if !self.is_exploring {
            keys.bind('t', "get a tip", Self::tip)
                .briefly("tip")
                .more(Key::Enter);
            keys.bind('o', "show the solution", |play, cx| {
                play.aid(cx);
                play.overlay.toggle(play.scored.solved(), cx);
            });
            keys.briefly("solution")
                .bind('n', "next level", |play, cx| {
                    play.scored.give_up(cx);
                    play.scored.next(cx);
                })
                .briefly("next");
            self.terms_keys(&mut keys);
            Self::study_keys(&mut keys, &self.scored, |play, cx| {
                play.aid(cx);
                play.scored.clone()
            });
        }
        keys.bind('v', "show the values", |play, cx| {
            play.aid(cx);
            play.overlay.values ^= true;
        });
        Viewport::zoom_keys(&mut keys, ['+'.into(), '-'.into()], |play| {
            &mut play.scored.view
        });
        keys.done()
    }

    fn about(&self) -> &str {
        self.scored.kind().profile().rules
    }

    fn draw(&mut self, page: &mut Page, area: Rect, cx: &Context) {
        let (top, body) = cut_rows(area, 1);
        page.write_centred(
            top,
            &self.scored.kind().aim(self.scored.solved()),
            Tone::Text,
        );
        let (board, panel) = self.scored.view.split(body, 25);
        self.paint(page, board, Some(panel), cx);
    }

    fn draw_board(&mut self, page: &mut Page, area: Rect, cx: &Context) {
        self.paint(page, area, None, cx);
    }

    /// The computer moves first, so that a key typed ahead is the player's next move.
    fn hurry(&mut self, cx: &mut Context) {
        self.overlay.hurry();
        if self.scored.game.awaits_computer() {
            self.scored.game.reply(&mut cx.dice);
            self.changed(cx);
        }
    }

    fn point(&mut self, gesture: Gesture, target: Target, cx: &mut Context) {
        let (Gesture::Press, Target::Cell(to)) = (gesture, target) else {
            return self.scored.view.point(gesture, target);
        };
        match Dir::between(self.scored.game.now().at, to) {
            Some(dir) => self.walk(dir, |next| Dir::between(to, next) != Some(dir), cx),
            None => cx.say("Click a cell in the same row or column."),
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        self.scored.time = self.scored.time.saturating_add(cx.passed);
        if self.scored.game.awaits_computer()
            && *self
                .reply_due
                .get_or_insert(cx.now + cx.settings.animation.scale(THINKING))
                <= cx.now
        {
            self.hurry(cx);
        }
        if self.scored.game.is_over() && !self.is_exploring {
            let verdict = ResultScreen::new(self.scored.clone(), self.overlay.values, cx);
            cx.show(Place::Instead, Box::new(verdict));
        }
        let second = cx
            .settings
            .clock
            .then(|| Duration::from_millis(1000 - u64::from(self.scored.time.subsec_millis())));
        [
            self.reply_due.map(|due| due.saturating_sub(cx.now)),
            self.overlay.tick(cx),
            second,
        ]
        .into_iter()
        .flatten()
        .min()
    }
}
