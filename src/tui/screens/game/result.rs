//! A finished game: the solution over the player's trail, and a replay of every move.

use std::time::Duration;

use ratatui::layout::Rect;

use super::{common, result_panel::ResultPanel};
use crate::{
    engine::{Drawn, Game, Level, Mark, Mistake, Scene, Seats, TermsInput},
    grid::Pos,
    modes::Fall,
    render::Tone,
    store::code,
    tui::{
        area::{cut_rows, width},
        command::Command,
        context::Context,
        destination::{FinishedGame, GameInView},
        offer::Offer,
        page::Page,
        pointer::{Gesture, Target},
        request::Topic,
        screen::Screen,
        screens::terms,
        widgets::{Column, Overlay, Viewport, wrapped_index},
    },
};

/// A longer code would not fit under the board.
const MOST_CODED_CELLS: usize = 400;
const LONGEST_CODE: usize = 149;

/// The end of a game, and its review.
pub struct ResultScreen {
    finished: FinishedGame,
    overlay: Overlay,
    /// The move that the replay is at, counting from 1. `None` is the summary, with all of them.
    cursor: Option<usize>,
    /// How to pass the board on.
    sharing: String,
    /// Where the route falls on the strength that was wrongly called.
    fall_on_call: Option<Fall>,
}

/// The obvious thing to do after a game.
enum NextStep {
    /// Play on from just before this move.
    RetryFrom(usize),
    /// The route was right, but not the typed terms that have this name.
    ChooseTermsAgain(&'static str),
    /// Two players play the same board from the other side.
    SwapSides,
    GoOn,
}

impl ResultScreen {
    pub fn new(finished: FinishedGame, cx: &Context) -> Self {
        let solved = finished.game.scored.solved();
        let mut overlay = Overlay::default();
        overlay.toggle_solution(solved, cx.now, cx.settings.animation);
        overlay.shows_values = finished.shows_values;
        Self {
            sharing: sharing(&solved.level),
            fall_on_call: finished.game.scored.fall_on_call(),
            finished,
            overlay,
            cursor: None,
        }
    }

    fn game(&self) -> &Game {
        &self.finished.game.scored.game
    }

    fn mistakes(&self) -> &[Mistake] {
        &self.finished.review.mistakes
    }

    fn moves_shown(&self) -> usize {
        self.cursor.unwrap_or(self.game().history.played())
    }

    /// The mistake that the panel explains: the first in the summary, and else the move replayed.
    fn mistake(&self) -> Option<&Mistake> {
        match self.cursor {
            None => self.mistakes().first(),
            Some(number) => self
                .mistakes()
                .iter()
                .find(|mistake| mistake.number == number),
        }
    }

    fn next_step(&self) -> NextStep {
        let game = self.game();
        if game.seats == Seats::TwoPlayers {
            return NextStep::SwapSides;
        }
        if let Some(mistake) = self.mistakes().first() {
            return NextStep::RetryFrom(mistake.number);
        }
        match game.kind().profile().terms {
            Some(choice)
                if matches!(choice.input, TermsInput::Typed { .. }) && !game.is_optimal() =>
            {
                NextStep::ChooseTermsAgain(choice.name)
            }
            _ => NextStep::GoOn,
        }
    }

    /// Goes to a move of the replay, where 0 is the summary.
    fn replay_at(&mut self, number: usize) {
        self.cursor = (number > 0).then_some(number);
    }

    fn replay_next_mistake(&mut self) {
        let current = self.cursor.unwrap_or(0);
        let next = self
            .mistakes()
            .iter()
            .find(|mistake| mistake.number > current);
        self.cursor = next.map(|mistake| mistake.number);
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
        match self.next_step() {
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
            NextStep::GoOn => common::go_on(&self.finished.game.scored, cx),
        }
    }

    fn token(&self) -> Pos {
        self.game().history.run()[self.moves_shown()].at
    }

    fn scene(&self, cx: &Context) -> Scene<'_> {
        let game = self.game();
        let mut scene = self.overlay.scene(&game.solved, cx.now);
        scene.token = Some(self.token());
        scene.trail = Some(Drawn {
            lines: game.history.trail(),
            shown: self.moves_shown(),
        });
        if let Some(mistake) = self.mistake() {
            for better in game.solved.right_moves(mistake.before) {
                scene
                    .marks
                    .insert(better.after.at, Mark::Advice(better.dir));
            }
        }
        if let Some(fall) = &self.fall_on_call {
            scene.marks.insert(fall.at, Mark::Mistake(None));
        }
        for mistake in self.mistakes() {
            if mistake.number <= self.moves_shown() {
                scene
                    .marks
                    .insert(mistake.after.at, Mark::Mistake(mistake.cost));
            }
        }
        scene
    }

    fn draw_scene(&self, page: &mut Page, area: Rect, scene: &Scene) {
        let focus = self
            .mistake()
            .map_or(self.token(), |mistake| mistake.after.at);
        self.finished.game.view.draw(page, area, scene, focus);
    }
}

