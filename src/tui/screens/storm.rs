//! A storm in progress: one board after another, against the clock.

use std::{collections::VecDeque, mem, time::Duration};

use super::{
    board::Activity,
    game::moves::{self, LiveGame},
};
use crate::{
    engine::{
        generate::ProgressMeter,
        puzzle::{Kind, Level, Summary},
        scene::Scene,
    },
    format::words::clock,
    modes::{
        ScoredGame,
        storm::{self, Storm},
    },
    render::Tone,
    tui::{
        context::{Context, Destination, Task},
        input::{Command, Gesture, Offer, Target},
        widgets::{Column, Minimap, Pen, draw_legend},
    },
};

/// So many boards are kept ready, so that the next one never has to be waited for.
const BOARDS_AHEAD: usize = 3;
/// Long enough to see how a board has ended.
const PAUSE_AFTER_A_BOARD: Duration = Duration::from_millis(250);
/// Nobody has read a board sooner than this, so an earlier key was meant for the last one.
const LEAST_READING_TIME: Duration = Duration::from_millis(500);
/// A key that is still held down repeats within this time.
const KEY_REPEAT: Duration = Duration::from_millis(150);
/// From here on, the clock warns.
const LAST_SECONDS: Duration = Duration::from_secs(20);

/// The board, beside the clock, the lives and the score.
pub struct Storming {
    storm: Storm,
    earlier_best: u32,
    live: LiveGame,
    ready: VecDeque<ScoredGame>,
    generating: Task<Result<ScoredGame, String>>,
    /// The clock waits for the first move.
    has_begun: bool,
    /// When the finished board gives way to the next.
    next_board_due: Option<Duration>,
    /// Until then, keys do not move on the new board.
    deaf_until: Duration,
    /// What to say of the last board.
    remark: String,
    remark_ink: Tone,
}

impl Storming {
    /// Generates the first board, which may take long.
    pub fn new(
        puzzle: Option<Kind>,
        earlier_best: u32,
        seed: u64,
        meter: &ProgressMeter,
    ) -> Result<Self, String> {
        let mut storm = Storm::new(puzzle);
        let first = ScoredGame::start(storm.deal(seed), meter)?;
        Ok(Self {
            storm,
            earlier_best,
            live: against_the_clock(first),
            ready: VecDeque::new(),
            generating: Task::default(),
            has_begun: false,
            next_board_due: None,
            deaf_until: Duration::ZERO,
            remark: "Make par on every board; there is no undo. Your first move starts the clock."
                .into(),
            remark_ink: Tone::Accent,
        })
    }

    /// Follows a move by either side.
    fn moved(&mut self, cx: &mut Context) {
        if !self.has_begun {
            self.remark.clear();
        }
        self.has_begun = true;
        if self.live.game().is_over() {
            self.count_board(cx);
        }
    }

    /// The clock runs only while there is a move to make.
    fn is_clock_running(&self) -> bool {
        self.has_begun && self.next_board_due.is_none()
    }

    fn count_board(&mut self, cx: &mut Context) {
        let game = &self.live.scored.game;
        let bonus = self.storm.count(&self.live.scored).as_secs();
        self.remark_ink = if game.is_optimal() {
            Tone::Good
        } else {
            Tone::Bad
        };
        self.remark = match game.summary() {
            _ if bonus > 0 => format!("{} in a row: +{bonus} seconds!", self.storm.run),
            _ if game.is_optimal() => "Right!".into(),
            Summary::Points {
                score: Some(score),
                best: Some(best),
            } => {
                let side = if score < best { "short of" } else { "over" };
                format!("✗ Your last score was {score}, {side} par.")
            }
            _ => format!("✗ Last board: {}.", game.headline().to_lowercase()),
        };
        self.next_board_due = Some(cx.now + PAUSE_AFTER_A_BOARD);
        // Saved as it grows, so that leaving early does not lose a best.
        if self.storm.solved > self.earlier_best {
            cx.save([self.storm.save()]);
        }
    }

    /// Whether a key or a click is meant for the board in view.
    fn takes_input(&mut self, now: Duration) -> bool {
        if now < self.deaf_until {
            self.deaf_until = self.deaf_until.max(now + KEY_REPEAT);
            return false;
        }
        !self.live.game().is_over()
    }

    /// While a walk is picked, the key that ends a storm cancels that walk instead.
    fn can_be_ended(&self) -> bool {
        self.has_begun && !self.live.has_proposal()
    }

