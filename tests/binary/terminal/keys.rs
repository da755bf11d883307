//! Keys as real lines deliver them: in pieces, in bursts and in floods.

use std::{
    thread,
    time::{Duration, Instant},
};

use tempfile::tempdir;

use super::{BEST_ROUTE, exit_code, signal, start};
use crate::common::pty::{Terminal, is_restored};

/// Sends one byte at a time. False if a busy machine stretched a gap to where Esc would be right.
fn trickle(terminal: &mut Terminal, keys: &str, gap: Duration) -> bool {
    for byte in keys.bytes() {
        let before = Instant::now();
        terminal.send([byte]);
        thread::sleep(gap);
        if before.elapsed() > 2 * gap + Duration::from_millis(10) {
            return false;
        }
    }
    true
}

#[test]
fn arrows_and_pastes_work_byte_by_byte() {
    let arrows = "\x1b[C\x1bOB\x1b[C";
    let paste = "\x1b[200~0 −7\x1b[201~";
    for gap in [2, 20].map(Duration::from_millis) {
        for (keys, result) in [(arrows, "Optimal!"), (paste, "pasted text")] {
            loop {
                let home = tempdir().unwrap();
                let mut terminal = start(home.path(), "play harry/02");
                if trickle(&mut terminal, keys, gap) {
                    terminal.sees(result);
                    break;
                }
            }
        }
    }
}

#[test]
fn alt_with_a_letter_neither_leaves_nor_moves() {
    let home = tempdir().unwrap();
    let mut terminal = start(home.path(), "play harry/02");
    terminal.send("\x1bb\x1bf\x1bq\x1bs\x1bP\x1b\r");
    terminal.send(BEST_ROUTE).sees("Optimal!");
}

#[test]
fn alt_y_does_not_drop_an_unsaved_level() {
    let home = tempdir().unwrap();
    let mut terminal = start(home.path(), "edit maze/01");
    terminal
        .send(" \x1by\x03")
        .sees("your unsaved level is kept");
}

#[test]
fn esc_twice_goes_back_and_then_quits() {
    let home = tempdir().unwrap();
    let mut terminal = start(home.path(), "play harry/02");
    assert_eq!(exit_code(terminal.send("\x1b\x1b")), 0);
}

#[test]
fn every_key_of_a_burst_counts() {
    let home = tempdir().unwrap();
    let mut terminal = start(home.path(), "play harry/02");
    terminal.send("\x1b[Bu".repeat(5000));
    terminal.send(BEST_ROUTE).sees("Optimal!");
}

#[test]
fn ctrl_c_gets_through_an_endless_flood() {
    let floods = [
        ("", "\x1b[C\x1b[D"),
        ("", "\x1b[<32;10;10M"),
        ("", "\x0c"),
        ("\x1b[", "1;"),
        ("\x1b]11;", "ff"),
        ("\x1b[200~", "0 1 "),
    ];
    for (opening, keys) in floods {
        let home = tempdir().unwrap();
        let mut terminal = start(home.path(), "play maze/18");
        terminal
            .send(opening)
            .flood(keys, "\x03")
            .until(is_restored);
        assert_eq!(exit_code(&mut terminal), 0, "{keys:?}");
    }
}

#[test]
fn a_signal_gets_through_an_endless_flood() {
    let home = tempdir().unwrap();
    let mut terminal = start(home.path(), "play maze/18");
    terminal.flood("vda", "").sees("Values");
    signal(&terminal, "TERM");
    assert_eq!(exit_code(&mut terminal), 143);
}

#[test]
fn a_paste_that_never_ends_does_not_lock_the_keyboard() {
    let home = tempdir().unwrap();
    let mut terminal = start(home.path(), "play harry/02");
    terminal.send("\x1b[200~quit");
    thread::sleep(Duration::from_millis(1500));
    terminal.send("d").sees("Only part of the pasted text");
    terminal.send("sd").sees("Optimal!");
}

#[test]
fn a_huge_paste_is_refused_with_its_limit() {
    let home = tempdir().unwrap();
    let mut terminal = start(home.path(), "play harry/02");
    terminal.send("\x1b[200~").send("q".repeat(17_000_000));
    terminal.send("\x1b[201~").sees("at most 16 MB");
    terminal.send(BEST_ROUTE).sees("Optimal!");
}

#[test]
fn only_clicks_drags_and_the_wheel_are_asked_for() {
    let home = tempdir().unwrap();
    let terminal = start(home.path(), "play harry/02");
    let mode = terminal.parser.screen().mouse_protocol_mode();
    assert_eq!(mode, vt100::MouseProtocolMode::ButtonMotion);
}

#[test]
fn ctrl_l_wipes_out_stray_text() {
    let home = tempdir().unwrap();
    let mut terminal = start(home.path(), "play harry/02");
    terminal.parser.process(b"\x1b[9;1HSTRAY");
    terminal.sees("STRAY").send("\x0c").until(|screen| {
        let text = screen.contents();
        !text.contains("STRAY") && text.contains("q quit")
    });
}
