//! A game in progress.

use std::time::Duration;

use ratatui::layout::Rect;

use super::{common, play_panel::PlayPanel};
use crate::{
    engine::{Game, Hint, HintLevel, Mark, Scene, Seats, Side},
    format::words::{capitalised, clock},
    grid::{Dir, Pos},
    render::Tone,
    tui::{
        area::cut_rows,
        command::Command,
        context::Context,
        destination::{Destination, FinishedGame, GameInView},
        offer::Offer,
        page::Page,
        pointer::{Gesture, Target},
        request::Topic,
        screen::Screen,
        screens::{moves, terms},
        widgets::{Column, Overlay, Viewport},
    },
};

/// Long enough to see two moves as two.
const THINKING: Duration = Duration::from_millis(400);

/// The board, with the token on it for the player to move.
pub struct PlayScreen {
    shown: GameInView,
    overlay: Overlay,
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

    /// Saves the game as it now stands, or goes to its result.
    fn changed(&mut self, cx: &mut Context) {
        self.hint = None;
        self.reply_due = None;
        self.needs_saving = false;
        if self.is_exploring {
            return;
        }
        if self.game().is_over() {
            self.finish(cx);
        } else {
            cx.save(self.shown.scored.keep());
        }
    }

    fn finish(&mut self, cx: &mut Context) {
        let review = self.game().review();
        let counted = self.shown.scored.finish(&review, &cx.progress, cx.today);
        cx.save(counted.saves);
        let finished = FinishedGame {
            game: self.shown.clone(),
            review,
            note: counted.note,
            shows_values: self.overlay.shows_values,
        };
        let is_miss = self.shown.scored.plays_for_par() && !self.game().is_optimal();
        if is_miss && !cx.settings.reveal && !self.overlay.shows_solution {
            cx.replace(Destination::Miss(Box::new(finished)));
        } else {
            common::show_result(finished, cx);
        }
    }

    fn take_help(&mut self, cx: &mut Context) {
        if self.game().aided {
            return;
        }
        if self.shown.scored.is_at_stake() {
            self.forfeit(cx);
        } else if self.game().counts() {
            cx.say("With help, this game can earn two stars at most.");
        }
        self.game_mut().aided = true;
        cx.save(self.shown.scored.help_saves());
        self.changed(cx);
    }

    /// Counts a rated game as a miss.
    fn forfeit(&mut self, cx: &mut Context) {
        let counted = self.shown.scored.forfeit(&cx.progress, cx.today);
        cx.save(counted.saves);
        self.game_mut().aided = true;
        let rating = counted.note.unwrap_or_default();
        cx.say(format!(
            "That is a miss. {rating}. You can still finish the board."
        ));
    }

    /// Moves once, and then on for as long as the turn is the player's and `goes_on` says of the
    /// next cell.
    fn walk(&mut self, dir: Dir, goes_on: impl Fn(Pos) -> bool, cx: &mut Context) {
        let game = self.game_mut();
        let side = game.mover();
        if let Err(illegal) = game.play(dir) {
            return cx.say(format!("{}.", capitalised(illegal)));
        }
        while game.mover() == side
            && let Ok(after) = game.solved.step(game.now(), dir)
            && goes_on(after.at)
        {
            game.history.push(after);
        }
        self.changed(cx);
    }

    /// Walks on for as long as that costs nothing.
    fn run_while_free(&mut self, dir: Dir, cx: &mut Context) {
        let solved = self.game().solved.clone();
        let is_free = |pos| Some(solved.board()[pos]) == solved.kind().profile().free_cell;
        match solved.step(self.game().now(), dir) {
            Ok(after) if !is_free(after.at) => {
                let modifier = Command::Run(dir).modifier();
                cx.say(format!(
                    "A run stops before a cell that counts. Step onto it without {modifier}."
                ));
            }
            _ => self.walk(dir, is_free, cx),
        }
    }

    fn undo(&mut self, cx: &mut Context) {
        let is_free = self.shown.scored.has_free_undo();
        if !self.shown.scored.undo() {
            return cx.say("There is nothing to undo.");
        }
        if !is_free && self.shown.scored.is_at_stake() {
            self.forfeit(cx);
        }
        self.changed(cx);
    }

    fn restart(&mut self, cx: &mut Context) {
        if self.game().has_begun() && self.shown.scored.is_at_stake() {
            self.forfeit(cx);
        }
        self.game_mut().history.seek(0);
        self.changed(cx);
    }

    fn redo(&mut self, cx: &mut Context) {
        if self.game_mut().redo() {
            self.changed(cx)
        } else {
            cx.say("There is nothing to redo.")
        }
    }

    fn give_tip(&mut self, cx: &mut Context) {
        let level = HintLevel::after(self.hint.as_ref().map(|hint| hint.level));
        self.take_help(cx);
        self.hint = Hint::new(self.game(), level);
    }

    /// Whether it is too late to change something, in which case the player is told.
    fn is_too_late_for(&self, what: &str, cx: &mut Context) -> bool {
        if self.shown.scored.is_at_stake() {
            cx.say(format!("The {what} of a rated board cannot be changed."));
            return true;
        }
        let has_begun = self.game().has_begun();
        if has_begun {
            cx.say(format!(
                "The {what} is set before the first move; {} restarts.",
                Command::Restart
            ));
        }
        has_begun
    }

