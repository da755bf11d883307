//! Passing a board on, as a code.

use crate::{
    modes::ScoredGame,
    store::code,
    tui::{command::Command, context::Context, offer::Offer, request::Request},
};

/// Terminals refuse a very long text for the clipboard.
const MOST_COPIED_CELLS: usize = 10_000;
/// A longer code would not fit under the board.
const LONGEST_CODE_SHOWN: usize = 149;

pub fn offer() -> Offer {
    Offer::new(Command::CopyCode, "show and copy the code").in_footer_as("code")
}

/// Shows the board's code, and hands it to the terminal for the clipboard.
pub fn copy_code(scored: &ScoredGame, cx: &mut Context) {
    let level = scored.level();
    if level.board.size().cells() > MOST_COPIED_CELLS {
        return cx.say("To share a board this large: magrid export SOURCE --format code");
    }
    let code = code::encode(level);
    // A terminal never tells whether it took the text.
    if code.len() <= LONGEST_CODE_SHOWN {
        cx.say(format!("Copied, if this terminal allows it: {code}"));
    } else {
        cx.say("Copied, if this terminal allows it. If not: magrid export SOURCE --format code");
    }
    cx.request(Request::Copy(code));
}
