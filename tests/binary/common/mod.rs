//! What the tests share.

pub mod chromium;
#[cfg(unix)]
pub mod pty;

use std::path::Path;

use assert_cmd::Command;

pub const BINARY: &str = env!("CARGO_BIN_EXE_magrid");

/// The binary, working and saving in a folder of its own.
pub fn magrid(folder: &Path) -> Command {
    let mut command = Command::new(BINARY);
    command
        .current_dir(folder)
        .env("MAGRID_HOME", folder.join("home"))
        .env("LC_ALL", "C.UTF-8");
    command
}

/// The exit code, standard output and standard error.
pub fn outcome(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}
