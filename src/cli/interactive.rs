//! The commands that open the game. They load first, so that a bad source is a plain error.

use super::{
    failure::{Done, Failure},
    options::{BoardArgs, Boards},
    output::tell,
};
use crate::{
    engine::puzzle::Kind,
    store::EditedFile,
    tui::{self, Launch, Purpose},
};

// The puzzle of a mode. Without one, the game asks.
#[derive(clap::Args)]
pub struct PuzzleArg {
    #[arg(ignore_case = true)]
    pub puzzle: Option<Kind>,
}

impl PuzzleArg {
    /// Refuses a puzzle that lacks what the command is for, which `feature` names.
    pub fn having(&self, feature: &str, has_it: fn(Kind) -> bool) -> Result<Option<Kind>, Failure> {
        match self.puzzle {
            Some(kind) if !has_it(kind) => Err(Failure::Usage(format!("{kind} has no {feature}"))),
            puzzle => Ok(puzzle),
        }
    }
}

/// Runs the game until the player leaves it.
pub fn launch(launch: Launch) -> Done {
    let exit = tui::run(launch)?;
    for note in &exit.notes {
        tell("note", note);
    }
    match exit.code {
        0 => Ok(()),
        code => Err(Failure::Exit(code)),
    }
}

pub fn play(board: &BoardArgs) -> Done {
    let purpose = match board.source.case {
        Some(_) => Purpose::Play,
        None => Purpose::PlayFirstUnsolved,
    };
    open(board, purpose, board.load(|_| true)?, Launch::Menu)
}

pub fn edit(board: &BoardArgs) -> Done {
    let purpose = Purpose::Edit(board.source.source()?.and_then(EditedFile::open));
    open(board, purpose, board.load(|_| true)?, Launch::Editor)
}

/// Opens the game on some boards, or at another place if the arguments name none.
pub fn open(
    board: &BoardArgs,
    purpose: Purpose,
    boards: Option<Boards>,
    otherwise: Launch,
) -> Done {
    match boards {
        Some(Boards { readings, origin }) => {
            let case = board.source.case_index().unwrap_or(0);
            launch(Launch::Open {
                purpose,
                readings,
                origin,
                case,
            })
        }
        None if board.new_board.is_empty() => launch(otherwise),
        None => Err(Failure::usage("name the puzzle that the new board is for")),
    }
}
