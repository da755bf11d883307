use std::{collections::HashSet, io::Write, num::NonZeroUsize};

use super::{
    failure::{Done, Failure},
    options::{self, Format, NewBoardArgs, PictureArgs},
    spinner,
};
use crate::{
    engine::{
        generate::{BoardRequest, ProgressMeter},
        puzzle::{Kind, Level},
        teach::Method,
    },
    format::words::{count, grouped, list},
    grid::Size,
};

/// Repeats in a row after which a small size counts as used up.
const MOST_REPEATS: usize = 200;
/// The boards are all kept, to tell repeats, so their cells are limited.
const MOST_CELLS_IN_ALL: usize = 50_000_000;

// `magrid generate`
#[derive(clap::Args)]
#[command(after_help = "Examples:
  magrid generate duel --difficulty hard --goal draw --count 5 --format contest
  magrid generate harry --defeats forward-dp")]
pub struct Generate {
    #[arg(ignore_case = true)]
    puzzle: Kind,
    #[command(flatten)]
    new_board: NewBoardArgs,
    /// Make boards that this tempting method gets wrong
    #[arg(long, value_name = "METHOD")]
    defeats: Option<String>,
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
    #[command(flatten)]
    picture: PictureArgs,
}

impl Generate {
    pub fn run(&self, out: &mut dyn Write) -> Done {
        self.picture.check(self.format)?;
        if self.format == Format::Svg && self.count.get() > 1 {
            return Err(Failure::usage(
                "an SVG holds one board, so it does not go with --count",
            ));
        }
        let request = self.new_board.request(self.puzzle)?;
        self.check_limits(request.size(self.puzzle))?;
        let defeated = Vec::from_iter(self.method_to_defeat()?);
        let levels = spinner::while_working("Generating", |meter| {
            self.different_levels(request, &defeated, meter)
        })?;
        self.new_board.tell_fresh_seed(&request);
        let text = self.format.write(&levels, self.picture)?;
        Ok(out.write_all(text.as_bytes())?)
    }

    fn method_to_defeat(&self) -> Result<Option<&'static Method>, Failure> {
        let Some(name) = &self.defeats else {
            return Ok(None);
        };
        let method = options::method(self.puzzle, name)?;
        if method.is_tempting() {
            return Ok(Some(method));
        }
        let methods = self.puzzle.profile().methods.iter();
        let tempting = methods.filter(|method| method.is_tempting());
        let names: Vec<_> = tempting.map(|method| method.name).collect();
        Err(Failure::usage(format!(
            "{} is right on every board; --defeats takes {}",
            method.name,
            list(&names, "or")
        )))
    }

    fn check_limits(&self, size: Size) -> Done {
        let most_kept = MOST_CELLS_IN_ALL / size.cells();
        let most = most_kept.min(self.format.most_boards(size));
        if self.count.get() <= most {
            return Ok(());
        }
        let most = grouped(most as u64);
        Err(Failure::usage(format!(
            "--count is over the limit of {most} boards of {size} in this format"
        )))
    }

    fn different_levels(
        &self,
        mut request: BoardRequest,
        defeated: &[&'static Method],
        meter: &ProgressMeter,
    ) -> Result<Vec<Level>, String> {
        let wanted = self.count.get();
        // Of several boards, the meter counts the boards and not the tries for each.
        let unwatched = ProgressMeter::default();
        let board_meter = if wanted == 1 { meter } else { &unwatched };

        let mut levels = Vec::new();
        let mut seen = HashSet::new();
        let mut repeats = 0;
        while levels.len() < wanted {
            let level = request
                .generate_defeating(self.puzzle, defeated, board_meter)
                .map_err(|error| error.to_string())?;
            if seen.insert(level.board.clone()) {
                levels.push(level);
                repeats = 0;
            } else {
                repeats += 1;
            }
            if repeats == MOST_REPEATS {
                let found = count(levels.len(), "different board");
                let size = request.size(self.puzzle);
                return Err(format!(
                    "the search found only {found} at {size}; try a larger size"
                ));
            }
            meter.report(levels.len(), wanted);
            request.seed = request.seed.wrapping_add(1);
        }
        Ok(levels)
    }
}
