//! A finished game: the solution over the player's trail, and a replay of every move.

use std::time::Duration;

use super::{
    after::{self, Button, NextCode},
    common, moves,
    replay::Replay,
    result_panel::{Comparison, ResultPanel},
};
use crate::{
    engine::{
        generate::{Random, Twist},
        play::{Game, Seats},
        puzzle::{Level, TermsInput},
        scene::{Mark, Scene},
    },
    grid::{Dir, Pos},
    modes::{Deal, DealtBoard, DealtTwist, Fall, Player, ScoredGame, TwistDeal, Upcoming},
    render::Tone,
    tui::{
        context::{Context, FinishedGame, Topic},
        input::{Command, Gesture, Offer, Target},
        screens::{board::Activity, terms},
        widgets::{Animation, Column, Minimap, Overlay, glimpse, width},
    },
};

/// An arrow that follows the last move this closely was still meant for the game.
const OVERSHOOT: Duration = Duration::from_millis(600);

/// The end of a game, and its review.
pub struct GameResult {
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
    next_code: NextCode,
    comparison: Option<Comparison>,
    /// Where the route falls on the strength that was wrongly called.
    fall_on_call: Option<Fall>,
}

impl GameResult {
    pub fn new(finished: FinishedGame, cx: &Context) -> Self {
        let scored = &finished.scored;
        let mut overlay = Overlay::default();
        overlay.toggle_solution(scored.solved(), cx);
        overlay.shows_values = finished.shows_values;
        Self {
            overlay,
            motion: moves::last_move_motion(&scored.game, cx),
            cursor: None,
            overshoot_ends: cx.now + OVERSHOOT,
            next_step: NextStep::after(&finished, cx),
            button: Button::default(),
            next_code: NextCode::default(),
            comparison: Comparison::of(&scored.game),
            fall_on_call: scored.fall_on_call(),
            finished,
        }
    }

    fn game(&self) -> &Game {
        &self.finished.scored.game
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

    fn retry(&self, rewind: impl FnOnce(&mut Game), cx: &mut Context) {
        let mut scored = self.finished.scored.clone();
        rewind(&mut scored.game);
        if !scored.game.is_over() {
            common::play_on(scored, cx);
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
                let mut scored = self.finished.scored.clone();
                scored.two_players = scored.two_players.next_round();
                scored.game.start_over();
                common::play_on(scored, cx);
            }
            NextStep::GoOn(_) => common::go_on(&self.finished.scored, cx),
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
        offers.push(after::code_offer());
        if game.kind().profile().rival.is_some() && has_moves {
            offers.push(Offer::new(Command::ChangeOpponent, "play another opponent"));
        }
        offers.extend(common::study_offers(game));
        let values = Overlay::values_offer(game.kind());
        offers.extend(values.map(|offer| offer.in_footer_as("values")));
        offers.push(Offer::new(Command::Solution, "show the solution").in_footer_as("solution"));
        if has_moves {
            offers.push(Offer::new(Command::Restart, "restart").in_footer());
            offers.push(Offer::new(Command::Undo, "undo"));
            offers.push(Offer::hidden([Command::First, Command::Last]));
        }

        offers
    }

    /// A mistake needs the panel, so the lesson then stands above the board. But a fall must be told, and
    /// only that row is sure to have room.
    fn lesson_goes_above(&self, window_width: u16) -> bool {
        let lesson = self.finished.scored.lesson();
        let has_mistakes = !self.replay().mistakes().is_empty();
        !lesson.is_empty()
            && width(lesson) <= window_width
            && has_mistakes
            && !self.game().summary().is_fall()
    }
}

impl Activity for GameResult {
    fn level(&self) -> &Level {
        self.finished.scored.level()
    }

    fn title(&self) -> String {
        self.finished.scored.label()
    }

    fn corner(&self, _: &Context) -> String {
        let scored = &self.finished.scored;
        if scored.earns_stars() {
            scored.grade().to_string()
        } else {
            String::new()
        }
    }

    fn offers(&self) -> Vec<Offer> {
        let mut offers = self.button.offers();
        offers.push(self.next_step.offer());
        offers.extend(common::extras(&self.finished.scored, self.other_offers()));
        offers
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        if self.button.run(command) {
            return;
        }
        match command {
            Command::Accept => self.take_next_step(cx),
            Command::NextLevel => common::go_on(&self.finished.scored, cx),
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
            Command::CopyCode => self.next_code.copy(&self.finished.scored, cx),
            Command::Branches => self.overlay.toggle_branches(),
            Command::Values => self.overlay.toggle_values(),
            Command::Solution => {
                self.overlay
                    .toggle_solution(self.finished.scored.solved(), cx);
            }
            _ => common::study(command, &self.finished.scored, cx),
        }
    }

    fn answer(&mut self, _: Topic, text: &str, cx: &mut Context) {
        if let Some(terms) = terms::typed(self.game().kind(), text, cx) {
            common::restart_on(terms, self.finished.scored.clone(), cx);
        }
    }