    fn show_result(&mut self, cx: &mut Context) {
        let storm = mem::replace(&mut self.storm, Storm::new(None));
        cx.replace(Destination::StormResult(storm, self.earlier_best));
    }

    fn keep_boards_ready(&mut self, cx: &mut Context) {
        // A seed that gives no board is passed over.
        self.ready
            .extend(self.generating.take().and_then(Result::ok));
        if self.ready.len() < BOARDS_AHEAD && !self.generating.is_running() {
            let deal = self.storm.deal(cx.random.seed());
            self.generating = cx.spawn(|meter| ScoredGame::start(deal, meter));
        }
    }

    fn draw_figures(&self, column: &mut Column) {
        let storm = &self.storm;
        let is_late = storm.time_left <= LAST_SECONDS;
        let ink = if is_late { Tone::Bad } else { Tone::Gold };
        let seconds = storm.time_left.as_secs_f64().ceil() as u64;
        let mut inside = column.framed("Storm", 4);
        inside.pair_in("Time", &clock(seconds * 1000), ink);
        inside.pair("Solved", &storm.solved.to_string());
        inside.pair("Lives", &storm.life_signs());
        inside.pair("In a row", &storm.run.to_string());

        let game = &self.live.scored.game;
        let mut readings = Vec::from_iter(moves::par(game));
        readings.extend(game.kind().status(&game.solved, game.now()).readings);
        moves::draw_score(column, game, readings);
        column.aside(&self.remark, Pen::bold(self.remark_ink));
        draw_legend(column, game.kind(), game.solved.terms().goal());
    }
}

/// The computer answers at once, since its thinking would cost the player time.
fn against_the_clock(scored: ScoredGame) -> LiveGame {
    LiveGame::new(scored, Duration::ZERO)
}

impl Activity for Storming {
    fn level(&self) -> &Level {
        self.live.scored.level()
    }

    fn title(&self) -> String {
        self.live.scored.label()
    }

    fn corner(&self, _: &Context) -> String {
        format!("best {}", self.earlier_best.max(self.storm.solved))
    }

    fn offers(&self) -> Vec<Offer> {
        let mut offers = self.live.offers();
        if self.can_be_ended() {
            offers.push(Offer::new(Command::Dismiss, "end the storm").in_footer_as("end"));
        }
        offers
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        if command == Command::Dismiss && self.can_be_ended() {
            self.show_result(cx);
        } else if self.takes_input(cx.now) && self.live.run(command, cx) {
            self.moved(cx);
        }
    }

    fn is_timed(&self) -> bool {
        true
    }

    fn about(&self) -> &str {
        storm::RULES
    }

    fn draw_heading(&self, top: &mut Column) {
        moves::draw_aim(top, self.live.game());
    }

    fn scene(&self, cx: &Context) -> Scene<'_> {
        self.live.add_to(Scene::new(self.level()), cx.now)
    }

    fn draw_panel(&self, panel: &mut Column, _: Minimap, _: &Context) {
        self.draw_figures(panel);
    }

    fn click(&mut self, gesture: Gesture, target: Target, cx: &mut Context) {
        if self.takes_input(cx.now) && self.live.click(gesture, target, cx) {
            self.moved(cx);
        }
    }

    fn skip_animation(&mut self, cx: &mut Context) {
        if self.live.skip_animation(cx) {
            self.moved(cx);
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        if self.is_clock_running() {
            self.storm.time_left = self.storm.time_left.saturating_sub(cx.passed);
            self.live.scored.time += cx.passed;
        }
        if self.live.reply_if_due(cx) {
            self.moved(cx);
        }
        if let Some(due) = self.next_board_due.filter(|&due| due > cx.now) {
            // The last move is still being shown.
            return self
                .live
                .wake(cx.now)
                .into_iter()
                .chain([due - cx.now])
                .min();
        }
        if self.storm.is_over() {
            self.show_result(cx);
            return None;
        }
        if self.next_board_due.is_some()
            && let Some(next) = self.ready.pop_front()
        {
            self.live = against_the_clock(next);
            self.next_board_due = None;
            self.deaf_until = cx.now + LEAST_READING_TIME;
        }
        self.keep_boards_ready(cx);

        let to_next_second = match self.storm.time_left.subsec_nanos() {
            0 => Duration::from_secs(1),
            nanos => Duration::from_nanos(nanos.into()),
        };
        let clock_wake = self.has_begun.then_some(to_next_second);
        clock_wake.into_iter().chain(self.live.wake(cx.now)).min()
    }
}
