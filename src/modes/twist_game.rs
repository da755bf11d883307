//! A twist in a mode: the cells chosen, the tries made, and what they count for.

use std::{collections::HashMap, sync::Arc, time::Duration};

use jiff::civil::Date;

use super::{DealtTwist, Mode, ModeRules, Next, Player, Report, TwistDeal};
use crate::{
    engine::{
        generate::{ProgressMeter, Twist, TwistVerdict},
        play::Stars,
        puzzle::{Kind, Level},
    },
    format::printable,
    grid::{Cell, Pos},
    store::{
        BoardEvent, BoardId, BoardRecord, Grade, Outcome, Progress, Save, SavedGame, SavedTwist,
        TwistTask, Unfinished,
    },
};

/// A twist, and the player's work on it.
pub struct TwistGame {
    pub twist: Twist,
    pub board: BoardId,
    pub mode: Arc<dyn Mode>,
    pub rules: ModeRules,
    /// What the solver made of the chosen cells, until they change.
    pub verdict: Option<TwistVerdict>,
    pub time: Duration,
    /// Whether the solver has shown anything, a refutation too.
    pub is_aided: bool,
    /// Whether a rating hung on the board when its record was last read.
    pub is_at_stake: bool,
    record: BoardRecord,
    /// Oldest first.
    chosen: Vec<Pos>,
}

impl TwistGame {
    /// Generates the twist if need be, which may take long. Cells that were left chosen on it still are.
    pub fn start(
        deal: TwistDeal,
        unfinished: &[Unfinished],
        meter: &ProgressMeter,
    ) -> Result<Self, String> {
        let twist = match deal.twist {
            DealtTwist::Ready(twist) => twist,
            DealtTwist::ToGenerate(twist) => twist.get(meter)?,
        };
        let mut game = Self::new(twist, deal.mode);
        if let Some(left) = unfinished.iter().find(|left| left.is_on(&game.board)) {
            game.take_up(&left.game);
        }
        Ok(game)
    }

    /// `None` if the saved game is no twist of this level.
    pub fn resume(mut level: Level, mode: Arc<dyn Mode>, saved: &SavedGame) -> Option<Self> {
        level.title = printable(&saved.title);
        level.lesson = printable(&saved.lesson);
        let mut game = Self::new(saved.twist.as_ref()?.task.on(level)?, mode);
        game.take_up(saved);
        Some(game)
    }

    fn new(twist: Twist, mode: Arc<dyn Mode>) -> Self {
        Self {
            board: BoardId::of(&twist.level),
            rules: mode.rules(),
            twist,
            mode,
            verdict: None,
            time: Duration::ZERO,
            is_aided: false,
            is_at_stake: false,
            record: BoardRecord::default(),
            chosen: Vec::new(),
        }
    }

    fn take_up(&mut self, saved: &SavedGame) {
        let Some(twist) = &saved.twist else {
            return;
        };
        self.time = Duration::from_millis(saved.ms);

        for &[row, col] in &twist.chosen {
            // A cell that cannot be chosen is left out.
            let _ = self.toggle(Pos { row, col });
        }
    }

    pub fn level(&self) -> &Level {
        &self.twist.level
    }

    pub fn kind(&self) -> Kind {
        self.level().kind
    }

    /// What the heading and Continue call it.
    pub fn label(&self) -> String {
        let puzzle = self.kind().profile().title;
        format!("{puzzle} · Twist · {}", self.mode.title(self.level()))
    }

    pub fn chosen(&self) -> &[Pos] {
        &self.chosen
    }

    /// What each chosen cell has become.
    pub fn edits(&self) -> HashMap<Pos, Cell> {
        let edit = |&pos: &Pos| Some((pos, self.twist.edit(pos).ok()?));
        self.chosen.iter().filter_map(edit).collect()
    }

    pub fn is_ready_to_check(&self) -> bool {
        self.chosen.len() == self.twist.edits() && self.verdict.is_none()
    }

    pub fn is_solved(&self) -> bool {
        self.verdict.as_ref().is_some_and(|verdict| verdict.is_met)
    }

