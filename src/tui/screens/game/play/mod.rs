//! A game in progress.

mod actions;
mod offers;
mod panel;

use std::time::Duration;

use ratatui::layout::Rect;

use super::common;
use crate::{
    engine::{
        play::{Game, Hint, Seats},
        puzzle::Side,
        scene::{Mark, Scene},
    },
    format::words::clock,
    grid::Dir,
    render::Tone,
    tui::{
        area::cut_rows,
        context::{Context, Destination, GameInView, Topic},
        input::{Command, Gesture, Offer, Target},
        screens::{Screen, moves, terms},
        widgets::{Animation, Column, Overlay, Page, Viewport},
    },
};
use panel::PlayPanel;

/// Long enough to see two moves as two.
const THINKING: Duration = Duration::from_millis(400);

/// The board, with the token on it for the player to move.
pub struct PlayScreen {
    shown: GameInView,
    overlay: Overlay,
    /// Of the last move.
    motion: Animation,
    hint: Option<Hint>,
    /// Trying the rival's replies against the strategy; it counts for nothing.
    is_exploring: bool,
    /// When the computer makes its move.
    reply_due: Option<Duration>,
    /// Whether the game has changed in a way that Continue does not know of yet.
    needs_saving: bool,
}

impl PlayScreen {
    pub fn new(shown: GameInView) -> Self {
        Self {
            shown,
            overlay: Overlay::default(),
            motion: Animation::default(),
            hint: None,
            is_exploring: false,
            reply_due: None,
            needs_saving: false,
        }
    }

    /// For a game that has just been restarted on other terms.
    pub fn after_new_terms(shown: GameInView) -> Self {
        Self {
            needs_saving: true,
            ..Self::new(shown)
        }
    }

    /// The same board from the start, with the player as the rival and the strategy shown.
    pub fn exploring(mut shown: GameInView) -> Self {
        let game = &mut shown.scored.game;
        game.aided = true;
        game.seats = Seats::PerfectHero;
        game.start_over();
        Self {
            overlay: Overlay::with_solution(),
            is_exploring: true,
            ..Self::new(shown)
        }
    }

    fn game(&self) -> &Game {
        &self.shown.scored.game
    }

    fn game_mut(&mut self) -> &mut Game {
        &mut self.shown.scored.game
    }

    fn panel(&self) -> PlayPanel<'_> {
        PlayPanel {
            shown: &self.shown,
            overlay: self.overlay,
            hint: self.hint.as_ref(),
            is_exploring: self.is_exploring,
        }
    }

    fn scene(&self, cx: &Context) -> Scene<'_> {
        let game = self.game();
        let at = game.now().at;
        let mut scene = moves::with_moves(self.overlay.scene(&game.solved, cx.now), game);
        if let Some(hint) = &self.hint
            && let Some(cell) = hint.cell
        {
            scene
                .marks
                .insert(cell, hint.dir(at).map_or(Mark::Look, Mark::Advice));
        }
        scene.in_motion(self.motion.progress(cx.now))
    }
}

impl Screen for PlayScreen {
    fn title(&self) -> String {
        self.shown.scored.label()
    }

    fn corner(&self, cx: &Context) -> String {
        let scored = &self.shown.scored;
        let mut parts = Vec::new();
        if cx.settings.clock {
            parts.push(clock(scored.time.as_millis() as u64));
        }
        parts.push(scored.standing(&cx.progress).label);
        parts.join("  ").trim_end().into()
    }