    fn draw_heading(&self, top: &mut Column) {
        if self.lesson_goes_above(top.page.area().width) {
            top.centred_line(self.finished.scored.lesson(), Tone::Gold);
        } else {
            top.centred_line(&self.game().ending(), Tone::Text);
        }
    }

    fn scene(&self, cx: &Context) -> Scene<'_> {
        let mut scene = self.overlay.scene(&self.game().solved, cx.now);
        if let Some(fall) = &self.fall_on_call {
            scene.marks.insert(fall.at, Mark::Mistake(None));
        }
        let scene = self.replay().add_to(scene);
        scene.in_motion(self.motion.progress(cx.now))
    }

    fn focus(&self) -> Option<Pos> {
        Some(self.replay().focus())
    }

    fn draw_panel(&self, column: &mut Column, minimap: Minimap, cx: &Context) {
        self.button.draw(column, &self.next_step.label());
        let is_lesson_above = self.lesson_goes_above(column.page.area().width);
        let panel = ResultPanel {
            replay: self.replay(),
            overlay: self.overlay,
            comparison: self.comparison.as_ref(),
            fall_on_call: self.fall_on_call.as_ref(),
            lesson: if is_lesson_above {
                ""
            } else {
                self.finished.scored.lesson()
            },
            progress: self.overlay.progress(cx.now),
        };
        panel.draw(column, minimap);
        let previews = self.finished.scored.rules.previews_next_board && self.cursor.is_none();
        if let Some(level) = self.next_step.level().filter(|_| previews) {
            column.gap();
            let area = column.take_all_but(1);
            glimpse(column.page, area, &Scene::opening(level));
        }
    }

    fn skip_animation(&mut self, _: &mut Context) {
        self.overlay.skip_animation();
        self.motion.skip();
    }

    fn click(&mut self, gesture: Gesture, target: Target, _: &mut Context) {
        if let (Gesture::Press, Target::Cell(pos)) = (gesture, target) {
            self.cursor = self.replay().cursor_at(pos);
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        self.overlay.tick(cx.now).or(self.motion.next_frame(cx.now))
    }
}

/// What follows a result.
enum NextStep {
    /// Play on from just before this move.
    RetryFrom(usize),
    /// The route was right, but not the typed terms that have this name.
    ChooseTermsAgain(&'static str),
    /// Two players play the same board from the other side.
    SwapSides,
    /// To whatever the mode deals next, if it deals anything.
    GoOn(Option<NextBoard>),
}

/// What is known of the board that comes next.
struct NextBoard {
    title: String,
    /// `None` if it is still to be generated.
    level: Option<Level>,
}

impl NextStep {
    pub fn after(finished: &FinishedGame, cx: &Context) -> Self {
        let scored = &finished.scored;
        let game = &scored.game;
        if game.seats == Seats::TwoPlayers {
            return Self::SwapSides;
        }
        if let Some(mistake) = finished.review.mistakes.first() {
            return Self::RetryFrom(mistake.number);
        }
        match game.kind().profile().terms {
            Some(choice)
                if matches!(choice.input, TermsInput::Typed { .. }) && !game.is_optimal() =>
            {
                Self::ChooseTermsAgain(choice.name)
            }
            _ => Self::GoOn(next_board(scored, cx)),
        }
    }

    pub fn offer(&self) -> Offer {
        let offer = |description: &str| Offer::new(Command::Accept, description).in_footer();
        match self {
            Self::RetryFrom(number) => offer(&format!("retry from move {number}")),
            Self::ChooseTermsAgain(name) => offer(&format!("{name} again")),
            Self::SwapSides => offer("swap sides"),
            Self::GoOn(_) => offer("next level").in_footer_as("next"),
        }
    }

    /// The board that it leads to, if that is ready.
    pub fn level(&self) -> Option<&Level> {
        match self {
            Self::GoOn(Some(next)) => next.level.as_ref(),
            _ => None,
        }
    }

    /// What its button says.
    pub fn label(&self) -> String {
        match self {
            Self::RetryFrom(number) => format!("Retry from move {number}"),
            Self::ChooseTermsAgain(name) => format!("Try another {name}"),
            Self::SwapSides => "Swap sides".into(),
            Self::GoOn(Some(next)) => format!("Next: {}", next.title),
            Self::GoOn(None) => "Done".into(),
        }
    }
}

/// Asks the mode what it would deal. Nothing is saved or generated, so any seed will do.
fn next_board(scored: &ScoredGame, cx: &Context) -> Option<NextBoard> {
    let player = Player {
        progress: &cx.progress,
        today: cx.today,
        random: &mut Random::new(0),
    };
    let next = scored.next(player);
    let (title, level) = match next.upcoming? {
        Upcoming::Game(Deal {
            board: DealtBoard::Ready(level),
            mode,
            ..
        })
        | Upcoming::Twist(TwistDeal {
            twist: DealtTwist::Ready(Twist { level, .. }),
            mode,
        }) => (mode.title(&level), Some(level)),
        Upcoming::Twist(_) => ("a twist".into(), None),
        Upcoming::Step(step) => (step.text().title.clone(), None),
        _ => ("a new board".into(), None),
    };
    let title = next.name.unwrap_or(title);
    Some(NextBoard { title, level })
}
