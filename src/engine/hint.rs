//! Help that gives a little more each time it is asked for.

use super::{Score, Session, Side};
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
    pub fn new(session: &Session, level: HintLevel) -> Option<Self> {
        let (game, now) = (&session.game, session.now());
        let (dir, after) = game.best_move(now)?;
        let (text, cell) = match level {
            HintLevel::Outlook => (outlook(session), None),
            HintLevel::Region => {
                // The asker's own move into it, up to three moves on, short of the end.
                let run: Vec<_> = game.best_run(now).take(5).collect();
                let is_own = |&moves: &usize| game.oracle.mover(run[moves - 1]) == session.mover();
                let at = run[(2..run.len() - 1).rfind(is_own).unwrap_or(1)].at;
                let way = match session.score() {
                    _ if game.level.kind.has_rival() && session.score() != Score::Failed => {
                        "Best play by both can lead"
                    }
                    score if score == Score::Failed || score > game.forecast(game.start()) => {
                        "If you play on, the least bad way goes"
                    }
                    _ => "A best route goes",
                };
                (
                    format!("Look at the marked cell, {at}. {way} through it."),
                    Some(at),
                )
            }
            HintLevel::Move => (game.level.kind.reason(game, now, dir), Some(after.at)),
        };
        Some(Self { level, text, cell })
    }

    /// The move that the hint shows, if it goes that far.
    pub fn dir(&self, from: Pos) -> Option<Dir> {
        Dir::between(from, self.cell.filter(|_| self.level == HintLevel::Move)?)
    }
}

fn outlook(session: &Session) -> String {
    let (game, run) = (&session.game, session.history.run());
    let (hero, best, now) = (
        game.player(Side::Hero),
        game.forecast(run[0]),
        session.score(),
    );
    if session.mover() == Side::Rival {
        let verdict = if now == Score::Failed {
            "can deny"
        } else {
            "cannot, against best play, deny"
        };
        return format!(
            "{} {verdict} {hero} the goal from here.",
            game.player(Side::Rival)
        );
    }
    match now {
        Score::Failed if best == Score::Failed => game.level.kind.hopeless(game),
        _ if now <= best => "The best result is still in reach.".into(),
        _ => {
            let undos = session
                .earlier_turns()
                .position(|played| game.forecast(run[played]) <= best)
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
