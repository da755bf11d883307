//! A panic on a real pseudo-terminal.

#[allow(dead_code)]
#[path = "../../../tests/binary/common/pty.rs"]
mod pty;

use std::env;

use crate::tui::terminal::Display;

/// Runs itself again on a pseudo-terminal, to panic there.
#[test]
fn a_panic_gives_the_terminal_back_before_it_is_reported() {
    if env::var_os("MAGRID_TEST_PANIC").is_some() {
        let mut display = Display::open().unwrap();
        display.draw(true, |_| {}).unwrap();
        panic!("on purpose");
    }
    let home = tempfile::tempdir().unwrap();
    let this_test = env::current_exe().unwrap();
    let script = "MAGRID_TEST_PANIC=1 RUST_BACKTRACE=0 \"$0\" --nocapture a_panic_gives";
    let mut terminal = pty::Terminal::run(this_test.to_str().unwrap(), home.path(), script);
    let screen = terminal.sees("test result").parser.screen();
    assert!(screen.contents().contains("on purpose"));
    assert!(pty::is_restored(screen));
}
