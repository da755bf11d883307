//! What the player's commands do to a game, and what they cost.

use super::PlayScreen;
use crate::{
    engine::play::{Hint, HintLevel},
    format::words::capitalised,
    grid::{Dir, Pos},
    tui::{
        context::{Context, Destination, FinishedGame},
        input::Command,
        screens::{game::common, terms},
    },
};

impl PlayScreen {
    /// Saves the game as it now stands, or goes to its result.
    pub(super) fn changed(&mut self, cx: &mut Context) {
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

    pub(super) fn take_help(&mut self, cx: &mut Context) {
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
    pub(super) fn walk(&mut self, dir: Dir, goes_on: impl Fn(Pos) -> bool, cx: &mut Context) {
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
        self.motion = common::last_move_motion(self.game(), cx);
        self.changed(cx);
    }

    /// Walks on for as long as that costs nothing.
    pub(super) fn run_while_free(&mut self, dir: Dir, cx: &mut Context) {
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

    pub(super) fn undo(&mut self, cx: &mut Context) {
        self.motion.skip();
        let is_free = self.shown.scored.has_free_undo();
        if !self.shown.scored.undo() {
            return cx.say("There is nothing to undo.");
        }
        if !is_free && self.shown.scored.is_at_stake() {
            self.forfeit(cx);
        }
        self.changed(cx);
    }

    pub(super) fn restart(&mut self, cx: &mut Context) {
        if self.game().has_begun() && self.shown.scored.is_at_stake() {
            self.forfeit(cx);
        }
        self.game_mut().history.seek(0);
        self.changed(cx);
    }

    pub(super) fn redo(&mut self, cx: &mut Context) {
        if self.game_mut().redo() {
            self.changed(cx)
        } else {
            cx.say("There is nothing to redo.")
        }
    }

    pub(super) fn give_tip(&mut self, cx: &mut Context) {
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

    pub(super) fn change_terms(&mut self, cx: &mut Context) {
        let solved = &self.game().solved;
        if let Some(choice) = solved.kind().profile().terms
            && !self.is_too_late_for(choice.name, cx)
            && let Some(terms) = terms::change(solved.kind(), solved.terms(), cx)
        {
            common::restart_on(terms, self.shown.clone(), cx);
        }
    }

    pub(super) fn change_opponent(&mut self, cx: &mut Context) {
        if !self.is_too_late_for("opponent", cx) {
            self.game_mut().change_seats();
            self.changed(cx);
        }
    }

    pub(super) fn let_computer_move(&mut self, cx: &mut Context) {
        self.game_mut().reply(&mut cx.random);
        self.motion = common::last_move_motion(self.game(), cx);
        self.changed(cx);
    }

    pub(super) fn skip_level(&mut self, cx: &mut Context) {
        let counted = self.shown.scored.skip(&cx.progress, cx.today);
        cx.save(counted.saves);
        if let Some(rating) = counted.note {
            cx.say(format!("Skipping that board was a miss. {rating}."));
        }
        common::go_on(&self.shown.scored, cx);
    }
}
