//! The time from starting the real program on a pseudo-terminal until its first frame has arrived.
//!
//! `cargo bench --bench start -- PROGRAM` has another build take turns with this one.

#[allow(dead_code)]
#[path = "../tests/binary/common/pty.rs"]
mod pty;

use std::{
    env, fs,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

const RUNS: usize = 31;

fn main() {
    if !cfg!(unix) || !env::args().any(|argument| argument == "--bench") {
        return;
    }
    let mut programs = vec![PathBuf::from(env!("CARGO_BIN_EXE_magrid"))];
    if let Some(other) = env::args().skip(1).find(|word| Path::new(word).is_file()) {
        programs.push(fs::canonicalize(other).unwrap());
    }
    for arguments in ["", "play harry/03"] {
        let mut times = vec![Vec::new(); programs.len()];
        for _ in 0..RUNS {
            for (program, times) in programs.iter().zip(&mut times) {
                times.push(first_frame(program, arguments));
            }
        }
        for (program, times) in programs.iter().zip(&mut times) {
            times.sort();
            let median = times[RUNS / 2];
            println!("{median:>8.1?}  {} {arguments}", program.display());
        }
    }
}

/// This includes the start of the shell that runs the program.
fn first_frame(program: &Path, arguments: &str) -> Duration {
    let home = tempfile::tempdir().unwrap();
    let script = format!("exec \"$0\" {arguments}");
    let started = Instant::now();
    let mut terminal = pty::Terminal::run(&program.to_string_lossy(), home.path(), &script);
    while !terminal.has_written("quit") {
        assert!(terminal.read(Duration::from_secs(30)));
    }
    started.elapsed()
}
