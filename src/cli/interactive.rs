//! The commands that open the game. They load first, so that a bad source is a plain error.

use super::{Done, Failure, input::Choice, output::tell};
use crate::{
    engine::Kind,
    store::{Loaded, Origin},
    tui::{self, Launch, Purpose},
};

#[derive(clap::Args)]
pub struct Puzzle {
    #[arg(ignore_case = true)]
    pub puzzle: Option<Kind>,
}

pub fn launch(launch: Launch) -> Done {
    let exit = tui::run(launch)?;
    exit.notes.iter().for_each(|note| tell("note", note));
    if exit.code == 0 {
        Ok(())
    } else {
        Err(Failure::Exit(exit.code))
    }
}

pub fn play(choice: &Choice) -> Done {
    open(choice, Purpose::Play, choice.load(|_| true)?, Launch::Menu)
}

pub fn edit(choice: &Choice) -> Done {
    let file = choice.input.split()?.1.filter(|path| path.is_file());
    open(
        choice,
        Purpose::Edit(file.map(Into::into)),
        choice.load(|_| true)?,
        Launch::Editor,
    )
}

pub fn open(
    choice: &Choice,
    purpose: Purpose,
    loaded: Option<(Vec<Loaded>, Origin)>,
    otherwise: Launch,
) -> Done {
    let case = choice.input.case.map_or(0, |case| case.get() - 1);
    match loaded {
        Some((readings, origin)) => launch(Launch::Open {
            purpose,
            readings,
            origin,
            case,
        }),
        None if choice.recipe.is_blank() => launch(otherwise),
        None => Err(Failure::Usage(
            "name the puzzle that the new board is for".into(),
        )),
    }
}
