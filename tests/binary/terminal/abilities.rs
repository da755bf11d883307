//! What the game learns about the terminal, from its name and from its answers.

use std::path::Path;

use tempfile::tempdir;
use vt100::{Color, Screen};

use super::{BEST_ROUTE, exit_code};
use crate::common::{
    BINARY,
    pty::{Terminal, USUAL_ANSWERS, is_restored},
};

const GAME: &str = "\"$0\" play harry/02";

/// Runs a script on a terminal that has not answered by the first frame.
fn unanswered(home: &Path, script: &str) -> Terminal {
    let mut terminal = Terminal::run(BINARY, home, script);
    terminal.answers = None;
    terminal.sees("q quit");
    terminal
}

fn has_light_theme(screen: &Screen) -> bool {
    matches!(screen.cell(1, 0).unwrap().bgcolor(), Color::Rgb(200.., ..))
}

#[test]
fn a_light_background_brings_the_light_theme() {
    let home = tempdir().unwrap();
    let mut terminal = unanswered(home.path(), GAME);
    terminal.send("\x1b]11;rgb:dddd/dddd/dada\x1b\\");
    terminal.until(has_light_theme);
    terminal.send(BEST_ROUTE).sees("★★★");
}

#[test]
fn wide_symbols_bring_ascii_on_a_clean_screen() {
    let home = tempdir().unwrap();
    let mut terminal = unanswered(home.path(), GAME);
    // As wide symbols would, this leaves something where the game believes there is nothing.
    terminal.parser.process("\x1b[2;1H─".as_bytes());
    terminal.send("\x1b[2;3R\x1b]11;rgb:ff/ff/ff\x07");
    terminal.until(has_light_theme);
    terminal.send(BEST_ROUTE).sees("Optimal!");
    assert!(terminal.parser.screen().contents().is_ascii());
}

#[test]
fn a_late_answer_does_not_reach_the_shell() {
    let script = format!("set -m; {GAME}; echo back; read line; echo \"read <$line>\"; kill %1");
    for leave in ["q", "\x03", "\x1a"] {
        let home = tempdir().unwrap();
        let mut terminal = unanswered(home.path(), &script);
        terminal.send(leave).until(is_restored).send(USUAL_ANSWERS);
        terminal.sees("back").send("typed\n").sees("read <typed>");
    }
}

#[test]
fn a_terminal_that_never_answers_can_be_played_and_left() {
    let home = tempdir().unwrap();
    let mut terminal = unanswered(home.path(), GAME);
    terminal.send(BEST_ROUTE).sees("Optimal!").send("q");
    assert_eq!(exit_code(&mut terminal), 0);
}

#[test]
fn a_terminals_name_brings_its_colours() {
    let home = tempdir().unwrap();
    let expected = [
        ("vte-256color", "48;5;"),
        ("xterm-kitty", "48;2;"),
        ("xterm-direct", "48;2;"),
    ];
    for (term, colour) in expected {
        let terminal = unanswered(home.path(), &format!("COLORTERM= TERM={term} {GAME}"));
        assert!(terminal.has_written(colour), "{term}");
        assert!(terminal.has_written("]11;?"), "{term}");
    }
}

#[test]
fn a_dumb_terminal_is_pointed_to_show() {
    let home = tempdir().unwrap();
    Terminal::run(BINARY, home.path(), "TERM=dumb \"$0\"").sees("solve --show");
}
