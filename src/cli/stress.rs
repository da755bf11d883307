use std::{ffi::OsString, io::Write, path::PathBuf, time::Duration};

use indicatif::{ProgressBar, ProgressStyle};

use super::{
    failure::{Done, Failure},
    output,
    output_file::OutputFile,
};
use crate::{
    engine::{Dice, Kind, Level},
    format::{printable, words, write},
    grid::Dir,
    store::{code, level_file},
    stress::{self, Counterexample, Fault, Halt, Program, Verdict},
};

/// A larger input is saved, not printed.
const MOST_PRINTED_CELLS: usize = 1000;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  magrid stress harry -- ./a.out\n  magrid stress maze -o found.toml -- python3 solve.py"
)]
pub struct Stress {
    #[arg(ignore_case = true)]
    puzzle: Kind,
    /// Save what fails: one board as a level file, several as contest input
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The same seed gives the same inputs [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = seconds)]
    time_limit: Duration,
    /// Your program and its arguments; it runs without a shell
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .trim_end_matches('s')
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds
        .filter(|limit| !limit.is_zero())
        .ok_or("a time limit is a number of seconds above 0")
}

impl Stress {
    pub fn run(&self, out: &mut dyn Write) -> Done {
        let used = self.command.iter().map(std::path::Path::new);
        let output = self
            .output
            .as_ref()
            .map(|path| OutputFile::new(path, used))
            .transpose()?;
        let seed = self.seed.unwrap_or_else(|| Dice::fresh().seed());
        let style = ProgressStyle::with_template("[{bar:30}] {msg}")
            .map(|style| style.progress_chars("=> "));
        let bar = ProgressBar::new(100)
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        let mut report = |percent: usize, doing: &str| {
            if bar.is_hidden() && bar.message() != doing {
                output::tell("trying", doing);
            }
            bar.set_position(percent as u64);
            bar.set_message(doing.to_owned());
        };
        let verdict = Program::new(&self.command, self.time_limit)
            .and_then(|program| stress::hunt(self.puzzle, &program, seed, &mut report));
        bar.finish_and_clear();
        match verdict {
            Ok(Verdict::Passed { boards, slowest }) => {
                let (boards, slowest) = (words::grouped(boards as u64), slowest.as_secs_f64());
                Ok(writeln!(
                    out,
                    "Passed: {boards} boards with seed {seed}. The slowest run took {slowest:.2} s."
                )?)
            }
            Ok(Verdict::Failed(found)) => {
                let saved = self.save(&found, output.as_ref(), out);
                // The exit status tells of the counterexample even if nobody reads about it.
                let _ = self.describe(&found, seed, saved.is_ok(), out);
                saved.and(Err(Failure::Exit(1)))
            }
            Err(Halt::Interrupted) => Err(Failure::Exit(130)),
            Err(halt) => Err(printable(&halt.to_string()).into()),
        }
    }

    fn contest(&self, found: &Counterexample) -> String {
        write::contest(found.boards.iter(), self.puzzle.profile().alphabet)
    }

    fn save(
        &self,
        found: &Counterexample,
        output: Option<&OutputFile>,
        out: &mut dyn Write,
    ) -> Done {
        let Some(output) = output else {
            return Ok(());
        };
        let text = match &found.boards[..] {
            [board] => level_file::write(&[Level::new(self.puzzle, board.clone())]),
            _ => self.contest(found),
        };
        output.write(&text, out)
    }

    fn describe(
        &self,
        found: &Counterexample,
        seed: u64,
        saved: bool,
        out: &mut dyn Write,
    ) -> Done {
        let (kind, boards) = (self.puzzle, &found.boards);
        let index = if let Fault::Wrong { board, .. } = found.fault {
            board
        } else {
            0
        };
        let (level, size) = (
            Level::new(kind, boards[index].clone()),
            boards[index].size(),
        );
        let input = if boards.len() == 1 {
            format!("a {size} board")
        } else {
            format!("{} boards in one input", boards.len())
        };
        writeln!(out, "{} on {input} (seed {seed}).", found.fault)?;
        let is_small = boards
            .iter()
            .map(|board| board.size().cells())
            .sum::<usize>()
            <= MOST_PRINTED_CELLS;
        if is_small {
            write!(out, "\n{}", self.contest(found))?;
        }
        match &found.fault {
            Fault::Wrong { given, .. } => {
                if boards.len() > 1 {
                    writeln!(
                        out,
                        "\nBoard {} is wrong here but right on its own: is something left over between boards?",
                        index + 1
                    )?;
                }
                let finding = kind.default_method().run(&level.board);
                writeln!(out, "\nExpected  {}\nYours     {given}", finding.answer)?;
                if is_small && !finding.route.is_empty() {
                    writeln!(out, "Route     {}", Dir::spell(&finding.route))?;
                }
                if is_small {
                    write!(out, "\n{}", output::picture(&level, &finding.route)?)?;
                }
            }
            Fault::Crash { errors, .. } if !errors.is_empty() => {
                writeln!(out, "\nIts standard error ends:\n{errors}")?
            }
            _ => {}
        }
        if let Some(method) = found.matches {
            writeln!(
                out,
                "\nYour answers match {0}, a tempting method. See why it fails: magrid demo {kind} --method {0}",
                method.name
            )?;
        }
        let file = self
            .output
            .as_ref()
            .filter(|_| saved)
            .map(|path| shell_word(&printable(&path.to_string_lossy())));
        match (file, is_small) {
            (Some(file), _) if boards.len() > 1 => {
                writeln!(
                    out,
                    "\nSaved. Play it: magrid play {kind} {file} --case {}",
                    index + 1
                )
            }
            (Some(file), _) => writeln!(out, "\nSaved. Play it: magrid play {file}"),
            (None, true) => writeln!(out, "\nPlay it: magrid play {}", code::encode(&level)),
            (None, false) => writeln!(
                out,
                "\nThe input is too large to print; add --seed {seed} -o FILE to save it."
            ),
        }?;
        Ok(())
    }
}

fn shell_word(word: &str) -> String {
    let is_plain = word
        .chars()
        .all(|c| c.is_alphanumeric() || "/._-".contains(c));
    if is_plain {
        word.into()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