    /// What solving it earns.
    pub fn grade(&self) -> Grade {
        let stars = if self.is_aided {
            Stars::TWO
        } else {
            Stars::THREE
        };
        Grade::new(stars, self.record)
    }

    /// What to save as soon as the player sees it.
    pub fn opened(&self) -> Option<Save> {
        let task = TwistTask::of(&self.twist);
        self.rules.stake(self.level(), Some(task), None)
    }

    /// Reads the board's record, which another mode or another window may have changed. What a solved twist
    /// has earned stays as it is.
    pub fn read_record(&mut self, progress: &Progress, today: Date) {
        let practice = &progress.record(self.kind()).practice;
        self.is_at_stake = practice.is_at_stake(&self.board);
        if !self.is_solved() {
            self.record = progress.on_board(&self.board);
            self.is_aided = self.record.helped_until(today).is_some();
        }
    }

    /// Chooses a cell or gives it back. With all cells chosen, it takes the place of the latest.
    pub fn toggle(&mut self, pos: Pos) -> Result<(), &'static str> {
        self.twist.edit(pos)?;
        self.verdict = None;
        if self.chosen.contains(&pos) {
            self.chosen.retain(|&chosen| chosen != pos);
        } else {
            self.chosen.truncate(self.twist.edits() - 1);
            self.chosen.push(pos);
        }
        Ok(())
    }

    /// Keeps only the first so many of the chosen cells.
    pub fn keep_first(&mut self, cells: usize) {
        self.verdict = None;
        self.chosen.truncate(cells);
    }

    /// Chooses the cells of a solution for the player to check, and gives what to save.
    pub fn show_solution(&mut self, today: Date) -> Vec<Save> {
        self.verdict = None;
        let solutions = self.twist.solutions();
        self.chosen = solutions.into_iter().next().unwrap_or_default();
        self.helped(today)
    }

    /// Lets the solver judge the chosen cells, and gives what to save.
    pub fn check(&mut self, progress: &Progress, today: Date) -> Vec<Save> {
        self.verdict = Some(self.twist.judge(&self.chosen));
        if !self.is_solved() {
            return self.helped(today);
        }
        let is_perfect = !self.is_aided;
        let mut saves = self.ended_by(BoardEvent::Finished { is_perfect }, today);
        for event in self.mode.score(&self.report(today), progress).events {
            saves.push(Save::Event(self.kind(), event));
        }
        saves
    }

    /// Gives a rated twist up for good.
    pub fn give_up(&self, today: Date) -> Vec<Save> {
        self.ended_by(BoardEvent::GaveUp, today)
    }

    pub fn next(&self, player: Player) -> Next {
        self.mode.next(&self.report(player.today), player)
    }

    /// The twist as it stands, while it is not solved.
    pub fn keep(&self) -> Option<Save> {
        let twist = SavedTwist {
            task: TwistTask::of(&self.twist),
            chosen: self.chosen.iter().map(|pos| [pos.row, pos.col]).collect(),
        };
        let game = SavedGame {
            board: Some(self.board.clone()),
            label: self.label(),
            title: self.level().title.clone(),
            lesson: self.level().lesson.clone(),
            origin: self.rules.origin.clone()?,
            ms: self.time.as_millis() as u64,
            twist: Some(twist),
            ..SavedGame::default()
        };
        (!self.is_solved()).then(|| Save::KeepGame {
            level: self.level().clone(),
            game: game.into(),
        })
    }

    fn helped(&mut self, today: Date) -> Vec<Save> {
        self.is_aided = true;
        let helped = Save::on_board(self.kind(), &self.board, BoardEvent::Helped, today);
        vec![helped]
    }

    fn ended_by(&self, event: BoardEvent, today: Date) -> Vec<Save> {
        vec![
            Save::on_board(self.kind(), &self.board, event, today),
            Save::ForgetGame(self.board.clone()),
        ]
    }

    fn report(&self, today: Date) -> Report<'_> {
        let outcome = Outcome {
            grade: self.grade(),
            is_optimal: self.is_solved(),
            is_retry: false,
            ms: self.time.as_millis() as u64,
        };
        Report {
            level: self.level(),
            game: None,
            outcome,
            today,
        }
    }
}
