//! A finished game: the solution over the player's trail, and a replay of every move.

mod comparison;
mod next_step;
mod panel;
mod replay;
mod verdict;

use std::time::Duration;

use ratatui::layout::Rect;

use super::{buttons::Button, common, sharing};
use crate::{
    engine::{
        play::Game,
        scene::{Mark, Scene},
    },
    grid::Dir,
    modes::Fall,
    render::Tone,
    tui::{
        area::{cut_rows, width},
        context::{Context, FinishedGame, GameInView, Topic},
        input::{Command, Gesture, Offer, Target},
        screens::{Screen, terms},
        widgets::{Animation, Column, Overlay, Page, Viewport, glimpse},
    },
};
use comparison::Comparison;
use next_step::NextStep;
use panel::ResultPanel;
use replay::Replay;

/// An arrow that follows the last move this closely was still meant for the game.
const OVERSHOOT: Duration = Duration::from_millis(600);

/// The end of a game, and its review.
pub struct ResultScreen {
    finished: FinishedGame,
    overlay: Overlay,
    /// Of the last move shown.
    motion: Animation,
    /// The move that the replay is at. `None` is the summary.
    cursor: Option<usize>,
    /// Until then, the right arrow does not start the replay.
    overshoot_ends: Duration,
    next_step: NextStep,
    button: Button,
    next_code: sharing::NextCode,
    comparison: Option<Comparison>,
    /// Where the route falls on the strength that was wrongly called.
    fall_on_call: Option<Fall>,
}

impl ResultScreen {
    pub fn new(finished: FinishedGame, cx: &Context) -> Self {
        let scored = &finished.game.scored;
        let mut overlay = Overlay::default();
        overlay.toggle_solution(scored.solved(), cx);
        overlay.shows_values = finished.shows_values;
        Self {
            overlay,
            motion: common::last_move_motion(&scored.game, cx),
            cursor: None,
            overshoot_ends: cx.now + OVERSHOOT,
            next_step: NextStep::after(&finished, cx),
            button: Button::default(),
            next_code: sharing::NextCode::default(),
            comparison: Comparison::of(&scored.game),
            fall_on_call: scored.fall_on_call(),
            finished,
        }
    }

    fn game(&self) -> &Game {
        &self.finished.game.scored.game
    }

    fn replay(&self) -> Replay<'_> {
        Replay {
            finished: &self.finished,
            cursor: self.cursor,
        }
    }

    fn step_replay(&mut self, dir: Dir, now: Duration) {
        if dir == Dir::Right && self.cursor.is_none() && now < self.overshoot_ends {
            return;
        }
        self.cursor = self.replay().cursor_towards(dir);
    }

    /// The game to play on with, now that its solution has been seen.
    fn game_to_retry(&self) -> GameInView {
        let mut shown = self.finished.game.clone();
        shown.scored.game.aided = true;
        shown
    }

    fn retry(&self, rewind: impl FnOnce(&mut Game), cx: &mut Context) {
        let mut shown = self.game_to_retry();
        rewind(&mut shown.scored.game);
        if !shown.scored.game.is_over() {
            common::play_on(shown, cx);
        }
    }

    fn retry_after(&self, moves: usize, cx: &mut Context) {
        let rewind = |game: &mut Game| {
            game.history.seek(moves);
        };
        self.retry(rewind, cx);
    }

    fn take_next_step(&self, cx: &mut Context) {
        match self.next_step {
            NextStep::RetryFrom(number) => self.retry_after(number - 1, cx),
            NextStep::ChooseTermsAgain(_) => {
                terms::change(self.game().kind(), self.game().solved.terms(), cx);
            }
            NextStep::SwapSides => {
                let mut shown = self.game_to_retry();
                shown.scored.two_players = shown.scored.two_players.next_round();
                shown.scored.game.start_over();
                common::play_on(shown, cx);
            }
            NextStep::GoOn(_) => common::go_on(&self.finished.game.scored, cx),
        }
    }

    /// Every command but the next step.
    fn other_offers(&self) -> Vec<Offer> {
        let game = self.game();
        let has_moves = game.history.played() > 0;
        let mut offers = Vec::new();
        if has_moves {
            offers.push(Offer::left_right("replay").in_footer());
        }
        offers.push(Button::more_offer());
        offers.push(match self.next_step {
            NextStep::GoOn(_) => Offer::hidden([Command::NextLevel]),
            _ => Offer::new(Command::NextLevel, "next level").in_footer_as("next"),
        });
        if !self.replay().mistakes().is_empty() {
            offers.push(Offer::new(Command::NextMistake, "next mistake"));
        }
        offers.extend(self.overlay.branches_offer(&game.solved));
        offers.push(sharing::offer());
        if game.kind().profile().rival.is_some() && has_moves {
            offers.push(Offer::new(Command::ChangeOpponent, "play another opponent"));
        }
        offers.extend(common::study_offers(game));
        offers.push(Offer::new(Command::Values, "show the values").in_footer_as("values"));
        offers.push(Offer::new(Command::Solution, "show the solution").in_footer_as("solution"));
        if has_moves {
            offers.push(Offer::new(Command::Restart, "restart").in_footer());
            offers.push(Offer::new(Command::Undo, "undo"));
            offers.push(Offer::hidden([Command::First, Command::Last]));
        }
        offers.extend(Viewport::zoom_offers());
        offers
    }

    fn scene(&self, cx: &Context) -> Scene<'_> {
        let mut scene = self.overlay.scene(&self.game().solved, cx.now);
        if let Some(fall) = &self.fall_on_call {
            scene.marks.insert(fall.at, Mark::Mistake(None));
        }
        let scene = self.replay().add_to(scene);
        scene.in_motion(self.motion.progress(cx.now))
    }

    fn draw_scene(&self, page: &mut Page, area: Rect, scene: &Scene) {
        let view = &self.finished.game.view;
        view.draw(page, area, scene, self.replay().focus());
    }
}

