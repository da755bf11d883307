//! Every way to end or suspend the game leaves the terminal fit for a shell.

use std::{io::Read, path::Path};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use tempfile::tempdir;

use super::{BEST_ROUTE, eventually, exit_code, signal, start};
use crate::common::{
    BINARY,
    pty::{Terminal, is_restored},
};

/// Leaves a game half way by means of `leave`, and finishes it after Continue.
fn assert_leaves_cleanly(leave: impl FnOnce(&mut Terminal)) {
    let home = tempdir().unwrap();
    let mut terminal = start(home.path(), "play harry/03");
    terminal.send("jlu").sees("♥1").send("v").sees("Values");
    leave(&mut terminal);
    exit_code(terminal.until(is_restored));
    assert!(terminal.is_cooked());
    start(home.path(), "")
        .sees("Continue  Harry · Dragons")
        .send("\ryllj")
        .sees("Optimal!");
}

/// An interactive shell in which `$GAME` is the binary.
fn shell(home: &Path) -> Terminal {
    let script = "GAME=\"$0\" PS1='ready> ' HISTFILE= exec bash --norc --noprofile --noediting -ib";
    let mut terminal = Terminal::run(BINARY, home, script);
    terminal.sees("ready>");
    terminal
}

/// A shell whose job 1 is a game that Ctrl-Z has suspended.
fn suspended_game(home: &Path, command: &str) -> Terminal {
    let mut terminal = shell(home);
    terminal.send(command).send("\n").sees("q quit");
    terminal.send("\x1a").sees("Stopped").until(is_restored);
    assert!(terminal.is_cooked());
    terminal
}

#[test]
fn quitting_restores_the_terminal_and_keeps_the_game() {
    for key in ["q", "\x03"] {
        assert_leaves_cleanly(|terminal| {
            terminal.send(key);
        });
    }
}

#[test]
fn a_fatal_signal_restores_the_terminal_and_keeps_the_game() {
    for name in "HUP INT QUIT TERM ABRT ALRM USR1 USR2 XCPU".split(' ') {
        assert_leaves_cleanly(|terminal| signal(terminal, name));
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_fg() {
    let alone = "\"$GAME\" play harry/02";
    let in_a_script = "sh -c '\"$GAME\" play harry/02; true'";
    for command in [alone, in_a_script] {
        let home = tempdir().unwrap();
        let mut terminal = suspended_game(home.path(), command);
        terminal.send("fg\n").sees("q quit");
        terminal.send(BEST_ROUTE).sees("Optimal!");
    }
}

#[test]
fn ctrl_z_does_nothing_without_a_shell_to_come_back_from() {
    let home = tempdir().unwrap();
    let mut terminal = start(home.path(), "play harry/02");
    terminal.send("\x1a").send(BEST_ROUTE).sees("Optimal!");
}

#[test]
fn kill_ends_a_suspended_game() {
    let home = tempdir().unwrap();
    let mut terminal = suspended_game(home.path(), "\"$GAME\" play harry/02");
    terminal.send("kill %1\n").sees("Exit 143");
    assert!(is_restored(terminal.parser.screen()));
    assert!(terminal.is_cooked());
}

#[test]
fn after_bg_the_game_stops_again_and_leaves_the_shell_alone() {
    let home = tempdir().unwrap();
    let mut terminal = suspended_game(home.path(), "\"$GAME\" play harry/02");
    terminal.written.clear();
    terminal.send("bg\n");
    terminal.until(|screen| screen.contents().matches("Stopped").count() == 2);
    terminal.send("echo $((6 * 7))\n").sees("42");
    assert!(!terminal.has_written("\x1b[?1049h"));
    terminal.send("fg\n").sees("q quit");
    terminal.send(BEST_ROUTE).sees("Optimal!");
}

#[test]
fn a_game_started_in_the_background_waits_for_fg() {
    let home = tempdir().unwrap();
    let mut terminal = shell(home.path());
    terminal.send("\"$GAME\" play harry/02 &\n").sees("Stopped");
    assert!(terminal.is_cooked());
    terminal.send("fg\n").sees("q quit");
    terminal.send(BEST_ROUTE).sees("Optimal!");
}

#[test]
fn a_stop_signal_from_outside_restores_the_terminal() {
    let home = tempdir().unwrap();
    for name in ["TSTP", "TTIN", "TTOU"] {
        let mut terminal = shell(home.path());
        let script = "sh -c 'echo $$ > pid; exec \"$GAME\" play harry/02'\n";
        terminal.send(script).sees("q quit");
        let status = std::process::Command::new("sh")
            .args(["-c", &format!("kill -{name} $(cat pid)")])
            .current_dir(&home)
            .status();
        assert!(status.unwrap().success());
        terminal.until(is_restored).sees("Stopped");
        terminal.send("fg\n").sees("q quit");
        terminal.send(BEST_ROUTE).sees("Optimal!");
    }
}

#[test]
fn a_stop_that_is_taken_back_at_once_does_not_freeze_the_game() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::run(BINARY, home.path(), "exec \"$0\" play harry/02");
    // The game then waits for its answers before it stops, and SIGCONT arrives meanwhile.
    terminal.answers = None;
    signal(terminal.sees("q quit"), "TSTP");
    signal(terminal.until(is_restored), "CONT");
    terminal.sees("q quit").send(BEST_ROUTE).sees("Optimal!");
}

#[test]
fn a_lost_terminal_ends_the_game_even_without_sighup() {
    let home = tempdir().unwrap();
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new("sh");
    command.args(["-c", "trap '' HUP; exec \"$0\" play maze/01", BINARY]);
    command.env("MAGRID_HOME", home.path());
    command.env("TERM", "xterm");
    command.set_controlling_tty(false);
    let mut child = pty.slave.spawn_command(command).unwrap();
    let mut output = pty.master.try_clone_reader().unwrap();
    output.read_exact(&mut [0; 500]).unwrap();
    drop(output);
    drop(pty);
    eventually(|| child.try_wait().unwrap().is_some());
    assert_eq!(child.wait().unwrap().exit_code(), 129);
}
