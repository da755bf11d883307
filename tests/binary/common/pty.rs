//! A program on a real pseudo-terminal, and the screen that it draws.

use std::{
    io::{Read, Write},
    path::Path,
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver},
    },
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// The game's last question, and what a dark terminal with narrow symbols answers to them all.
const LAST_QUESTION: &str = "\x1b[6n";
pub const USUAL_ANSWERS: &str = "\x1b]11;rgb:0000/0000/0000\x07\x1b[2;2R";

/// The user's side of a pseudo-terminal.
pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    pub parser: vt100::Parser,
    /// All that the program has written so far.
    pub written: Vec<u8>,
    /// What to reply when the game asks its questions.
    pub answers: Option<&'static str>,
    keyboard: Arc<Mutex<Box<dyn Write + Send>>>,
    output: Receiver<Vec<u8>>,
}

impl Terminal {
    /// Runs a shell script at 80x24, in which `$0` is `program`.
    pub fn run(program: &str, home: &Path, script: &str) -> Self {
        Self::run_at(PtySize::default(), program, home, script)
    }

    pub fn run_at(size: PtySize, program: &str, home: &Path, script: &str) -> Self {
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", script, program]);
        command.cwd(home);
        command.env_remove("NO_COLOR");
        command.env_remove("COLORFGBG");
        command.env("TERM", "xterm-256color");
        command.env("COLORTERM", "truecolor");
        command.env("LC_ALL", "C.UTF-8");
        command.env("MAGRID_HOME", home);

        let pty = native_pty_system().openpty(size).unwrap();
        Self {
            child: pty.slave.spawn_command(command).unwrap(),
            output: read_in_background(pty.master.try_clone_reader().unwrap()),
            keyboard: Arc::new(Mutex::new(pty.master.take_writer().unwrap())),
            master: pty.master,
            parser: vt100::Parser::new(
                size.rows.try_into().unwrap(),
                size.cols.try_into().unwrap(),
                0,
            ),
            written: Vec::new(),
            answers: Some(USUAL_ANSWERS),
        }
    }

    pub fn send(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        self.keyboard
            .lock()
            .unwrap()
            .write_all(keys.as_ref())
            .unwrap();
        self
    }

    /// Sends `keys` again and again, with `once` after the first megabyte, until the program ends.
    pub fn flood(&mut self, keys: &str, once: &'static str) -> &mut Self {
        let keyboard = Arc::downgrade(&self.keyboard);
        let portion = keys.repeat(1000 / keys.len());
        thread::spawn(move || {
            for round in 0_u64.. {
                let Some(keyboard) = keyboard.upgrade() else {
                    return;
                };
                let bytes = if round == 1000 { once } else { &portion };
                if keyboard
                    .lock()
                    .unwrap()
                    .write_all(bytes.as_bytes())
                    .is_err()
                {
                    return;
                }
            }
        });
        self
    }

    /// Takes the next output, if any comes in time.
    pub fn read(&mut self, wait: Duration) -> bool {
        let Ok(chunk) = self.output.recv_timeout(wait) else {
            return false;
        };
        self.written.extend(&chunk);
        self.parser.process(&chunk);
        if let Some(answers) = self.answers
            && self.has_written(LAST_QUESTION)
        {
            self.answers = None;
            self.send(answers);
        }
        true
    }

    pub fn has_written(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.written).contains(text)
    }

    /// Reads until the screen is as `holds` wants it.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self.parser.screen()) {
            assert!(
                Instant::now() < deadline && self.read(PATIENCE),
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

    /// Whether the terminal edits lines and echoes, as it did before the program started.
    #[cfg(unix)]
    pub fn is_cooked(&self) -> bool {
        format!("{:?}", self.master.get_termios().unwrap()).contains("ICANON")
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

/// Whether the screen is as a shell needs it.
pub fn is_restored(screen: &vt100::Screen) -> bool {
    let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste() && !has_mouse
}

fn read_in_background(mut reader: Box<dyn Read + Send>) -> Receiver<Vec<u8>> {
    let (sender, chunks) = mpsc::channel();
    thread::spawn(move || {
        let mut chunk = [0; 1 << 16];
        while let Ok(length @ 1..) = reader.read(&mut chunk) {
            if sender.send(chunk[..length].to_vec()).is_err() {
                return;
            }
        }
    });
    chunks
}