impl Screen for ResultScreen {
    fn title(&self) -> String {
        self.finished.game.scored.label()
    }

    fn corner(&self, _: &Context) -> String {
        let scored = &self.finished.game.scored;
        if scored.earns_stars() {
            scored.stars().to_string()
        } else {
            String::new()
        }
    }

    fn offers(&self) -> Vec<Offer> {
        let mut offers = self.finished.game.view.pan_offers();
        offers.extend(self.button.offers());
        offers.push(self.next_step.offer());
        offers.extend(common::extras(
            &self.finished.game.scored,
            self.other_offers(),
        ));
        offers
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        if self.finished.game.view.run(command) || self.button.run(command) {
            return;
        }
        match command {
            Command::Accept => self.take_next_step(cx),
            Command::NextLevel => common::go_on(&self.finished.game.scored, cx),
            Command::Move(dir) => self.step_replay(dir, cx.now),
            Command::First => self.cursor = Some(1),
            Command::Last => self.cursor = None,
            Command::NextMistake => self.cursor = self.replay().cursor_at_next_mistake(),
            Command::Restart => self.retry_after(0, cx),
            Command::Undo => {
                if let Some(moves) = self.game().earlier_turns().next() {
                    self.retry_after(moves, cx);
                }
            }
            Command::ChangeOpponent => self.retry(Game::change_seats, cx),
            Command::CopyCode => self.next_code.copy(&self.finished.game.scored, cx),
            Command::Branches => self.overlay.toggle_branches(),
            Command::Values => self.overlay.toggle_values(),
            Command::Solution => {
                self.overlay
                    .toggle_solution(self.finished.game.scored.solved(), cx);
            }
            _ => common::study(command, &self.finished.game, cx),
        }
    }

    fn answer(&mut self, _: Topic, text: &str, cx: &mut Context) {
        if let Some(terms) = terms::typed(self.game().kind(), text, cx) {
            common::restart_on(terms, self.game_to_retry(), cx);
        }
    }

    fn about(&self) -> &str {
        self.game().kind().profile().rules
    }

    fn draw(&self, page: &mut Page, area: Rect, cx: &Context) {
        let game = self.game();
        let (top, body) = cut_rows(area, 1);
        let lesson = game.solved.level.lesson.as_str();
        // A mistake needs the panel. But a fall must be told, and only this row is sure to have room.
        let lesson_goes_above = !lesson.is_empty()
            && width(lesson) <= top.width
            && !self.replay().mistakes().is_empty()
            && !game.summary().is_fall();
        if lesson_goes_above {
            page.write_centred(top, lesson, Tone::Gold);
        } else {
            page.write_centred(top, &game.ending(), Tone::Text);
        }

        let (board, side) = self.finished.game.view.split(body, Viewport::PANEL_WIDTH);
        let scene = self.scene(cx);
        self.draw_scene(page, board, &scene);
        let mut column = Column::new(page, side);
        self.button.draw(&mut column, &self.next_step.label());
        let panel = ResultPanel {
            replay: self.replay(),
            overlay: self.overlay,
            comparison: self.comparison.as_ref(),
            fall_on_call: self.fall_on_call.as_ref(),
            lesson: if lesson_goes_above { "" } else { lesson },
            progress: self.overlay.progress(cx.now),
        };
        panel.draw(&mut column, &scene);
        // Only a course's boards are shown ahead: others may be timed, rated or huge.
        let is_course = self.finished.game.scored.rules.previews_next_board;
        if let Some(level) = self
            .next_step
            .level()
            .filter(|_| is_course && self.cursor.is_none())
        {
            column.gap();
            let area = column.take_all_but(1);
            glimpse(page, area, &Scene::opening(level));
        }
    }

    fn draw_board(&self, page: &mut Page, area: Rect, cx: &Context) {
        self.draw_scene(page, area, &self.scene(cx));
    }

    fn skip_animation(&mut self, _: &mut Context) {
        self.overlay.skip_animation();
        self.motion.skip();
    }

    fn point(&mut self, gesture: Gesture, target: Target, _: &mut Context) {
        let (Gesture::Press, Target::Cell(pos)) = (gesture, target) else {
            return self.finished.game.view.point(gesture, target);
        };
        self.cursor = self.replay().cursor_at(pos);
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        self.overlay.tick(cx.now).or(self.motion.next_frame(cx.now))
    }
}
