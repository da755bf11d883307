//! Asks the console how wide it draws the game's symbols. It answers at once.

use std::io;

use crossterm::{
    cursor::{self, MoveTo},
    execute,
    style::Print,
};

use crate::tui::{features::TerminalFeatures, input::Input};

/// Prints a symbol of ambiguous width, and looks how far the cursor has moved.
pub fn ask(guess: TerminalFeatures) -> io::Result<Option<Input>> {
    if !guess.unicode {
        return Ok(None);
    }
    execute!(io::stdout(), MoveTo(0, 0), Print('●'))?;
    let (column, _) = cursor::position()?;
    Ok(Some(Input::TerminalFeatures(TerminalFeatures {
        unicode: column != 2,
        ..guess
    })))
}
