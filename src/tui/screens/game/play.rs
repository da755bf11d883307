//! A game in progress: what the player's commands do to it, and what they cost.

use std::time::Duration;

use super::{
    common,
    moves::{self, LiveGame},
    play_panel::PlayPanel,
};
use crate::{
    engine::{
        play::{Game, Hint, HintLevel, Seats},
        puzzle::{Level, Side},
        scene::{Mark, Scene},
    },
    modes::ScoredGame,
    store::BoardEvent,
    tui::{
        context::{Context, Destination, FinishedGame, Topic},
        input::{Command, Gesture, Offer, Target},
        screens::{board::Activity, terms},
        widgets::{Column, Minimap, Overlay},
    },
};

/// Long enough to see two moves as two.
const THINKING: Duration = Duration::from_millis(400);

/// The board, with the token on it for the player to move.
pub struct Playing {
    live: LiveGame,
    overlay: Overlay,
    hint: Option<Hint>,
    /// Trying the rival's replies against the strategy; it counts for nothing.
    is_exploring: bool,
    /// Whether the game has changed in a way that Continue does not know of yet.
    needs_saving: bool,
}

impl Playing {
    pub fn new(scored: ScoredGame) -> Self {
        Self {
            live: LiveGame::new(scored, THINKING),
            overlay: Overlay::default(),
            hint: None,
            is_exploring: false,
            needs_saving: false,
        }
    }

    /// For a game that has just been restarted on other terms.
    pub fn after_new_terms(scored: ScoredGame) -> Self {
        Self {
            needs_saving: true,
            ..Self::new(scored)
        }
    }

    /// The same board from the start, with the player as the rival and the strategy shown.
    pub fn exploring(mut scored: ScoredGame) -> Self {
        let game = &mut scored.game;
        game.aided = true;
        game.seats = Seats::PerfectHero;
        game.start_over();
        Self {
            overlay: Overlay::with_solution(),
            is_exploring: true,
            ..Self::new(scored)
        }
    }

    fn game(&self) -> &Game {
        &self.live.scored.game
    }

    fn game_mut(&mut self) -> &mut Game {
        &mut self.live.scored.game
    }

    fn panel(&self) -> PlayPanel<'_> {
        PlayPanel {
            scored: &self.live.scored,
            overlay: self.overlay,
            hint: self.hint.as_ref(),
            is_exploring: self.is_exploring,
        }
    }
}

impl Activity for Playing {
    fn title(&self) -> String {
        self.live.scored.label()
    }

    fn level(&self) -> &Level {
        self.live.scored.level()
    }

    fn corner(&self, cx: &Context) -> String {
        self.live.scored.standing(&cx.progress).label
    }

    fn clock(&mut self) -> Option<&mut Duration> {
        Some(&mut self.live.scored.time)
    }

    fn offers(&self) -> Vec<Offer> {
        let mut offers = self.live.offers();
        if self.is_exploring {
            offers.extend(offers_while_exploring(self.game()));
        } else {
            offers.extend(offers_while_playing(&self.live.scored));
        }
        offers.extend(self.overlay.branches_offer(&self.game().solved));
        offers
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        if self.live.run(command, cx) {
            return self.changed(cx);
        }
        match command {
            Command::Undo | Command::Accept => self.undo(cx),
            Command::Redo => self.redo(cx),
            Command::Restart => self.restart(cx),
            Command::Pencil => cx.replace(Destination::Pencil(Box::new(self.live.scored.clone()))),
            Command::Tip => self.give_tip(cx),
            Command::Solution => {
                self.take_help(cx);
                self.overlay.toggle_solution(self.live.scored.solved(), cx);
            }
            Command::Values => {
                self.take_help(cx);
                self.overlay.toggle_values();
            }
            Command::Branches => self.overlay.toggle_branches(),
            Command::NextLevel if self.live.scored.is_at_stake() => cx.confirm_skip(),
            Command::NextLevel => common::go_on(&self.live.scored, cx),
            Command::TypeTerms | Command::NextTerms => self.change_terms(cx),
            Command::ChangeOpponent => self.change_opponent(cx),
            Command::TryReplies | Command::WatchMethod | Command::Edit => {
                self.take_help(cx);
                common::study(command, &self.live.scored, cx);
            }
            _ => {}
        }
    }

    fn answer(&mut self, topic: Topic, text: &str, cx: &mut Context) {
        if topic == Topic::SkipRatedBoard {
            self.skip_rated_board(cx);
        } else if let Some(terms) = terms::typed(self.game().kind(), text, cx) {
            common::restart_on(terms, self.live.scored.clone(), cx);
        }
    }

    fn caption(&self, _: &Context) -> String {
        self.panel().choices().unwrap_or_default()
    }

    fn draw_heading(&self, top: &mut Column) {
        moves::draw_aim(top, self.game());
    }

    fn scene(&self, cx: &Context) -> Scene<'_> {
        let game = self.game();
        let mut scene = self
            .live
            .add_to(self.overlay.scene(&game.solved, cx.now), cx.now);
        if let Some(hint) = &self.hint
            && let Some(cell) = hint.cell
        {
            let mark = hint.dir(game.now().at).map_or(Mark::Look, Mark::Advice);
            scene.marks.insert(cell, mark);
        }
        scene
    }

    fn draw_panel(&self, panel: &mut Column, minimap: Minimap, _: &Context) {
        self.panel().draw(panel, minimap);
    }

    fn skip_animation(&mut self, cx: &mut Context) {
        self.overlay.skip_animation();
        if self.live.skip_animation(cx) {
            self.changed(cx);
        }
    }

    fn click(&mut self, gesture: Gesture, target: Target, cx: &mut Context) {
        if self.live.click(gesture, target, cx) {
            self.changed(cx);
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        self.read_record(cx);
        // A board can be over before its first move.
        if self.live.reply_if_due(cx) || self.needs_saving || self.game().is_over() {
            self.changed(cx);
        }

        // Having seen the computer play the hero is help, should the player take that seat back.
        let shows_heros_move = self
            .game()
            .computer_move()
            .is_some_and(|reply| reply.side == Side::Hero);
        if shows_heros_move && !self.game().is_over() && !self.game().aided {
            self.take_help(cx);
        }

        let overlay_wake = self.overlay.tick(cx.now);
        overlay_wake.into_iter().chain(self.live.wake(cx.now)).min()
    }
}

