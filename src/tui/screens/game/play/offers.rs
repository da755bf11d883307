//! The commands of a game in progress.

use crate::{
    engine::{play::Game, puzzle::Kind},
    grid::Dir,
    modes::ScoredGame,
    tui::{
        input::{Command, Offer},
        screens::{game::common, moves},
        widgets::Viewport,
    },
};

pub fn while_playing(scored: &ScoredGame) -> Vec<Offer> {
    let profile = scored.kind().profile();
    let mut extras = undoing();
    extras.extend([
        Offer::new(Command::Tip, "get a tip").in_footer_as("tip"),
        Offer::command_list(Command::ListCommands),
        Offer::new(Command::Solution, "show the solution").in_footer_as("solution"),
        Offer::new(Command::NextLevel, "next level").in_footer_as("next"),
        Offer::new(Command::Pencil, "pencil notes in cells").in_footer_as("pencil"),
    ]);
    if let Some(choice) = profile.terms {
        let description = format!("change the {}", choice.name);
        extras.push(Offer::new(common::terms_command(choice), description));
    }
    if profile.rival.is_some() {
        extras.push(Offer::new(Command::ChangeOpponent, "change the opponent"));
    }
    extras.extend(common::study_offers(&scored.game));
    extras.extend(looking());

    let mut offers = moving(scored.kind());
    offers.extend(common::extras(scored, extras));
    offers
}

/// While the player tries the rival's replies against the strategy.
pub fn while_exploring(game: &Game) -> Vec<Offer> {
    let mut offers = moving(game.kind());
    offers.push(if game.is_over() {
        Offer::new(Command::Accept, "try another reply").in_footer()
    } else {
        Offer::command_list(Command::ListCommands)
    });
    offers.extend(undoing());
    offers.extend(looking());
    offers
}

fn moving(kind: Kind) -> Vec<Offer> {
    let mut offers = moves::step_offers(kind);
    if kind.profile().free_cell.is_some() {
        let arrows = Offer::arrows("").keys;
        let keys = format!("{}{arrows}", Command::Run(Dir::Right).modifier());
        let runs = Dir::ALL.iter().copied().map(Command::Run);
        offers.push(Offer::group(runs, "run while it is free").written_as(keys));
    }
    offers
}

fn undoing() -> Vec<Offer> {
    vec![
        Offer::new(Command::Undo, "undo").in_footer(),
        Offer::new(Command::Redo, "redo"),
        Offer::new(Command::Restart, "restart"),
    ]
}

fn looking() -> Vec<Offer> {
    let mut offers = vec![Offer::new(Command::Values, "show the values")];
    offers.extend(Viewport::zoom_offers());
    offers
}
