//! A storm in progress: one board after another, against the clock.

use std::{collections::VecDeque, mem, time::Duration};

use ratatui::layout::Rect;

use crate::{
    engine::{
        generate::ProgressMeter,
        puzzle::{Kind, Summary},
    },
    format::words::{capitalised, clock},
    grid::Dir,
    modes::{
        ScoredGame,
        storm::{self, LIVES, Storm},
    },
    render::Tone,
    tui::{
        area::{cut_rows, first_columns},
        context::{Context, Destination, GameInView, Task},
        input::{Command, Gesture, Offer, Target},
        screens::{Screen, moves},
        widgets::{Column, Page, Pen, Viewport, draw_legend},
    },
};

/// So many boards are kept ready, so that the next one never has to be waited for.
const BOARDS_AHEAD: usize = 3;
/// A key that was meant for the last board must not move on the new one.
const PAUSE_AFTER_A_BOARD: Duration = Duration::from_millis(250);
/// From here on, the clock warns.
const LAST_SECONDS: Duration = Duration::from_secs(20);

/// The board, beside the clock, the lives and the score.
pub struct StormScreen {
    storm: Storm,
    earlier_best: u32,
    shown: GameInView,
    ready: VecDeque<ScoredGame>,
    generating: Task<Result<ScoredGame, String>>,
    /// The clock waits for the first move.
    has_begun: bool,
    /// When the finished board gives way to the next.
    next_board_due: Option<Duration>,
    /// What to say of the last board.
    remark: String,
    remark_ink: Tone,
}

impl StormScreen {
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
            shown: GameInView::new(first),
            ready: VecDeque::new(),
            generating: Task::default(),
            has_begun: false,
            next_board_due: None,
            remark: "Make par on every board; there is no undo. Your first move starts the clock."
                .into(),
            remark_ink: Tone::Accent,
        })
    }

    fn step(&mut self, dir: Dir, cx: &mut Context) {
        let game = &mut self.shown.scored.game;
        if game.is_over() {
            return;
        }
        if let Err(illegal) = game.play(dir) {
            return cx.say(format!("{}.", capitalised(illegal)));
        }
        if !self.has_begun {
            self.remark.clear();
        }
        self.has_begun = true;
        game.reply(&mut cx.random);
        if game.is_over() {
            self.count_board(cx);
        }
    }

    fn count_board(&mut self, cx: &mut Context) {
        let game = &self.shown.scored.game;
        let bonus = self.storm.count(&self.shown.scored).as_secs();
        self.remark_ink = if game.is_optimal() {
            Tone::Good
        } else {
            Tone::Bad
        };
        self.remark = match game.summary() {
            _ if bonus > 0 => format!("{} in a row: +{bonus} seconds!", self.storm.run),
            _ if game.is_optimal() => "Right!".into(),
            Summary::Points {
                score: Some(score), ..
            } => format!("✗ You scored {score}, over par."),
            _ => format!("✗ {}.", game.headline()),
        };
        self.next_board_due = Some(cx.now + PAUSE_AFTER_A_BOARD);
        // Saved as it grows, so that leaving early does not lose a best.
        if self.storm.solved > self.earlier_best {
            cx.save([self.storm.save()]);
        }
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

    fn draw_panel(&self, column: &mut Column) {
        let storm = &self.storm;
        let is_late = storm.time_left <= LAST_SECONDS;
        let ink = if is_late { Tone::Bad } else { Tone::Gold };
        let seconds = storm.time_left.as_secs_f64().ceil() as u64;
        let mut inside = column.framed("Storm", 4);
        let area = first_columns(inside.take(1), Column::PAIR_WIDTH);
        let time = clock(seconds * 1000);
        let area = inside.page.write_right(area, &time, Pen::bold(ink));
        inside.page.write(area, "Time", Tone::Dim);
        inside.pair("Solved", &storm.solved.to_string());
        inside.pair("Lives", &lives(storm));
        inside.pair("In a row", &storm.run.to_string());

        let game = &self.shown.scored.game;
        let mut readings = Vec::from_iter(moves::par(game));
        readings.extend(game.kind().status(&game.solved, game.now()).readings);
        moves::draw_score(column, game, readings);
        column.aside(&self.remark, Pen::bold(self.remark_ink));
        draw_legend(column, game.kind(), game.solved.terms().goal());
    }
}

/// A dot for each life that is left, and a cross for each that is lost.
pub fn lives(storm: &Storm) -> String {
    let signs = "● ".repeat(storm.lives()) + &"✗ ".repeat(LIVES - storm.lives());
    signs.trim_end().into()
}

impl Screen for StormScreen {
    fn title(&self) -> String {
        self.shown.scored.label()
    }

    fn corner(&self, _: &Context) -> String {
        format!("best {}", self.earlier_best.max(self.storm.solved))
    }

    fn offers(&self) -> Vec<Offer> {
        moves::step_offers(self.shown.scored.kind())
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        if let Command::Move(dir) = command {
            self.step(dir, cx);
        }
    }

    fn is_timed(&self) -> bool {
        true
    }

    fn about(&self) -> &str {
        storm::RULES
    }

    fn draw(&self, page: &mut Page, area: Rect, cx: &Context) {
        let GameInView { scored, view } = &self.shown;
        let (top, body) = cut_rows(area, 1);
        page.write_centred(top, &scored.kind().aim(scored.solved()), Tone::Text);
        let (board, panel) = view.split(body, Viewport::PANEL_WIDTH);
        self.draw_board(page, board, cx);
        self.draw_panel(&mut Column::new(page, panel));
    }

    fn draw_board(&self, page: &mut Page, area: Rect, _: &Context) {
        let game = &self.shown.scored.game;
        self.shown
            .view
            .draw(page, area, &moves::scene(game), game.now().at);
    }

    fn point(&mut self, gesture: Gesture, target: Target, cx: &mut Context) {
        if let (Gesture::Press, Target::Cell(to)) = (gesture, target)
            && let Some(dir) = Dir::between(self.shown.scored.game.now().at, to)
        {
            self.step(dir, cx);
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        // The clock runs only while there is a move to make.
        if self.has_begun && self.next_board_due.is_none() {
            self.storm.time_left = self.storm.time_left.saturating_sub(cx.passed);
            self.shown.scored.time += cx.passed;
        }
        if let Some(due) = self.next_board_due.filter(|&due| due > cx.now) {
            return Some(due - cx.now);
        }
        if self.storm.is_over() {
            let storm = mem::replace(&mut self.storm, Storm::new(None));
            cx.replace(Destination::StormResult(storm, self.earlier_best));
            return None;
        }
        if self.next_board_due.is_some()
            && let Some(next) = self.ready.pop_front()
        {
            self.shown = GameInView::new(next);
            self.next_board_due = None;
        }
        self.keep_boards_ready(cx);

        let to_next_second = match self.storm.time_left.subsec_nanos() {
            0 => Duration::from_secs(1),
            nanos => Duration::from_nanos(nanos.into()),
        };
        self.has_begun.then_some(to_next_second)
    }
}