impl Playing {
    /// Saves the game as it now stands, or goes to its result.
    fn changed(&mut self, cx: &mut Context) {
        self.hint = None;

        self.needs_saving = false;
        if self.is_exploring {
            return;
        }
        if self.live.scored.has_just_begun() {
            self.record(BoardEvent::Began, cx);
        }
        if self.game().is_over() {
            self.finish(cx);
        } else {
            cx.save(self.live.scored.keep());
        }
    }

    fn finish(&mut self, cx: &mut Context) {
        let review = self.game().review();
        let counted = self.live.scored.finish(&review, &cx.progress, cx.today);
        let rating = cx.save_and_rate(self.game().kind(), counted.saves);
        let finished = FinishedGame {
            scored: self.live.scored.clone(),
            review,
            note: counted.note.or(rating),
            shows_values: self.overlay.shows_values,
        };
        if self.live.scored.is_miss() && !cx.settings.reveal && !self.overlay.shows_solution {
            cx.replace(Destination::Miss(Box::new(finished)));
        } else {
            cx.replace(Destination::Result(Box::new(finished)));
        }
    }

    /// Help that was given elsewhere counts here too, and the player is told so.
    fn read_record(&mut self, cx: &mut Context) {
        let was_aided = self.game().aided;
        self.live.scored.read_record(&cx.progress, cx.today);
        if self.game().aided && !was_aided && self.game().counts() {
            cx.tell_of_earlier_help(&self.live.scored.board);
        }
    }

    /// Adds to the board's record, and says so if that has cost a rating.
    fn record(&mut self, event: BoardEvent, cx: &mut Context) {
        let scored = &mut self.live.scored;
        if event != BoardEvent::Helped && !scored.is_first_try() {
            return;
        }
        let save = scored.on_board(event, cx.today);
        if let Some(rating) = cx.save_and_rate(scored.kind(), [save]) {
            cx.say(format!(
                "That is a miss. {rating}. You can still finish the board."
            ));
        }
        scored.read_record(&cx.progress, cx.today);
    }

    fn take_help(&mut self, cx: &mut Context) {
        let was_aided = self.game().aided;
        let was_at_stake = self.live.scored.is_at_stake();
        self.record(BoardEvent::Helped, cx);
        if was_aided {
            return;
        }
        if self.game().counts() && !was_at_stake {
            cx.say("With help, this board earns two stars at most for three days.");
        }
        self.changed(cx);
    }

    fn undo(&mut self, cx: &mut Context) {
        if !self.game_mut().undo() {
            return cx.say("There is nothing to undo.");
        }
        self.record(BoardEvent::Undid, cx);
        self.changed(cx);
    }

    fn restart(&mut self, cx: &mut Context) {
        if self.game().has_begun() {
            self.record(BoardEvent::GaveUp, cx);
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
        if self.live.scored.is_at_stake() {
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
            common::restart_on(terms, self.live.scored.clone(), cx);
        }
    }

    fn change_opponent(&mut self, cx: &mut Context) {
        if !self.is_too_late_for("opponent", cx) {
            self.game_mut().change_seats();
            self.changed(cx);
        }
    }

    fn skip_rated_board(&mut self, cx: &mut Context) {
        let saves = self.live.scored.give_up(cx.today);
        cx.skip_rated_board(self.game().kind(), saves);
        common::go_on(&self.live.scored, cx);
    }
}

fn offers_while_playing(scored: &ScoredGame) -> Vec<Offer> {
    let profile = scored.kind().profile();
    let mut extras = undoing();
    extras.extend([
        Offer::new(Command::Tip, "get a tip").in_footer_as("tip"),
        Offer::command_list(Command::ListCommands),
        Offer::new(Command::Solution, "show the solution").in_footer_as("solution"),
        Offer::new(Command::NextLevel, "next level").in_footer_as("next"),
        Offer::new(Command::Pencil, "pencil notes in cells").in_footer_as("pencil"),
    ]);
    if let Some(choice) = profile.terms {
        let description = format!("change the {}", choice.name);
        extras.push(Offer::new(common::terms_command(choice), description));
    }
    if profile.rival.is_some() {
        extras.push(Offer::new(Command::ChangeOpponent, "change the opponent"));
    }
    extras.extend(common::study_offers(&scored.game));
    extras.extend(Overlay::values_offer(scored.kind()));
    common::extras(scored, extras)
}

/// While the player tries the rival's replies against the strategy.
fn offers_while_exploring(game: &Game) -> Vec<Offer> {
    let enter = if game.is_over() {
        Offer::new(Command::Accept, "try another reply").in_footer()
    } else {
        Offer::command_list(Command::ListCommands)
    };
    let mut offers = vec![enter];
    offers.extend(undoing());
    offers.extend(Overlay::values_offer(game.kind()));
    offers
}

fn undoing() -> Vec<Offer> {
    vec![
        Offer::new(Command::Undo, "undo").in_footer(),
        Offer::new(Command::Redo, "redo"),
        Offer::new(Command::Restart, "restart"),
    ]
}
