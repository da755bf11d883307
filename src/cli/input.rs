//! The arguments that say which boards a command works on.

use std::{
    io::{self, IsTerminal},
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use clap::{Args, ValueHint};

use super::{
    Failure,
    generate::Recipe,
    output::{self, tell},
};
use crate::{
    engine::{Goal, Kind, Level, ProgressMeter, Strength, Terms},
    format::{Layout, quoted, words},
    puzzles,
    store::{Loaded, Origin, Source},
};

#[derive(Args)]
pub struct Input {
    /// maze, harry or duel; may be left out when the source names it
    #[arg(value_name = "PUZZLE", value_hint = ValueHint::AnyPath)]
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

#[derive(Args)]
pub struct Stakes {
    /// Alice's goal in a duel
    #[arg(long, ignore_case = true, conflicts_with = "strength")]
    goal: Option<Goal>,
    /// Harry's pledge: the strength that he starts with
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    strength: Option<Strength>,
}

/// A source, or else a new board.
#[derive(Args)]
pub struct Choice {
    #[command(flatten)]
    pub input: Input,
    #[command(flatten)]
    pub recipe: Recipe,
}

impl Stakes {
    pub fn terms(&self) -> Terms {
        self.goal
            .map(Terms::Goal)
            .or(self.strength.map(Terms::Pledge))
            .unwrap_or_default()
    }
}

impl Input {
    /// The puzzle and the source, either of which may be left out.
    pub fn split(&self) -> Result<(Option<Kind>, Option<&Path>), Failure> {
        let (Some(first), second) = (&self.first, self.second.as_deref()) else {
            return Ok((None, None));
        };
        let word = first.to_string_lossy();
        let is_bare_word =
            word.len() < 12 && word.chars().all(char::is_alphabetic) && !first.exists();
        match puzzles::named(&word) {
            Ok(kind) => Ok((Some(kind), second)),
            Err(cause) if second.is_some() => {
                Err(Failure::Usage(format!("{cause}, not {}", quoted(&word))))
            }
            Err(cause) if is_bare_word => Err(Failure::Usage(format!(
                "{} is no puzzle and no file; {cause}",
                quoted(&word)
            ))),
            Err(_) => Ok((None, Some(first))),
        }
    }

    /// Standard input, unless another source is named.
    pub fn open<'a>(&self, meter: &'a ProgressMeter) -> Result<Source<'a>, Failure> {
        if let Some(path) = self.split()?.1.filter(|&path| path != "-") {
            return Ok(Source::open(path, meter)?);
        } else if io::stdin().is_terminal() {
            tell(
                "note",
                "reading a board from standard input; end it with Ctrl-D",
            );
        }
        Ok(Source::reading("standard input", io::stdin()))
    }

    /// Each puzzle that the source could be, among those that `fit` the other options, on these terms.
    pub fn readings(
        &self,
        source: Source,
        terms: Terms,
        fits: impl Fn(Kind) -> bool,
    ) -> Result<Vec<Loaded>, Failure> {
        let (kind, name) = (self.split()?.0, source.name.clone());
        let mut readings = source.load(kind, self.layout)?;
        let suits = |reading: &Loaded| {
            reading
                .levels
                .iter()
                .all(|level| fits(level.kind) && level.kind.admit(terms).is_ok())
        };
        if readings.iter().any(suits) {
            readings.retain(suits);
        }
        for level in readings.iter_mut().flat_map(|reading| &mut reading.levels) {
            level.terms = level
                .kind
                .admit(terms)
                .map_err(Failure::Usage)?
                .or(level.terms);
        }
        let found = readings
            .iter()
            .map(|reading| reading.levels.len())
            .min()
            .unwrap_or(0);
        match self.case {
            Some(case) if case.get() > found => Err(format!(
                "{name}: there is no board {case}; it holds {}",
                words::count(found, "board")
            )
            .into()),
            _ => Ok(readings),
        }
    }

    /// The levels of the only reading, or the one that `--case` picks.
    pub fn settle(&self, readings: Vec<Loaded>) -> Result<Vec<Level>, Failure> {
        let [Loaded { mut levels, notes }] =
            <[Loaded; 1]>::try_from(readings).map_err(|readings| {
                let kinds: Vec<_> = readings
                    .iter()
                    .map(|reading| reading.levels[0].kind)
                    .collect();
                Failure::Usage(format!(
                    "which puzzle is this, {}? Name it before the source",
                    words::list(&kinds, "or")
                ))
            })?;
        notes.iter().for_each(|note| tell("note", note));
        Ok(match self.case {
            Some(case) => vec![levels.swap_remove(case.get() - 1)],
            None => levels,
        })
    }
}

impl Choice {
    /// `None` if neither a puzzle nor a source is named.
    pub fn load(
        &self,
        fits: impl Fn(Kind) -> bool,
    ) -> Result<Option<(Vec<Loaded>, Origin)>, Failure> {
        match self.input.split()? {
            (_, Some(_)) if self.recipe.is_for_a_new_board() => Err(Failure::Usage(
                "--seed, --size and --difficulty are for a new board, but a source is given".into(),
            )),
            (_, Some(path)) => {
                let load = |meter: &ProgressMeter| {
                    let source = self.input.open(meter)?;
                    let origin = source.origin.clone();
                    Ok(Some((
                        self.input
                            .readings(source, self.recipe.stakes.terms(), fits)?,
                        origin,
                    )))
                };
                // A board that is being typed must not be drawn over.
                if path == "-" && io::stdin().is_terminal() {
                    load(&ProgressMeter::default())
                } else {
                    output::patiently("Loading", load)
                }
            }
            _ if self.input.case.is_some() => Err(Failure::Usage(
                "--case picks a board from a source, but none is given".into(),
            )),
            (Some(kind), None) => self.generate(kind).map(Some),
            (None, None) => Ok(None),
        }
    }

    pub fn generate(&self, kind: Kind) -> Result<(Vec<Loaded>, Origin), Failure> {
        let order = self.recipe.order(kind)?;
        let level = output::patiently("Generating", |meter| order.generate(kind, meter))
            .map_err(|error| error.to_string())?;
        Ok((
            vec![Loaded {
                levels: vec![level],
                notes: Vec::new(),
            }],
            Origin::Generated(order),
        ))
    }
}
