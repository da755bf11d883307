//! What coins says to its players. A claim about a move is worked out as data first, so that a test
//! can check it against the board.

use super::{
    Coins,
    rules::{Lead, Purses, collector, gain},
};
use crate::{
    engine::puzzle::{
        Chart, Coach, Reading, SolutionKey, SolvedLevel, State, Status,
        turns::{self, ALICE, BOB, mover},
    },
    grid::{Dir, Pos},
};

impl Coach for Coins {
    fn aim(&self, _: &SolvedLevel) -> String {
        "Take turns, right or down, and keep what you step on. Alice wants the lead.".into()
    }

    fn status(&self, _: &SolvedLevel, state: State) -> Status {
        let purses = Purses::from(state);
        Status {
            readings: vec![Reading::new("Alice's lead", purses.lead())],
            purses: Some([purses.alice, purses.bob]),
            ..Status::default()
        }
    }

    fn ending(&self, _: &SolvedLevel, state: State) -> String {
        let purses = Purses::from(state);
        let Purses { alice, bob } = purses;
        format!(
            "Alice has {alice} and Bob has {bob}, so the score is {}.",
            purses.lead()
        )
    }

    fn blame(&self, solved: &SolvedLevel, before: State, played: Dir, better: Dir) -> String {
        let contrast = Contrast::of(solved, before, played, better);
        format!(
            "{}Best play ends on {} after going {played}, and on {} after going {better}.",
            contrast.cause(solved),
            contrast.worse.score,
            contrast.better.score
        )
    }

    fn reason(&self, solved: &SolvedLevel, before: State, best: Dir) -> String {
        let Some(other) = solved.moves(before).find(|step| step.dir != best) else {
            return format!("Go {best}: it is the only move.");
        };
        let contrast = Contrast::of(solved, before, other.dir, best);
        let score = contrast.better.score;
        if contrast.worse.score == score {
            return format!(
                "Go {best}, or {}: best play ends on {score} either way.",
                other.dir
            );
        }
        format!(
            "Go {best}: best play then ends on {score}, and not on {}. {}",
            contrast.worse.score,
            contrast.cause(solved).trim_end()
        )
    }

    fn best_play_goes(&self) -> &'static str {
        "Best play by both can lead"
    }

    fn solution_key(&self, _: &SolvedLevel) -> SolutionKey {
        SolutionKey {
            lines: Some("best play by both".into()),
            lost_cells: None,
            caption: None,
        }
    }

    fn chart(&self, _: &SolvedLevel, run: &[State]) -> Option<Chart> {
        let leads = run.iter().map(|&state| Purses::from(state).lead());
        Some(Chart {
            title: "Alice's lead, move by move",
            heights: leads.collect(),
        })
    }
}

/// A move, and perfect play by both sides after it.
pub struct Continuation {
    pub dir: Dir,
    /// The cells that are entered, as far as a coach follows them.
    pub cells: Vec<Pos>,
    /// The final score.
    pub score: Lead,
}

impl Continuation {
    fn of(solved: &SolvedLevel, before: State, dir: Dir) -> Self {
        let after = solved.step(before, dir).unwrap_or(before);
        let run = solved.look_ahead(after);
        let score = solved.kind().points(solved.forecast(after));
        Self {
            dir,
            cells: run.iter().map(|state| state.at).collect(),
            score: score.expect("every game of coins has a score"),
        }
    }
}

/// The two moves from a cell, of which one is no better for its side than the other.
pub struct Contrast {
    from: Pos,
    pub worse: Continuation,
    pub better: Continuation,
}

/// A coin that only one of two continuations collects.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Difference {
    /// The worse move leads to it, and it harms the side that moved.
    Incurred(Pos),
    /// The better move leads to it, and it helps that side.
    Missed(Pos),
}

impl Contrast {
    pub fn of(solved: &SolvedLevel, before: State, worse: Dir, better: Dir) -> Self {
        Self {
            from: before.at,
            worse: Continuation::of(solved, before, worse),
            better: Continuation::of(solved, before, better),
        }
    }

    /// The coin that does most to make the worse move worse, and of two such the nearer. `None` if
    /// the two part only beyond the moves that are followed.
    pub fn largest_difference(&self, solved: &SolvedLevel) -> Option<Difference> {
        let benefit = |cell| match mover(self.from) {
            ALICE => gain(solved.board(), cell),
            BOB => -gain(solved.board(), cell),
        };
        let mut largest = None;
        let mut most = 0;
        // Both games are equally far from the start after each move, so they can meet only in step.
        for (&worse, &better) in self.worse.cells.iter().zip(&self.better.cells) {
            let candidates = [
                (Difference::Incurred(worse), -benefit(worse)),
                (Difference::Missed(better), benefit(better)),
            ];
            for (difference, harm) in candidates {
                if worse != better && harm > most {
                    largest = Some(difference);
                    most = harm;
                }
            }
        }
        largest
    }

    /// That coin as a sentence with a space after it, or nothing.
    fn cause(&self, solved: &SolvedLevel) -> String {
        let Some(difference) = self.largest_difference(solved) else {
            return String::new();
        };
        let (Difference::Incurred(cell) | Difference::Missed(cell)) = difference;
        let coin = format!("the {} at {cell}", solved.board()[cell].value());
        let who = turns::name(collector(cell));
        let is_own = collector(cell) == mover(self.from);
        let effect = match (difference, is_own) {
            (Difference::Incurred(_), true) => format!("leads {who} to {coin}"),
            (Difference::Incurred(_), false) => format!("lets {who} reach {coin}"),
            (Difference::Missed(_), true) => format!("misses {coin}"),
            (Difference::Missed(_), false) => format!("spares {who} {coin}"),
        };
        format!("Going {} {effect}. ", self.worse.dir)
    }
}
