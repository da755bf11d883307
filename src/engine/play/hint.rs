//! Help that gives a little more each time it is asked for.

use super::Game;
use crate::{
    engine::puzzle::{Score, Side},
    format::words::count,
    grid::{Dir, Pos},
};

/// A hint points at a cell that is at most this many moves away.
const MOST_MOVES_AHEAD: usize = 3;

/// How much a hint gives away.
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
    /// The level of the hint that follows the last one.
    pub fn after(last: Option<Self>) -> Self {
        match last {
            None => Self::Outlook,
            Some(Self::Outlook) => Self::Region,
            Some(Self::Region | Self::Move) => Self::Move,
        }
    }
}

/// A tip for the side that is to move.
pub struct Hint {
    pub level: HintLevel,
    pub text: String,
    /// The cell that it points at.
    pub cell: Option<Pos>,
}

impl Hint {
    /// `None` once the game is over.
    pub fn new(game: &Game, level: HintLevel) -> Option<Self> {
        let best = game.solved.best_move(game.now())?;
        Some(match level {
            HintLevel::Outlook => Self {
                level,
                text: Outlook::of(game).sentence(game),
                cell: None,
            },
            HintLevel::Region => {
                let cell = cell_to_look_at(game);
                let text = format!(
                    "Look at the marked cell, {cell}. {} through it.",
                    best_way(game)
                );
                Self {
                    level,
                    text,
                    cell: Some(cell),
                }
            }
            HintLevel::Move => Self {
                level,
                text: game.kind().reason(&game.solved, game.now(), best.dir),
                cell: Some(best.after.at),
            },
        })
    }

    /// The move that the hint shows, if it goes that far.
    pub fn dir(&self, from: Pos) -> Option<Dir> {
        match self.level {
            HintLevel::Move => Dir::between(from, self.cell?),
            _ => None,
        }
    }
}

/// How a game stands for the side that is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    RivalCanDeny,
    RivalCannotDeny,
    /// Even best play from the start fails, and so does best play from here.
    Hopeless,
    /// Best play from here does as well as best play from the start.
    InReach,
    /// It does worse, until this many of the player's turns are undone.
    OutOfReach {
        undos: usize,
    },
}

impl Outlook {
    pub fn of(game: &Game) -> Self {
        let solved = &game.solved;
        let now = game.score();
        if game.mover() == Side::Rival && solved.has_goal() {
            return match now {
                Score::Failed => Self::RivalCanDeny,
                Score::Made(_) => Self::RivalCannotDeny,
            };
        }

        let best = solved.forecast(solved.start());
        if now == Score::Failed && best == Score::Failed {
            return Self::Hopeless;
        }
        let is_as_good = |forecast: Score| match game.mover() {
            Side::Hero => forecast <= best,
            Side::Rival => forecast >= best,
        };
        if is_as_good(now) {
            return Self::InReach;
        }
        let run = game.history.run();
        let was_in_reach = |played: usize| is_as_good(solved.forecast(run[played]));
        let turns_between = game.earlier_turns().position(was_in_reach).unwrap_or(0);
        Self::OutOfReach {
            undos: turns_between + 1,
        }
    }

    fn sentence(self, game: &Game) -> String {
        let solved = &game.solved;
        let rival = solved.player(Side::Rival);
        let hero = solved.player(Side::Hero);
        match self {
            Self::RivalCanDeny => format!("{rival} can deny {hero} the goal from here."),
            Self::RivalCannotDeny => {
                format!("{hero} can force the goal from here, whatever {rival} does.")
            }
            Self::Hopeless => game.kind().hopeless(solved),
            Self::InReach => "The best result is still in reach.".into(),
            Self::OutOfReach { undos } => {
                // A rival may still slip.
                let loss = match game.kind().profile().rival {
                    Some(_) if solved.has_goal() => "The goal can no longer be forced",
                    Some(_) => "The best result can no longer be forced",
                    None => "The best result is out of reach",
                };
                let times = match undos {
                    1 => "once".into(),
                    _ => count(undos, "time"),
                };
                format!("{loss}. Undo {times} to get it back.")
            }
        }
    }
}

/// A cell a few moves along best play. It is one that the asking side moves into, and is not the last
/// cell of the game unless there is no other.
fn cell_to_look_at(game: &Game) -> Pos {
    let solved = &game.solved;
    let run: Vec<_> = solved
        .best_run(game.now())
        .take(MOST_MOVES_AHEAD + 2)
        .collect();
    let is_own_move = |&moves: &usize| solved.mover(run[moves - 1]) == game.mover();
    let moves = (2..run.len() - 1).rfind(is_own_move).unwrap_or(1);
    run[moves].at
}

fn best_way(game: &Game) -> &'static str {
    match Outlook::of(game) {
        Outlook::Hopeless | Outlook::OutOfReach { .. } => "If you play on, the least bad way goes",
        _ => game.kind().best_play_goes(),
    }
}
