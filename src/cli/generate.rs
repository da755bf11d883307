//! `magrid generate`

use std::{fmt::Display, io::Write, num::NonZeroUsize};

use super::{
    failure::{Done, Failure},
    options::{self, Format, NewBoardArgs, PictureArgs},
    spinner,
};
use crate::{
    engine::{generate::SetRequest, puzzle::Kind, teach::Method},
    format::words::{grouped, list},
    grid::Size,
};

/// The boards are all kept, to tell repeats, so their cells are limited.
const MOST_CELLS_IN_ALL: usize = 50_000_000;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  magrid generate duel --difficulty hard --goal draw --count 5 --format contest
  magrid generate harry --defeats forward-dp
  magrid generate maze --varied --count 6 --format html --solution > worksheet.html")]
pub struct Generate {
    #[arg(ignore_case = true)]
    puzzle: Kind,
    #[command(flatten)]
    new_board: NewBoardArgs,
    /// Make boards that this tempting method gets wrong
    #[arg(long, value_name = "METHOD")]
    defeats: Option<String>,
    /// Spread the answers of the boards, so that they cannot be guessed
    #[arg(long)]
    varied: bool,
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
    /// With --values: the method whose table is meant [default: the puzzle's first]
    #[arg(long, value_name = "M", requires = "values")]
    method: Option<String>,
}

impl Generate {
    pub fn run(&self, out: &mut dyn Write) -> Done {
        self.format.check(self.picture)?;
        if self.format == Format::Svg && self.count.get() > 1 {
            return Err(Failure::usage(
                "an SVG holds one board, so it does not go with --count",
            ));
        }
        let request = self.new_board.request(self.puzzle)?;
        self.check_limits(request.size(self.puzzle))?;
        if self.varied && request.terms.goal().is_some() {
            return Err(Failure::usage(
                "--varied does not go with --goal: a board's goal can always be forced, so that \
                 question would be yes on every board",
            ));
        }
        let table_method = match &self.method {
            Some(name) => Some(options::method(self.puzzle, name)?),
            None => None,
        };
        let set = SetRequest {
            kind: self.puzzle,
            board: request,
            defeated: &Vec::from_iter(self.method_to_defeat()?),
            count: self.count.get(),
        };
        let generated = spinner::while_working("Generating", |meter| {
            if self.varied {
                set.varied(meter)
            } else {
                set.different(meter)
            }
        });
        let levels = generated.map_err(|error| error.to_string())?;
        self.new_board.tell_fresh_seed(&request);
        let text: Box<dyn Display> = match table_method {
            Some(method) if self.format == Format::Svg => {
                Box::new(self.picture.svg(&levels[0], Some(method))?)
            }
            Some(method) => Box::new(self.picture.worksheet(&levels, Some(method.name))?),
            None => self.format.write(&levels, self.picture)?,
        };
        Ok(write!(out, "{text}")?)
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
}
