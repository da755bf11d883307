use std::{collections::HashSet, io::Write, num::NonZeroUsize};

use super::{
    Done, Failure,
    export::{Drawing, Format},
    input::Stakes,
    output::{self, tell},
};
use crate::{
    engine::{BoardRequest, Dice, Kind, Level, ProgressMeter, Terms, Tier},
    grid::Size,
};

/// Repeats in a row after which a small size counts as used up.
const MOST_REPEATS: usize = 200;

#[derive(clap::Args)]
pub struct Recipe {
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
    pub stakes: Stakes,
}

impl Recipe {
    pub fn is_for_a_new_board(&self) -> bool {
        self.seed.is_some() || self.difficulty.is_some() || self.size.is_some()
    }

    pub fn is_blank(&self) -> bool {
        !self.is_for_a_new_board() && self.stakes.terms() == Terms::Open
    }

    pub fn order(&self, kind: Kind) -> Result<BoardRequest, Failure> {
        let terms = kind.admit(self.stakes.terms()).map_err(Failure::Usage)?;
        Ok(BoardRequest {
            tier: self.difficulty,
            size: self.size,
            terms,
            seed: self.seed.unwrap_or_else(|| Dice::fresh().seed()),
        })
    }

    /// Tells a seed that the person did not choose, so that they can have the board again.
    pub fn announce(&self, order: &BoardRequest) {
        if self.seed.is_none() {
            tell("note", format!("seed {}", order.seed));
        }
    }
}

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  magrid generate duel --difficulty hard --goal draw --count 5 --format contest"
)]
pub struct Generate {
    #[arg(ignore_case = true)]
    puzzle: Kind,
    #[command(flatten)]
    recipe: Recipe,
    /// How many different boards, from this seed and the ones after it
    #[arg(long, value_name = "N", default_value = "1")]
    count: NonZeroUsize,
    #[arg(
        long,
        value_name = "F",
        value_enum,
        default_value_t,
        ignore_case = true
    )]
    format: Format,
}

impl Generate {
    pub fn run(&self, out: &mut dyn Write) -> Done {
        if self.format == Format::Svg && self.count.get() > 1 {
            return Err(Failure::Usage(
                "an SVG holds one board, so it does not go with --count".into(),
            ));
        }
        let order = self.recipe.order(self.puzzle)?;
        let levels = output::patiently("Generating", |meter| self.levels(order, meter))?;
        self.recipe.announce(&order);
        Ok(out.write_all(self.format.write(&levels, Drawing::default())?.as_bytes())?)
    }

    fn levels(&self, mut order: BoardRequest, meter: &ProgressMeter) -> Result<Vec<Level>, String> {
        let (mut levels, mut seen, mut repeats, count) =
            (Vec::new(), HashSet::new(), 0, self.count.get());
        while levels.len() < count {
            let unwatched = ProgressMeter::default();
            let level = order
                .generate(self.puzzle, if count == 1 { meter } else { &unwatched })
                .map_err(|error| error.to_string())?;
            repeats = if seen.insert(level.board.clone()) {
                0
            } else {
                repeats + 1
            };
            match repeats {
                0 => levels.push(level),
                MOST_REPEATS => {
                    return Err(format!(
                        "only {} different boards were found at {}; try a larger size",
                        levels.len(),
                        level.board.size()
                    ));
                }
                _ => {}
            }
            meter.report(levels.len(), count);
            order.seed = order.seed.wrapping_add(1);
        }
        Ok(levels)
    }
}
