//! How long keys hold up the drawing thread on the largest boards, and the memory that the game
//! takes there. It plays the real program on a pseudo-terminal and reads Linux's `/proc`.
//!
//! `cargo bench --bench keys -- PROGRAM` measures another build.

#[allow(dead_code)]
#[path = "../tests/binary/common/pty.rs"]
mod pty;

use std::{
    env,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const SIDE: usize = 5000;
/// The game counts as idle after so long without output or work.
const QUIET: Duration = Duration::from_millis(100);
const STAIRS_SENT_TOGETHER: usize = 50;

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const SHIFT_UP: &str = "\x1b[1;2A";
const SHIFT_LEFT: &str = "\x1b[1;2D";
const HOME: &str = "\x1b[H";
const END: &str = "\x1b[F";
const CTRL_S: &str = "\x13";
const CTRL_U: &str = "\x15";

fn main() {
    if !cfg!(target_os = "linux") || !env::args().any(|argument| argument == "--bench") {
        return;
    }
    let named = env::args().skip(1).find(|word| Path::new(word).is_file());
    let program = named.unwrap_or(env!("CARGO_BIN_EXE_magrid").into());
    let program = fs::canonicalize(program).unwrap();

    println!("at {SIDE}x{SIDE}                  slowest frame   peak memory so far");
    for puzzle in ["maze", "harry", "duel"] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("huge.toml"), level_file(puzzle)).unwrap();
        let open = |command| Game::open(&program, folder.path(), command, puzzle);
        play(open("play"));
        demo(open("demo"));
        edit(open("edit"));
    }
}

/// Goes down the diagonal, like stairs.
fn play(mut game: Game) {
    if game.puzzle == "duel" {
        // The fifth choice of opponent is a second player, who needs no time to think.
        game.terminal.send("bbbb");
    }
    let keys = [RIGHT, DOWN, "u", "y", "t", "t", "v", "v", "o", "o", "-"];
    game.measure("play", &keys);

    let stairs_between = vec![[RIGHT, DOWN].concat(); SIDE - 3];
    for stairs in stairs_between.chunks(STAIRS_SENT_TOGETHER) {
        game.terminal.send(&*stairs.concat());
        while game.terminal.read(QUIET / 5) {}
    }
    game.slowest_frame();
    game.measure("the last moves", &["t", RIGHT, "u", "y", DOWN]);
    game.terminal.sees("replay");
    game.measure("result", &[LEFT, LEFT, UP, "v", "o", "o", END]);
}

fn demo(mut game: Game) {
    game.measure("late in a demo", &[END, LEFT, LEFT, RIGHT, HOME]);
}

/// Keys that are sent together arrive while the solver is still at work.
fn edit(mut game: Game) {
    game.measure("edit cells", &[RIGHT, "1", "0a", "u", "y", "v"]);
    game.measure("save", &[&format!("{DOWN}1b{CTRL_S}\r")]);
    assert!(!game.shows("unsaved"));
    game.measure("resize", &[&[SHIFT_LEFT, SHIFT_UP].concat(), "uu"]);
    game.measure("clear", &["c", "u"]);
    for size in ["2x2", "3000x3000"] {
        let keys = format!("z{CTRL_U}{size}\r");
        game.measure(&format!("to {size} and back"), &[&keys, "u"]);
    }
}

/// Random cells in the contests' ranges. A duel has no letters, so that its game is the longest.
fn level_file(puzzle: &str) -> String {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut text = format!("puzzle = '{puzzle}'\ngrid = '''\n");
    for _ in 0..SIDE {
        for _ in 0..SIDE {
            match puzzle {
                "maze" => write!(text, "{} ", random.random_range(0..=1)).unwrap(),
                "harry" => write!(text, "{:5} ", random.random_range(-1000..=1000)).unwrap(),
                _ => text.push('.'),
            }
        }
        text.push('\n');
    }
    text + "'''\n"
}

/// The running program, and what Linux tells about it.
struct Game {
    puzzle: &'static str,
    terminal: pty::Terminal,
    /// Its folder in `/proc`.
    process: PathBuf,
}

impl Game {
    fn open(program: &Path, folder: &Path, command: &str, puzzle: &'static str) -> Self {
        let script = format!("exec \"$0\" {command} huge.toml");
        let terminal = pty::Terminal::run(&program.to_string_lossy(), folder, &script);
        let process = format!("/proc/{}", terminal.child.process_id().unwrap());
        let mut game = Self {
            puzzle,
            terminal,
            process: process.into(),
        };
        game.terminal.sees("q quit");
        game.slowest_frame();
        game
    }

    fn shows(&self, text: &str) -> bool {
        self.terminal.parser.screen().contents().contains(text)
    }

    /// Prints a line of the table.
    fn measure(&mut self, name: &str, keys: &[&str]) {
        let mut slowest = Duration::ZERO;
        for &key in keys {
            let before = self.drawing_time();
            self.terminal.send(key);
            slowest = slowest.max(self.slowest_frame_since(before));
        }
        let puzzle = self.puzzle;
        let megabytes = self.peak_megabytes();
        println!("{puzzle:<6}{name:<24}{slowest:>13.1?}{megabytes:>10} MB");
    }

    fn slowest_frame(&mut self) -> Duration {
        self.slowest_frame_since(self.drawing_time())
    }

    /// Waits until the game is idle, and gives the drawing thread's longest work between two
    /// outputs. No key can have waited longer for it.
    fn slowest_frame_since(&mut self, mut before: Duration) -> Duration {
        let mut slowest = Duration::ZERO;
        let mut was_working = true;
        loop {
            let has_drawn = self.terminal.read(QUIET);
            let is_working = has_drawn || self.is_working();
            let is_idle = !is_working && !was_working;
            if has_drawn || is_idle {
                let now = self.drawing_time();
                slowest = slowest.max(now - before);
                before = now;
            }
            if is_idle {
                return slowest;
            }
            was_working = is_working;
        }
    }

    /// The main thread's processor time, which other programs on the machine do not add to.
    fn drawing_time(&self) -> Duration {
        let times = fs::read_to_string(self.process.join("schedstat")).unwrap();
        let nanoseconds = times.split(' ').next().unwrap();
        Duration::from_nanos(nanoseconds.parse().unwrap())
    }

    /// Whether any thread is running or waiting for the disk.
    fn is_working(&self) -> bool {
        let threads = fs::read_dir(self.process.join("task")).unwrap();
        threads.flatten().any(|thread| {
            let status = fs::read_to_string(thread.path().join("status")).unwrap_or_default();
            status.contains("State:\tR") || status.contains("State:\tD")
        })
    }

    fn peak_megabytes(&self) -> u64 {
        let status = fs::read_to_string(self.process.join("status")).unwrap();
        let (_, rest) = status.split_once("VmHWM:").unwrap();
        let kibibytes: u64 = rest.split_whitespace().next().unwrap().parse().unwrap();
        kibibytes * 1024 / 1_000_000
    }
}
