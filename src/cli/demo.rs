use super::{
    failure::{Done, Failure},
    interactive,
    options::{self, BoardArgs},
};
use crate::{
    engine::{puzzle::Kind, teach::Method},
    puzzles,
    tui::{Launch, Purpose},
};

// `magrid demo`
#[derive(clap::Args)]
#[command(after_help = "Examples:
  magrid demo harry --method greedy
  magrid demo harry --method memo,brute-force")]
pub struct Demo {
    #[command(flatten)]
    board: BoardArgs,
    /// The method to watch, or two to race; a wrong name lists them
    #[arg(long, value_name = "M[,M]", value_delimiter = ',')]
    method: Vec<String>,
}

impl Demo {
    pub fn run(&self) -> Done {
        let kind = self.board.source.puzzle()?.or(self.only_fitting_puzzle());
        if self.method.len() > 2 {
            return Err(Failure::usage("a race has two methods"));
        }
        let boards = match (kind, self.board.source.source()?) {
            (None, None) if !self.method.is_empty() => {
                return Err(Failure::usage(
                    "name the puzzle too, as in `magrid demo harry --method greedy`",
                ));
            }
            (Some(kind), None) if self.board.new_board.is_empty() => {
                return interactive::launch(Launch::Lesson(kind, self.methods(kind)?));
            }
            (Some(kind), None) => Some(self.board.generate_for(kind, &self.methods(kind)?)?),
            _ => self.board.load(|kind| self.methods(kind).is_ok())?,
        };
        if let Some(boards) = &boards {
            for level in boards.readings.iter().flat_map(|reading| &reading.levels) {
                self.methods(level.kind)?;
            }
        }
        interactive::open(
            &self.board,
            Purpose::Demo(self.method.clone()),
            boards,
            Launch::Demos,
        )
    }

    fn methods(&self, kind: Kind) -> Result<Vec<&'static Method>, Failure> {
        let mut methods = Vec::new();
        for name in &self.method {
            let method = options::method(kind, name)?;
            if self.method.len() > 1 && !method.counts_work() {
                let reason = format!("{} does not count its work, so it cannot race", method.name);
                return Err(Failure::usage(reason));
            }
            methods.push(method);
        }
        Ok(methods)
    }

    /// The puzzle that the methods' names settle, if they do.
    fn only_fitting_puzzle(&self) -> Option<Kind> {
        let mut fitting = Vec::from(puzzles::FIRST_THREE);
        fitting.retain(|&kind| self.methods(kind).is_ok());
        match fitting[..] {
            [only] => Some(only),
            _ => None,
        }
    }
}
