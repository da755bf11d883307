//! The arguments of a command that takes a source, or else generates a board.

use std::{
    io::{self, IsTerminal},
    path::Path,
};

use super::{new_board::NewBoardArgs, source::SourceArgs};
use crate::{
    cli::{failure::Failure, spinner},
    engine::{
        generate::{DefeatError, ProgressMeter},
        puzzle::Kind,
        teach::Method,
    },
    store::{Loaded, Origin},
};

// A source, or else a new board.
#[derive(clap::Args)]
pub struct BoardArgs {
    #[command(flatten)]
    pub source: SourceArgs,
    #[command(flatten)]
    pub new_board: NewBoardArgs,
}

/// The boards that the arguments stand for.
pub struct Boards {
    /// One for each puzzle that they could be of.
    pub readings: Vec<Loaded>,
    pub origin: Origin,
}

impl BoardArgs {
    /// `None` if neither a puzzle nor a source is named. Puzzles that `fit` the command's other
    /// options are preferred.
    pub fn load(&self, fits: impl Fn(Kind) -> bool) -> Result<Option<Boards>, Failure> {
        if let Some(path) = self.source.source()? {
            return self.read(path, fits).map(Some);
        }
        if self.source.case.is_some() {
            return Err(Failure::usage(
                "--case picks a board from a source, but none is given",
            ));
        }
        match self.source.puzzle()? {
            Some(kind) => self.generate(kind).map(Some),
            None => Ok(None),
        }
    }

    fn read(&self, path: &Path, fits: impl Fn(Kind) -> bool) -> Result<Boards, Failure> {
        if self.new_board.needs_generator() {
            return Err(Failure::usage(
                "--seed, --size and --difficulty are for a new board, but a source is given",
            ));
        }
        let read = |meter: &ProgressMeter| {
            let source = self.source.open(meter)?;
            let origin = source.origin.clone();
            let readings = self.source.readings(source, self.new_board.terms(), fits)?;
            Ok(Boards { readings, origin })
        };
        // A board that is being typed must not be drawn over.
        let is_typed = path == Path::new("-") && io::stdin().is_terminal();
        if is_typed {
            read(&ProgressMeter::default())
        } else {
            spinner::while_working("Loading", read)
        }
    }

    fn generate(&self, kind: Kind) -> Result<Boards, Failure> {
        self.generate_for(kind, &[])
    }

    /// A new board to show these methods on. It defeats the tempting ones, or else has a note that
    /// says why not.
    pub fn generate_for(&self, kind: Kind, methods: &[&'static Method]) -> Result<Boards, Failure> {
        let request = self.new_board.request(kind)?;
        let tempting = Method::tempting_among(methods);
        let mut notes = Vec::new();
        let generated = spinner::while_working("Generating", |meter| {
            match request.generate_defeating(kind, &tempting, meter) {
                Ok(level) => Ok(level),
                Err(DefeatError::Search(error)) => Err(error),
                Err(reason) => {
                    notes.push(reason.to_string());
                    request.generate(kind, meter)
                }
            }
        });
        let level = generated.map_err(|error| error.to_string())?;
        Ok(Boards {
            readings: vec![Loaded {
                levels: vec![level],
                notes,
            }],
            origin: Origin::Generated(request),
        })
    }
}