fn sharing(level: &Level) -> String {
    if level.board.size().cells() <= MOST_CODED_CELLS {
        let code = code::encode(level);
        if code.len() <= LONGEST_CODE {
            return format!("Code {code}");
        }
    }
    "To share a board this large: magrid export SOURCE --format code".into()
}

impl Screen for ResultScreen {
    fn title(&self) -> String {
        self.finished.game.scored.label()
    }

    fn corner(&self, cx: &Context) -> String {
        if self.finished.game.scored.earns_stars() {
            self.finished
                .game
                .scored
                .report(cx.today)
                .stars()
                .to_string()
        } else {
            String::new()
        }
    }

    fn offers(&self) -> Vec<Offer> {
        let game = self.game();
        let has_moves = game.history.played() > 0;
        let replay = has_moves.then(|| Offer::left_right("replay").in_footer());
        let next_level = Offer::new(Command::NextLevel, "next level").in_footer_as("next");

        let mut offers = self.finished.game.view.pan_offers();
        match self.next_step() {
            NextStep::RetryFrom(number) => {
                offers.push(
                    Offer::new(Command::Accept, format!("retry from move {number}")).in_footer(),
                );
                offers.extend(replay);
                offers.push(next_level);
                offers.push(Offer::new(Command::NextMistake, "next mistake"));
                offers.push(Offer::hidden([Command::Next]));
            }
            NextStep::ChooseTermsAgain(name) => {
                offers.push(Offer::new(Command::Accept, format!("{name} again")).in_footer());
                offers.push(next_level);
                offers.extend(replay);
            }
            NextStep::SwapSides => {
                offers.push(Offer::new(Command::Accept, "swap sides").in_footer());
                offers.push(next_level);
                offers.extend(replay);
            }
            NextStep::GoOn => {
                offers.push(Offer::new(Command::Accept, "next level").in_footer_as("next"));
                offers.push(Offer::hidden([Command::NextLevel]));
                offers.extend(replay);
            }
        }
        offers.push(Offer::command_list(Command::ListCommandsBelow));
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

    fn run(&mut self, command: Command, cx: &mut Context) {
        if self.finished.game.view.run(command) {
            return;
        }
        match command {
            Command::Accept => self.take_next_step(cx),
            Command::NextLevel => common::go_on(&self.finished.game.scored, cx),
            // The replay is a ring: the summary, then each move.
            Command::Move(dir) => {
                let stops = self.game().history.played() + 1;
                self.replay_at(wrapped_index(self.cursor.unwrap_or(0), dir.sign(), stops));
            }
            Command::First => self.replay_at(1),
            Command::Last => self.replay_at(0),
            Command::NextMistake | Command::Next => self.replay_next_mistake(),
            Command::Restart => self.retry_after(0, cx),
            Command::Undo => {
                if let Some(moves) = self.game().earlier_turns().next() {
                    self.retry_after(moves, cx);
                }
            }
            Command::ChangeOpponent => self.retry(Game::change_seats, cx),
            Command::Values => self.overlay.toggle_values(),
            Command::Solution => {
                self.overlay.toggle_solution(
                    self.finished.game.scored.solved(),
                    cx.now,
                    cx.settings.animation,
                );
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

    fn caption(&self, _: &Context) -> String {
        self.sharing.clone()
    }

    fn draw(&self, page: &mut Page, area: Rect, cx: &Context) {
        let game = self.game();
        let (top, body) = cut_rows(area, 1);
        let lesson = game.solved.level.lesson.as_str();
        // A fall must be told, and only this row is sure to have room for it.
        let lesson_goes_above =
            !lesson.is_empty() && width(lesson) <= top.width && !game.summary().is_fall();
        if lesson_goes_above {
            page.write_centred(top, lesson, Tone::Gold);
        } else {
            page.write_centred(top, &game.ending(), Tone::Text);
        }

        let (board, side) = self.finished.game.view.split(body, Viewport::PANEL_WIDTH);
        let scene = self.scene(cx);
        self.draw_scene(page, board, &scene);
        let panel = ResultPanel {
            finished: &self.finished,
            overlay: self.overlay,
            cursor: self.cursor,
            mistake: self.mistake(),
            fall_on_call: self.fall_on_call.as_ref(),
            lesson: if lesson_goes_above { "" } else { lesson },
            progress: self.overlay.progress(cx.now),
        };
        panel.draw(&mut Column::new(page, side), &scene);
    }

    fn draw_board(&self, page: &mut Page, area: Rect, cx: &Context) {
        self.draw_scene(page, area, &self.scene(cx));
    }

    fn skip_animation(&mut self, _: &mut Context) {
        self.overlay.skip_animation();
    }

    fn point(&mut self, gesture: Gesture, target: Target, _: &mut Context) {
        let (Gesture::Press, Target::Cell(pos)) = (gesture, target) else {
            return self.finished.game.view.point(gesture, target);
        };
        let moves = self
            .game()
            .history
            .run()
            .iter()
            .position(|state| state.at == pos);
        self.replay_at(moves.unwrap_or(0));
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        self.overlay.tick(cx.now)
    }
}
