//! The commands that open the game. They load first, so that a bad source is a plain error.

use super::{Done, Failure, input::Choice, output::tell, solve};
use crate::{
    engine::{Kind, Method},
    puzzles,
    store::{Loaded, Origin},
    tui::{self, Launch, Purpose},
};

#[derive(clap::Args)]
pub struct Puzzle {
    #[arg(ignore_case = true)]
    pub puzzle: Option<Kind>,
}

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  magrid demo harry --method greedy\n  magrid demo maze/10 --method zero-one-bfs,spfa"
)]
pub struct Demo {
    #[command(flatten)]
    choice: Choice,
    /// The method to watch, or two to race; a wrong name lists them
    #[arg(long, value_name = "M[,M]", value_delimiter = ',')]
    method: Vec<String>,
}

pub fn launch(launch: Launch) -> Done {
    let farewell = tui::run(launch)?;
    farewell.notes.iter().for_each(|note| tell("note", note));
    if farewell.code == 0 { Ok(()) } else { Err(Failure::Exit(farewell.code)) }
}

pub fn play(choice: &Choice) -> Done {
    open(choice, Purpose::Play, choice.load(|_| true)?, Launch::Menu)
}

pub fn edit(choice: &Choice) -> Done {
    let file = choice.input.split()?.1.filter(|path| path.is_file());
    open(choice, Purpose::Edit(file.map(Into::into)), choice.load(|_| true)?, Launch::Editor)
}

fn open(choice: &Choice, purpose: Purpose, loaded: Option<(Vec<Loaded>, Origin)>, otherwise: Launch) -> Done {
    let case = choice.input.case.map_or(0, |case| case.get() - 1);
    match loaded {
        Some((readings, origin)) => launch(Launch::Open { purpose, readings, origin, case }),
        None if choice.recipe.is_blank() => launch(otherwise),
        None => Err(Failure::Usage("name the puzzle that the new board is for".into())),
    }
}

impl Demo {
    pub fn run(&self) -> Done {
        let (choice, (named, source)) = (&self.choice, self.choice.input.split()?);
        let fits = |kind: Kind| self.methods(kind).is_ok();
        let mut fitting = puzzles::ALL.into_iter().filter(|&kind| fits(kind));
        let kind = named.or(fitting.next().filter(|_| fitting.next().is_none()));
        let loaded = match (kind, source) {
            _ if self.method.len() > 2 => return Err(Failure::Usage("a race has two methods".into())),
            (None, None) if !self.method.is_empty() => {
                return Err(Failure::Usage("name the puzzle too, as in `magrid demo harry --method greedy`".into()));
            }
            (Some(kind), None) if choice.recipe.is_blank() => return launch(Launch::Lesson(kind, self.methods(kind)?)),
            (Some(kind), None) => Some(choice.generate(kind)?),
            _ => choice.load(fits)?,
        };
        let levels = loaded.iter().flat_map(|(readings, _)| readings).flat_map(|reading| &reading.levels);
        levels.into_iter().try_for_each(|level| self.methods(level.kind).map(drop))?;
        open(choice, Purpose::Demo(self.method.clone()), loaded, Launch::Demos)
    }

    fn methods(&self, kind: Kind) -> Result<Vec<&'static Method>, Failure> {
        self.method.iter().map(|name| solve::method(kind, name)).collect()
    }
}