    fn change_terms(&mut self, cx: &mut Context) {
        let solved = &self.game().solved;
        if let Some(choice) = solved.kind().profile().terms
            && !self.is_too_late_for(choice.name, cx)
            && let Some(terms) = terms::change(solved.kind(), solved.terms(), cx)
        {
            common::restart_on(terms, self.shown.clone(), cx);
        }
    }

    fn change_opponent(&mut self, cx: &mut Context) {
        if !self.is_too_late_for("opponent", cx) {
            self.game_mut().change_seats();
            self.changed(cx);
        }
    }

    fn let_computer_move(&mut self, cx: &mut Context) {
        self.game_mut().reply(&mut cx.dice);
        self.changed(cx);
    }

    fn move_offers(&self) -> Vec<Offer> {
        let kind = self.game().kind();
        let mut offers = moves::step_offers(kind);
        if kind.profile().free_cell.is_some() {
            let arrows = Offer::arrows("").keys;
            let keys = format!("{}{arrows}", Command::Run(Dir::Right).modifier());
            let runs = Dir::ALL.iter().copied().map(Command::Run);
            offers.push(Offer::group(runs, "run while it is free").written_as(keys));
        }
        offers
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
        scene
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
        parts.extend(scored.standing(&cx.progress, cx.today));
        parts.join("  ")
    }

    fn offers(&self) -> Vec<Offer> {
        let profile = self.game().kind().profile();
        let mut offers = self.shown.view.pan_offers();
        offers.extend(self.move_offers());
        offers.push(Offer::new(Command::Undo, "undo").in_footer());
        offers.push(Offer::new(Command::Redo, "redo"));
        offers.push(Offer::new(Command::Restart, "restart"));
        if !self.is_exploring {
            offers.push(Offer::new(Command::Tip, "get a tip").in_footer_as("tip"));
            offers.push(Offer::command_list(Command::ListCommands));
            offers
                .push(Offer::new(Command::Solution, "show the solution").in_footer_as("solution"));
            offers.push(Offer::new(Command::NextLevel, "next level").in_footer_as("next"));
            offers
                .push(Offer::new(Command::Pencil, "pencil notes in cells").in_footer_as("pencil"));
            if let Some(choice) = profile.terms {
                offers.push(Offer::new(
                    common::terms_command(choice),
                    format!("change the {}", choice.name),
                ));
            }
            if profile.rival.is_some() {
                offers.push(Offer::new(Command::ChangeOpponent, "change the opponent"));
            }
            offers.extend(common::study_offers(self.game()));
        }
        offers.push(Offer::new(Command::Values, "show the values"));
        offers.extend(Viewport::zoom_offers());
        offers
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        if self.shown.view.run(command) {
            return;
        }
        match command {
            Command::Move(dir) => self.walk(dir, |_| false, cx),
            Command::Run(dir) => self.run_while_free(dir, cx),
            Command::Undo => self.undo(cx),
            Command::Redo => self.redo(cx),
            Command::Restart => self.restart(cx),
            Command::Pencil => cx.replace(Destination::Pencil(Box::new(self.shown.clone()))),
            Command::Tip => self.give_tip(cx),
            Command::Solution => {
                self.take_help(cx);
                self.overlay.toggle_solution(
                    self.shown.scored.solved(),
                    cx.now,
                    cx.settings.animation,
                );
            }
            Command::Values => {
                self.take_help(cx);
                self.overlay.toggle_values();
            }
            Command::NextLevel => {
                let counted = self.shown.scored.skip(&cx.progress, cx.today);
                cx.save(counted.saves);
                if let Some(rating) = counted.note {
                    cx.say(format!("Skipping that board was a miss. {rating}."));
                }
                common::go_on(&self.shown.scored, cx);
            }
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

    fn draw(&self, page: &mut Page, area: Rect, cx: &Context) {
        let GameInView { scored, view } = &self.shown;
        let (top, body) = cut_rows(area, 1);
        page.write_centred(top, &scored.kind().aim(scored.solved()), Tone::Text);
        let (board, side) = view.split(body, Viewport::PANEL_WIDTH);
        let scene = self.scene(cx);
        view.draw(page, board, &scene, self.game().now().at);
        let panel = PlayPanel {
            shown: &self.shown,
            overlay: self.overlay,
            hint: self.hint.as_ref(),
            is_exploring: self.is_exploring,
        };
        panel.draw(&mut Column::new(page, side), &scene);
    }

    fn draw_board(&self, page: &mut Page, area: Rect, cx: &Context) {
        self.shown
            .view
            .draw(page, area, &self.scene(cx), self.game().now().at);
    }

    /// The computer moves first, so that a key typed ahead is the player's next move.
    fn skip_animation(&mut self, cx: &mut Context) {
        self.overlay.skip_animation();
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
            cx.settings.clock.then_some(next_second),
        ];
        waits.into_iter().flatten().min()
    }
}
