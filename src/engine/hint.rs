//! Help that gives a little more each time it is asked for.

use super::{Game, Score, Side};
use crate::{
    format::words::count,
    grid::{Dir, Pos},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintLevel {
    /// Whether the best result is still in reach.
    Outlook,
    /// Where to look.
    Region,
    /// The move and its reason.
    Move,
}

impl HintLevel {
    pub fn after(last: Option<Self>) -> Self {
        match last {
            None => Self::Outlook,
            Some(Self::Outlook) => Self::Region,
            Some(_) => Self::Move,
        }
    }
}

pub struct Hint {
    pub level: HintLevel,
    pub text: String,
    pub cell: Option<Pos>,
}

impl Hint {
    /// `None` once the game is over.
    pub fn new(game: &Game, level: HintLevel) -> Option<Self> {
        let (solved, now) = (&game.solved, game.now());
        let (dir, after) = solved.best_move(now)?;
        let (text, cell) = match level {
            HintLevel::Outlook => (outlook(game), None),
            HintLevel::Region => {
                // The asker's own move into it, up to three moves on, short of the end.
                let run: Vec<_> = solved.best_run(now).take(5).collect();
                let is_own = |&moves: &usize| solved.oracle.mover(run[moves - 1]) == game.mover();
                let at = run[(2..run.len() - 1).rfind(is_own).unwrap_or(1)].at;
                let way = match game.score() {
                    _ if solved.level.kind.has_rival() && game.score() != Score::Failed => {
                        "Best play by both can lead"
                    }
                    score if score == Score::Failed || score > solved.forecast(solved.start()) => {
                        "If you play on, the least bad way goes"
                    }
                    _ => "A best route goes",
                };
                (
                    format!("Look at the marked cell, {at}. {way} through it."),
                    Some(at),
                )
            }
            HintLevel::Move => (solved.level.kind.reason(solved, now, dir), Some(after.at)),
        };
        Some(Self { level, text, cell })
    }

    /// The move that the hint shows, if it goes that far.
    pub fn dir(&self, from: Pos) -> Option<Dir> {
        Dir::between(from, self.cell.filter(|_| self.level == HintLevel::Move)?)
    }
}

fn outlook(game: &Game) -> String {
    let (solved, run) = (&game.solved, game.history.run());
    let (hero, best, now) = (
        solved.player(Side::Hero),
        solved.forecast(run[0]),
        game.score(),
    );
    if game.mover() == Side::Rival {
        let verdict = if now == Score::Failed {
            "can deny"
        } else {
            "cannot, against best play, deny"
        };
        return format!(
            "{} {verdict} {hero} the goal from here.",
            solved.player(Side::Rival)
        );
    }
    match now {
        Score::Failed if best == Score::Failed => solved.level.kind.hopeless(solved),
        _ if now <= best => "The best result is still in reach.".into(),
        _ => {
            let undos = game
                .earlier_turns()
                .position(|played| solved.forecast(run[played]) <= best)
                .unwrap_or(0)
                + 1;
            let times = if undos == 1 {
                "once".into()
            } else {
                count(undos, "time")
            };
            format!("The best result is out of reach. Undo {times} to get it back.")
        }
    }
}
