//! Takes pictures of the real game, which it builds first.
//!
//! - `cargo run --example record` writes the README's animation and the manual's pictures.
//! - `cargo run --example record -- sheets` writes a contact sheet of every screen for each theme and
//!   size into `target/sheets`. More words choose among them, as in `sheets dark 80x24 maze result`.
//!
//! What is recorded is listed in `screens.toml` and `animation.toml`.

mod animation;
#[path = "../../tests/binary/common/chromium.rs"]
mod chromium;
mod drawing;
mod game;
mod glyphs;
mod keys;
#[allow(dead_code)]
#[path = "../../tests/binary/common/pty.rs"]
mod pty;
mod screens;
mod sheets;
mod stills;

use std::{
    env,
    path::{Path, PathBuf},
    process::{Command, ExitCode},
};

/// Any failure ends the recording with a message.
type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

fn main() -> ExitCode {
    match record() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn record() -> Result<()> {
    env::set_current_dir(env!("CARGO_MANIFEST_DIR"))?;
    let words: Vec<_> = env::args().skip(1).collect();
    match words.split_first() {
        None => {
            let program = build_the_game()?;
            animation::write(&program, Path::new("assets/magrid.svg"))?;
            stills::write(&program, Path::new("docs/pictures"))
        }
        Some((first, choice)) if first == "sheets" => {
            sheets::write(&build_the_game()?, choice, Path::new("target/sheets"))
        }
        Some(_) => Err("give no arguments, or `sheets [THEME] [SIZE] [SCREEN]...`".into()),
    }
}

/// Builds it in this program's own profile, so that it lies beside the folder of the examples.
fn build_the_game() -> Result<PathBuf> {
    let profile = if cfg!(debug_assertions) {
        "dev"
    } else {
        "release"
    };
    let mut cargo = Command::new(env!("CARGO"));
    // With the examples, the dependencies keep their features and are not built twice.
    cargo.args([
        "build",
        "--quiet",
        "--bins",
        "--examples",
        "--profile",
        profile,
    ]);
    if !cargo.status()?.success() {
        return Err("the game does not build".into());
    }
    Ok(env::current_exe()?.with_file_name("../magrid"))
}
