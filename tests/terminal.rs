//! The real binary on a real pseudo-terminal.
#![cfg(unix)]

mod common;
#[path = "common/pty.rs"]
mod pty;

use std::{fs, path::Path, process::Command, thread, time::Duration};

use common::{BINARY, magrid, outcome};
use pty::Terminal;
use tempfile::tempdir;

fn start(home: &Path, arguments: &str) -> Terminal {
    let mut terminal = Terminal::run(BINARY, home, &format!("exec \"$0\" {arguments}"));
    terminal.sees("q quit");
    terminal
}

fn signal(terminal: &Terminal, name: &str) {
    let script = format!("kill -{name} {}", terminal.child.process_id().unwrap());
    assert!(
        Command::new("sh")
            .args(["-c", &script])
            .status()
            .unwrap()
            .success()
    );
}

fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let looks = (0..600).map(|round| thread::sleep(Duration::from_millis(50 * round.min(1))));
    looks
        .filter_map(|()| look())
        .next()
        .expect("it never happened")
}

fn is_restored(screen: &vt100::Screen) -> bool {
    let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste() && !has_mouse
}

fn stars(home: &Path, id: &str) -> u64 {
    let (_, levels, _) = outcome(
        magrid(home)
            .env("MAGRID_HOME", home)
            .args(["levels", "--json"]),
    );
    serde_json::from_str::<serde_json::Value>(
        levels.lines().find(|line| line.contains(id)).unwrap(),
    )
    .unwrap()["stars"]
        .as_u64()
        .unwrap()
}

#[test]
fn each_puzzle_is_played_to_three_stars_that_survive_a_kill() {
    let home = tempdir().unwrap();
    let games = [
        ("maze/01", "\x1b[C\x1b[C\x1b[B\x1b[B", "Optimal!"),
        ("harry/02", "dsd", "Optimal!"),
        ("duel/04", "ll", "Goal reached"),
    ];
    let mut terminals = games.map(|(id, ..)| start(home.path(), &format!("play {id}")));
    for (terminal, (id, keys, result)) in terminals.iter_mut().zip(games) {
        terminal.send(keys).sees(result).sees("✦ ★★★");
        eventually(|| (stars(home.path(), id) == 3).then_some(()));
        signal(terminal, "KILL");
    }
    assert_eq!(games.map(|(id, ..)| stars(home.path(), id)), [3; 3]);
}

#[test]
fn every_way_out_restores_the_terminal_and_keeps_the_game() {
    for way in ["q", "\x03", "TERM", "INT", "HUP"] {
        let home = tempdir().unwrap();
        let mut terminal = start(home.path(), "play harry/03");
        terminal.send("jlu").sees("H -1").send("v").sees("Values");
        if way.len() == 1 {
            terminal.send(way);
        } else {
            signal(&terminal, way);
        }
        terminal.until(is_restored).child.wait().unwrap();
        assert!(format!("{:?}", terminal.master.get_termios().unwrap()).contains("ICANON"));
        start(home.path(), "")
            .sees("Continue: Harry · 03")
            .send("\ryllj")
            .sees("Optimal!");
    }
}

#[test]
fn suspending_gives_the_terminal_back_until_fg() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::run(
        BINARY,
        home.path(),
        "set -m; \"$0\" play harry/02; echo stopped; read line; fg",
    );
    terminal
        .sees("q quit")
        .send("\x1a")
        .sees("stopped")
        .until(is_restored)
        .send("\n")
        .sees("q quit")
        .send("dsd")
        .sees("Optimal!")
        .send("q");
}

#[test]
fn a_lost_terminal_ends_the_game_even_without_sighup() {
    let home = tempdir().unwrap();
    let pty = portable_pty::native_pty_system()
        .openpty(portable_pty::PtySize::default())
        .unwrap();
    let mut command = portable_pty::CommandBuilder::new("sh");
    command.args(["-c", "trap '' HUP; exec \"$0\" play maze/01", BINARY]);
    command.env("MAGRID_HOME", home.path());
    command.env("TERM", "xterm");
    command.set_controlling_tty(false);
    let mut child = pty.slave.spawn_command(command).unwrap();
    std::io::Read::read_exact(&mut pty.master.try_clone_reader().unwrap(), &mut [0; 500]).unwrap();
    drop(pty);
    assert_eq!(eventually(|| child.try_wait().unwrap()).exit_code(), 129);
}

#[test]
fn a_full_disk_loses_nothing_and_the_game_plays_on() {
    let home = tempdir().unwrap();
    start(home.path(), "play harry/02")
        .send("dsd")
        .sees("Optimal!")
        .send("q")
        .child
        .wait()
        .unwrap();
    let saved = fs::read(home.path().join("progress.json")).unwrap();
    // With no room for even a byte, every write fails as it does on a full disk.
    let mut terminal = Terminal::run(
        BINARY,
        home.path(),
        "trap '' XFSZ; ulimit -f 0; exec \"$0\" play maze/01",
    );
    terminal
        .sees("q quit")
        .send("ddss")
        .sees("Cannot save")
        .sees("Optimal!")
        .send("q")
        .child
        .wait()
        .unwrap();
    assert_eq!(fs::read(home.path().join("progress.json")).unwrap(), saved);
}

#[test]
fn a_board_can_be_piped_in_and_pasted() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::run(BINARY, home.path(), "echo '0 -4' | \"$0\" play harry -");
    terminal
        .sees("q quit")
        .send("d")
        .sees("Yours 5")
        .send("\x1b[200~[[0,-7]] # quit\x1b[201~")
        .sees("pasted text")
        .send("d")
        .sees("Yours 8")
        .send("q");
}

#[test]
fn the_answer_about_the_background_is_not_taken_for_keys() {
    let home = tempdir().unwrap();
    let is_light = |screen: &vt100::Screen| {
        matches!(
            screen.cell(1, 0).unwrap().bgcolor(),
            vt100::Color::Rgb(200.., ..)
        )
    };
    start(home.path(), "play harry/02")
        .send("\x1b]11;rgb:dddd/dddd/dada\x1b\\")
        .until(is_light)
        .send("dsd")
        .sees("✦ ★★★");
}

#[test]
fn a_step_writes_little_and_idling_nothing() {
    let home = tempdir().unwrap();
    for (id, keys) in [
        ("maze/13", "sd"),
        ("harry/06", "sd"),
        ("harry/14", "sd"),
        ("harry/20", "ds"),
    ] {
        let mut terminal = start(home.path(), &format!("play {id}"));
        while terminal.read(Duration::from_millis(200)) {}
        for key in keys.split_inclusive(|_| true) {
            let before = terminal.bytes;
            assert!(terminal.send(key).read(Duration::from_secs(30)));
            while terminal.read(Duration::from_millis(100)) {}
            assert!(
                terminal.bytes - before <= 400,
                "{id}: {} bytes",
                terminal.bytes - before
            );
        }
        assert!(id != "maze/13" || !terminal.read(Duration::from_millis(1500)));
    }
}

#[test]
fn a_dumb_terminal_is_pointed_to_show() {
    Terminal::run(BINARY, tempdir().unwrap().path(), "TERM=dumb \"$0\"").sees("solve --show");
}

#[test]
fn clicks_walk_the_board() {
    let home = tempdir().unwrap();
    start(home.path(), "play maze/01")
        .send("\x1b[<0;32;6M\x1b[<0;32;6m\x1b[<0;32;18M")
        .sees("Optimal!");
}
