//! The arguments that describe a board to generate.

use crate::{
    cli::{failure::Failure, output::tell},
    engine::{
        generate::{BoardRequest, Random, Tier},
        puzzle::{Goal, Kind, Strength, Terms},
    },
    grid::Size,
};

// What to ask of the generator.
#[derive(clap::Args)]
pub struct NewBoardArgs {
    /// The same seed gives the same board [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How hard a new board is [default: medium]
    #[arg(long, value_name = "TIER", ignore_case = true)]
    difficulty: Option<Tier>,
    /// The rows and columns of a new board, such as 7x9
    #[arg(long, value_name = "RxC")]
    size: Option<Size>,
    #[command(flatten)]
    terms: TermsArgs,
}

// The terms to play on, which also go with a board from a source.
#[derive(clap::Args)]
pub struct TermsArgs {
    /// Alice's goal in a duel
    #[arg(long, ignore_case = true, conflicts_with = "strength")]
    goal: Option<Goal>,
    /// Harry's pledge: the strength that he starts with
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    strength: Option<Strength>,
}

impl TermsArgs {
    pub fn terms(&self) -> Terms {
        match (self.goal, self.strength) {
            (Some(goal), _) => Terms::Goal(goal),
            (None, Some(strength)) => Terms::Pledge(strength),
            (None, None) => Terms::Open,
        }
    }
}

impl NewBoardArgs {
    pub fn terms(&self) -> Terms {
        self.terms.terms()
    }

    /// Whether an option is given that only the generator takes.
    pub fn needs_generator(&self) -> bool {
        self.seed.is_some() || self.difficulty.is_some() || self.size.is_some()
    }

    pub fn is_empty(&self) -> bool {
        !self.needs_generator() && self.terms() == Terms::Open
    }

    pub fn request(&self, kind: Kind) -> Result<BoardRequest, Failure> {
        Ok(BoardRequest {
            tier: self.difficulty,
            size: self.size,
            terms: kind.admit(self.terms()).map_err(Failure::Usage)?,
            seed: self.seed.unwrap_or_else(|| Random::fresh().seed()),
        })
    }

    /// Tells a seed that the person did not choose, so that they can have the board again.
    pub fn tell_fresh_seed(&self, request: &BoardRequest) {
        if self.seed.is_none() {
            tell("note", format!("seed {}", request.seed));
        }
    }
}
