//! Whole games, from the keys to the saves.

use std::{fs, path::Path, time::Duration};

use serde_json::Value;
use tempfile::tempdir;

use super::{BEST_ROUTE, eventually, exit_code, signal, start};
use crate::common::{BINARY, magrid, outcome, pty::Terminal};

fn stars(home: &Path, id: &str) -> u64 {
    let mut command = magrid(home);
    command.env("MAGRID_HOME", home).args(["levels", "--json"]);
    let (_, levels, _) = outcome(&mut command);
    let line = levels.lines().find(|line| line.contains(id)).unwrap();
    let level: Value = serde_json::from_str(line).unwrap();
    level["stars"].as_u64().unwrap()
}

#[test]
fn each_puzzle_is_played_to_three_stars_that_survive_a_kill() {
    let home = tempdir().unwrap();
    let games = [
        ("maze/01", "\x1b[C\x1b[C\x1b[B\x1b[B", "Optimal!"),
        ("harry/02", BEST_ROUTE, "Optimal!"),
        ("duel/04", "ll", "Goal reached"),
    ];
    // All three run at once, so each must keep what the others have saved.
    let mut terminals = games.map(|(id, ..)| start(home.path(), &format!("play {id}")));
    for (terminal, (id, keys, result)) in terminals.iter_mut().zip(games) {
        terminal.send(keys).sees(result).sees("★★★");
        eventually(|| stars(home.path(), id) == 3);
        signal(terminal, "KILL");
    }
    assert_eq!(games.map(|(id, ..)| stars(home.path(), id)), [3; 3]);
}

#[test]
fn a_full_disk_loses_nothing_and_the_game_plays_on() {
    let home = tempdir().unwrap();
    let progress = home.path().join("progress.json");
    let mut terminal = start(home.path(), "play harry/02");
    terminal.send(BEST_ROUTE).sees("Optimal!").send("q");
    assert_eq!(exit_code(&mut terminal), 0);
    let saved = fs::read(&progress).unwrap();

    // With no room for even a byte, every write fails as on a full disk, and raises SIGXFSZ.
    let script = "ulimit -f 0; exec \"$0\" play maze/01";
    let mut terminal = Terminal::run(BINARY, home.path(), script);
    terminal.sees("q quit").send("ddss");
    terminal.sees("Cannot save").sees("Optimal!").send("q");
    assert_eq!(exit_code(&mut terminal), 0);
    assert_eq!(fs::read(&progress).unwrap(), saved);
}

#[test]
fn a_board_can_be_piped_in_and_pasted() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::run(BINARY, home.path(), "echo '0 -4' | \"$0\" play harry -");
    terminal.sees("q quit").send("d").sees("Yours 5");
    terminal.send("\x1b[200~[[0,-7]] # quit\x1b[201~");
    terminal.sees("pasted text").send("d").sees("Yours 8");
    assert_eq!(exit_code(terminal.send("q")), 0);
}

#[test]
fn clicks_walk_the_board() {
    let home = tempdir().unwrap();
    start(home.path(), "play maze/01")
        .send("\x1b[<0;32;6M\x1b[<0;32;6m\x1b[<0;32;18M")
        .sees("Optimal!");
}

#[test]
fn without_animation_a_step_writes_little() {
    let home = tempdir().unwrap();
    let settings = r#"{"version": 1, "animation": "off"}"#;
    std::fs::write(home.path().join("settings.json"), settings).unwrap();
    let games = [
        ("maze/13", ["s", "d"]),
        ("harry/06", ["s", "d"]),
        ("harry/14", ["s", "d"]),
        ("harry/20", ["d", "s"]),
    ];
    for (id, keys) in games {
        let mut terminal = start(home.path(), &format!("play {id}"));
        while terminal.read(Duration::from_millis(200)) {}
        for key in keys {
            terminal.written.clear();
            assert!(terminal.send(key).read(Duration::from_secs(30)));
            while terminal.read(Duration::from_millis(100)) {}
            let bytes = terminal.written.len();
            assert!(bytes <= 850, "{id}: {bytes} bytes");
        }
    }
}

#[test]
fn an_idle_game_writes_nothing() {
    let home = tempdir().unwrap();
    let mut terminal = start(home.path(), "play maze/13");
    while terminal.read(Duration::from_millis(200)) {}
    assert!(!terminal.read(Duration::from_millis(1500)));
}

#[test]
fn the_code_is_handed_to_the_terminal_for_its_clipboard() {
    let home = tempdir().unwrap();
    let mut terminal = start(home.path(), "play harry/02");
    terminal.send(BEST_ROUTE).sees("Optimal!");
    assert!(!terminal.has_written("\x1b]52;"));
    terminal.send("c").sees("mg1");
    // Base64 for `mg1`.
    assert!(terminal.has_written("\x1b]52;c;bWcx"));
}
