//! A program on a real pseudo-terminal, and the screen that it draws.

use std::{
    io::{Read, Write},
    path::Path,
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    pub parser: vt100::Parser,
    pub bytes: usize,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
}

impl Terminal {
    /// Runs a shell command at 80x24, in which `$0` is `program`.
    pub fn run(program: &str, home: &Path, script: &str) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", script, program]);
        command.cwd(home);
        ["NO_COLOR", "COLORFGBG"]
            .iter()
            .for_each(|name| command.env_remove(name));
        [
            ("TERM", "xterm-256color"),
            ("COLORTERM", "truecolor"),
            ("LC_ALL", "C.UTF-8"),
        ]
        .iter()
        .for_each(|(name, value)| command.env(name, value));
        command.env("MAGRID_HOME", home);
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut chunk)
                && sender.send(chunk[..length].to_vec()).is_ok()
            {}
        });
        Self {
            child,
            keyboard: pty.master.take_writer().unwrap(),
            master: pty.master,
            parser: vt100::Parser::default(),
            bytes: 0,
            output,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Takes the next output, if any comes in time.
    pub fn read(&mut self, wait: Duration) -> bool {
        let Ok(chunk) = self.output.recv_timeout(wait) else {
            return false;
        };
        self.bytes += chunk.len();
        self.parser.process(&chunk);
        true
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        while !holds(self.parser.screen()) {
            assert!(
                self.read(PATIENCE),
                "the screen stayed at:\n{}",
                self.parser.screen().contents()
            );
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(|screen| screen.contents().contains(text))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
