use super::{
    Done, Failure,
    input::Choice,
    interactive::{launch, open},
    solve,
};
use crate::{
    engine::{Kind, Method},
    puzzles,
    tui::{Launch, Purpose},
};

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

impl Demo {
    pub fn run(&self) -> Done {
        let (choice, (named, source)) = (&self.choice, self.choice.input.split()?);
        let fits = |kind: Kind| self.methods(kind).is_ok();
        let mut fitting = puzzles::ALL.into_iter().filter(|&kind| fits(kind));
        let kind = named.or(fitting.next().filter(|_| fitting.next().is_none()));
        let loaded = match (kind, source) {
            _ if self.method.len() > 2 => {
                return Err(Failure::Usage("a race has two methods".into()));
            }
            (None, None) if !self.method.is_empty() => {
                return Err(Failure::Usage(
                    "name the puzzle too, as in `magrid demo harry --method greedy`".into(),
                ));
            }
            (Some(kind), None) if choice.recipe.is_blank() => {
                return launch(Launch::Lesson(kind, self.methods(kind)?));
            }
            (Some(kind), None) => Some(choice.generate(kind)?),
            _ => choice.load(fits)?,
        };
        let levels = loaded
            .iter()
            .flat_map(|(readings, _)| readings)
            .flat_map(|reading| &reading.levels);
        levels
            .into_iter()
            .try_for_each(|level| self.methods(level.kind).map(drop))?;
        open(
            choice,
            Purpose::Demo(self.method.clone()),
            loaded,
            Launch::Demos,
        )
    }

    fn methods(&self, kind: Kind) -> Result<Vec<&'static Method>, Failure> {
        self.method
            .iter()
            .map(|name| solve::method(kind, name))
            .collect()
    }
}
