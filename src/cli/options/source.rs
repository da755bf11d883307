//! The arguments that name a source of boards.

use std::{
    io::{self, IsTerminal},
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use clap::{Args, ValueHint};

use crate::{
    cli::{failure::Failure, output::tell},
    engine::{
        generate::ProgressMeter,
        puzzle::{Kind, Level, Terms},
    },
    format::{Layout, quoted, words},
    puzzles,
    store::{Loaded, Source},
};

/// A longer word is more likely a mistyped share code than a mistyped puzzle.
const LONGEST_PUZZLE_NAME: usize = 11;

fn puzzle_help() -> String {
    let names = words::list(&puzzles::ALL, "or");
    format!("{names}; may be left out when the source names it")
}

// `[PUZZLE] [SOURCE]`, and how to read the source.
#[derive(Args)]
pub struct SourceArgs {
    #[arg(help = puzzle_help(), value_name = "PUZZLE", value_hint = ValueHint::AnyPath)]
    first: Option<PathBuf>,
    /// A file, - for standard input, a campaign id such as harry/03, or a share code
    #[arg(value_name = "SOURCE", value_hint = ValueHint::FilePath)]
    second: Option<PathBuf>,
    /// Take only board N of the source
    #[arg(long, value_name = "N")]
    pub case: Option<NonZeroUsize>,
    /// What the numbers at the top of the source are
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub layout: Layout,
}

impl SourceArgs {
    /// The puzzle, if the first word names one. The error is for a word that can be nothing else.
    pub fn puzzle(&self) -> Result<Option<Kind>, Failure> {
        let Some(first) = &self.first else {
            return Ok(None);
        };
        let word = first.to_string_lossy();
        let cause = match puzzles::named(&word) {
            Ok(kind) => return Ok(Some(kind)),
            Err(cause) => cause,
        };
        if self.second.is_some() {
            return Err(Failure::usage(format!("{cause}, not {}", quoted(&word))));
        }
        let is_like_a_name =
            word.len() <= LONGEST_PUZZLE_NAME && word.chars().all(char::is_alphabetic);
        if is_like_a_name && !first.exists() {
            return Err(Failure::usage(format!(
                "{} is no puzzle and no file; {cause}",
                quoted(&word)
            )));
        }
        Ok(None)
    }

    /// Both words as they were typed, for a command that takes several sources.
    pub fn arguments(&self) -> impl Iterator<Item = &Path> {
        self.first
            .as_deref()
            .into_iter()
            .chain(self.second.as_deref())
    }

    /// The source as it was typed, if there is one.
    pub fn source(&self) -> Result<Option<&Path>, Failure> {
        Ok(match self.puzzle()? {
            Some(_) => self.second.as_deref(),
            None => self.first.as_deref(),
        })
    }

    /// The index of the board that `--case` picks.
    pub fn case_index(&self) -> Option<usize> {
        self.case.map(|case| case.get() - 1)
    }

    /// Standard input, unless another source is named.
    pub fn open<'a>(&self, meter: &'a ProgressMeter) -> Result<Source<'a>, Failure> {
        if let Some(path) = self.source()?
            && path != Path::new("-")
        {
            return Ok(Source::open(path, meter)?);
        }
        if io::stdin().is_terminal() {
            tell(
                "note",
                "reading a board from standard input; end it with Ctrl-D",
            );
        }
        Ok(Source::reading("standard input", io::stdin()))
    }

    /// Reads a source on these terms, once for each puzzle that it could be. Puzzles that `fit` the
    /// command's other options are preferred.
    pub fn readings(
        &self,
        source: Source,
        terms: Terms,
        fits: impl Fn(Kind) -> bool,
    ) -> Result<Vec<Loaded>, Failure> {
        let name = source.name.clone();
        let mut readings = source.load(self.puzzle()?, self.layout)?;

        let level_suits = |level: &Level| fits(level.kind) && level.kind.admit(terms).is_ok();
        let suits = |reading: &Loaded| reading.levels.iter().all(level_suits);
        if readings.iter().any(suits) {
            readings.retain(suits);
        }
        for reading in &mut readings {
            for level in &mut reading.levels {
                let terms = level.kind.admit(terms).map_err(Failure::Usage)?;
                level.terms = terms.or(level.terms);
            }
        }

        let found = readings
            .iter()
            .map(|reading| reading.levels.len())
            .min()
            .unwrap_or(0);
        if let Some(case) = self.case
            && case.get() > found
        {
            let boards = words::count(found, "board");
            return Err(Failure::Input(format!(
                "{name}: there is no board {case}; it holds {boards}"
            )));
        }
        Ok(readings)
    }

    /// The levels of the only reading, or the one of them that `--case` picks. Its notes are told.
    pub fn levels(&self, mut readings: Vec<Loaded>) -> Result<Vec<Level>, Failure> {
        if readings.len() > 1 {
            let kinds: Vec<_> = readings
                .iter()
                .map(|reading| reading.levels[0].kind)
                .collect();
            let kinds = words::list(&kinds, "or");
            return Err(Failure::usage(format!(
                "which puzzle is this, {kinds}? Name it before the source"
            )));
        }
        let mut reading = readings.remove(0);
        for note in &reading.notes {
            tell("note", note);
        }
        Ok(match self.case_index() {
            Some(index) => vec![reading.levels.swap_remove(index)],
            None => reading.levels,
        })
    }
}
