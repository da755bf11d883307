//! Passing a board or a finished game on, as a code.

use crate::{
    modes::ScoredGame,
    store::{code, game_code},
    tui::{
        context::{Context, Effect},
        input::{Command, Offer},
    },
};

/// Terminals refuse a very long text for the clipboard.
const MOST_COPIED_CELLS: usize = 10_000;
/// A longer code would not fit under the board.
const LONGEST_CODE_SHOWN: usize = 149;

pub fn offer() -> Offer {
    Offer::new(Command::CopyCode, "show and copy the code").in_footer_as("code")
}

/// Which code the key gives. It gives each in turn.
#[derive(Clone, Copy, Default)]
pub enum NextCode {
    /// It gives no move away, so it comes first.
    #[default]
    Board,
    Game,
}

impl NextCode {
    /// Shows the code, and hands it to the terminal for the clipboard.
    pub fn copy(&mut self, scored: &ScoredGame, cx: &mut Context) {
        let level = scored.level();
        if level.board.size().cells() > MOST_COPIED_CELLS {
            return cx.say("To share a board this large: magrid export SOURCE --format code");
        }
        let key = Command::CopyCode;
        let code = match self {
            Self::Board => code::encode(level),
            Self::Game => game_code::encode(&scored.game),
        };
        let shown = match self {
            _ if code.len() <= LONGEST_CODE_SHOWN => &code,
            Self::Board => "If not, use magrid export SOURCE --format code",
            Self::Game => "It is too long to show.",
        };
        // A terminal never tells whether it took the text.
        cx.say(match self {
            Self::Board => format!(
                "Copied the board, if this terminal allows it ({key} again: with your moves). {shown}"
            ),
            Self::Game => format!("Copied your game, if this terminal allows it. {shown}"),
        });
        cx.effects.push(Effect::Copy(code));
        *self = match self {
            Self::Board => Self::Game,
            Self::Game => Self::Board,
        };
    }
}
