//! The player's own text editor.

use std::{
    env, io,
    path::Path,
    process::{Command, ExitStatus},
    thread,
    time::Duration,
};

use super::Signals;
use crate::format::printable;

/// How often to look whether the editor has ended, or has been suspended.
const TICK: Duration = Duration::from_millis(20);

/// A command such as `nano` or `code --wait`.
pub struct Editor(String);

impl Editor {
    /// The one that `VISUAL` names, or else `EDITOR`.
    pub fn of_player() -> Option<Self> {
        let mut commands = ["VISUAL", "EDITOR"].into_iter().flat_map(env::var);
        commands
            .find(|command| !command.trim().is_empty())
            .map(Self)
    }

    /// Waits until the editor has ended. An error is a sentence for the player.
    pub fn edit(&self, file: &Path, signals: &Signals) -> Result<(), String> {
        let name = printable(&self.0);
        match self.run(file, signals) {
            Ok(status) if status.success() => Ok(()),
            Ok(status) => Err(format!("Your editor, {name}, failed ({status}).")),
            Err(error) => Err(format!("Cannot start your editor, {name}: {error}.")),
        }
    }

    fn run(&self, file: &Path, signals: &Signals) -> io::Result<ExitStatus> {
        let mut child = self.command(file).spawn()?;
        loop {
            if let Some(status) = child.try_wait()? {
                return Ok(status);
            }
            // After Ctrl-Z in the editor, the shell takes over only when the game has stopped too.
            signals.suspend();
            thread::sleep(TICK);
        }
    }

    /// The shell splits the command into words. The file's name is an argument, so it stays text.
    #[cfg(unix)]
    fn command(&self, file: &Path) -> Command {
        let mut shell = Command::new("/bin/sh");
        shell
            .args(["-c", &format!("{} \"$1\"", self.0), "sh"])
            .arg(file);
        shell
    }

    /// A variable carries the file's name, since `cmd` has no other way to take it as text.
    #[cfg(windows)]
    fn command(&self, file: &Path) -> Command {
        use std::os::windows::process::CommandExt;

        let mut shell = Command::new("cmd");
        shell.env("MAGRID_FILE", file);
        shell.raw_arg(format!("/S /C \"{} \"%MAGRID_FILE%\"\"", self.0));
        shell
    }
}