    fn offers(&self) -> Vec<Offer> {
        let mut offers = self.shown.view.pan_offers();
        if self.is_exploring {
            offers.extend(offers::while_exploring(self.game()));
        } else {
            offers.extend(offers::while_playing(&self.shown.scored));
        }
        offers.extend(self.overlay.branches_offer(&self.game().solved));
        offers
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        if self.shown.view.run(command) {
            return;
        }
        match command {
            Command::Move(dir) => self.walk(dir, |_| false, cx),
            Command::Run(dir) => self.run_while_free(dir, cx),
            Command::Undo | Command::Accept => self.undo(cx),
            Command::Redo => self.redo(cx),
            Command::Restart => self.restart(cx),
            Command::Pencil => cx.replace(Destination::Pencil(Box::new(self.shown.clone()))),
            Command::Tip => self.give_tip(cx),
            Command::Solution => {
                self.take_help(cx);
                self.overlay.toggle_solution(self.shown.scored.solved(), cx);
            }
            Command::Values => {
                self.take_help(cx);
                self.overlay.toggle_values();
            }
            Command::Branches => self.overlay.toggle_branches(),
            Command::NextLevel => self.skip_level(cx),
            Command::TypeTerms | Command::NextTerms => self.change_terms(cx),
            Command::ChangeOpponent => self.change_opponent(cx),
            Command::TryReplies | Command::WatchMethod | Command::Edit => {
                self.take_help(cx);
                common::study(command, &self.shown, cx);
            }
            _ => {}
        }
    }

    fn answer(&mut self, _: Topic, text: &str, cx: &mut Context) {
        if let Some(terms) = terms::typed(self.game().kind(), text, cx) {
            common::restart_on(terms, self.shown.clone(), cx);
        }
    }

    fn about(&self) -> &str {
        self.game().kind().profile().rules
    }

    fn caption(&self, _: &Context) -> String {
        self.panel().choices().unwrap_or_default()
    }

    fn draw(&self, page: &mut Page, area: Rect, cx: &Context) {
        let GameInView { scored, view } = &self.shown;
        let (top, body) = cut_rows(area, 1);
        page.write_centred(top, &scored.kind().aim(scored.solved()), Tone::Text);
        let (board, side) = view.split(body, Viewport::PANEL_WIDTH);
        let scene = self.scene(cx);
        view.draw(page, board, &scene, self.game().now().at);
        self.panel().draw(&mut Column::new(page, side), &scene);
    }

    fn draw_board(&self, page: &mut Page, area: Rect, cx: &Context) {
        self.shown
            .view
            .draw(page, area, &self.scene(cx), self.game().now().at);
    }

    /// The computer moves first, so that a key typed ahead is the player's next move.
    fn skip_animation(&mut self, cx: &mut Context) {
        self.overlay.skip_animation();
        self.motion.skip();
        if self.game().awaits_computer() {
            self.let_computer_move(cx);
        }
    }

    fn point(&mut self, gesture: Gesture, target: Target, cx: &mut Context) {
        let (Gesture::Press, Target::Cell(to)) = (gesture, target) else {
            return self.shown.view.point(gesture, target);
        };
        match Dir::between(self.game().now().at, to) {
            Some(dir) => {
                let is_not_past_it = |next| Dir::between(to, next) != Some(dir);
                self.walk(dir, is_not_past_it, cx);
            }
            None => cx.say("Click a cell in the same row or column."),
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        let time = self.shown.scored.time.saturating_add(cx.passed);
        self.shown.scored.time = time;
        if self.game().awaits_computer() {
            let due = *self
                .reply_due
                .get_or_insert(cx.now + cx.settings.animation.scale(THINKING));
            if due <= cx.now {
                self.let_computer_move(cx);
            }
        } else if self.needs_saving || self.game().is_over() {
            // A board can be over before its first move.
            self.changed(cx);
        }

        // Having seen the computer play the hero is help, should the player take that seat back.
        let shows_heros_move = self
            .game()
            .computer_move()
            .is_some_and(|reply| reply.side == Side::Hero);
        if shows_heros_move && !self.game().is_over() {
            self.take_help(cx);
        }

        let reply = self.reply_due.map(|due| due.saturating_sub(cx.now));
        let next_second =
            Duration::from_secs(time.as_secs().saturating_add(1)).saturating_sub(time);
        let waits = [
            reply,
            self.overlay.tick(cx.now),
            self.motion.next_frame(cx.now),
            cx.settings.clock.then_some(next_second),
        ];
        waits.into_iter().flatten().min()
    }
}
