//! The commands that a game and its result share.

use crate::{
    engine::{
        play::Game,
        puzzle::{Side, Terms, TermsChoice, TermsInput},
    },
    modes::ScoredGame,
    tui::{
        context::{Context, DemoSetup, Destination, Place},
        input::{Command, Offer},
        widgets::Column,
    },
};

/// Offers that a game can be played without. A newcomer's first level keeps them out of the footer.
pub fn extras(scored: &ScoredGame, mut offers: Vec<Offer>) -> Vec<Offer> {
    if scored.rules.is_introduction {
        offers.push(Offer::new(Command::Back, "back"));
        for offer in &mut offers {
            offer.footer = None;
        }
    }
    offers
}

/// The ways to look into a board's solution on another screen.
pub fn study_offers(game: &Game) -> Vec<Offer> {
    let mut offers = Vec::new();
    if let Some(rival) = game.kind().profile().rival
        && !game.solved.is_hopeless()
    {
        offers.push(Offer::new(
            Command::TryReplies,
            format!("try {rival}'s replies"),
        ));
    }
    offers.push(Offer::new(Command::WatchMethod, "watch it being solved").in_footer_as("method"));
    offers.push(Offer::new(Command::Edit, "edit this board"));
    offers
}

/// Carries out one of the [`study_offers`].
pub fn study(command: Command, game: &ScoredGame, cx: &mut Context) {
    let level = game.level().clone();
    match command {
        Command::TryReplies => cx.open(Destination::Explore(Box::new(game.clone()))),
        Command::WatchMethod => cx.open(Destination::Demo(DemoSetup::new(level, Vec::new()))),
        Command::Edit => cx.open(Destination::Editor { level, file: None }),
        _ => {}
    }
}

/// The command that changes such terms.
pub fn terms_command(choice: TermsChoice) -> Command {
    match choice.input {
        TermsInput::Typed { .. } => Command::TypeTerms,
        TermsInput::Listed(_) => Command::NextTerms,
    }
}

/// Plays the same board from the start on other terms.
pub fn restart_on(terms: Terms, game: ScoredGame, cx: &mut Context) {
    cx.replace(Destination::Restart(Box::new(game), terms));
}

/// Takes a finished game up again where it has been put back to, and lets Continue know of it.
pub fn play_on(mut game: ScoredGame, cx: &mut Context) {
    cx.save(game.keep());
    cx.replace(Destination::Play(Box::new(game)));
}

/// Goes on to whatever the game's mode deals next.
pub fn go_on(scored: &ScoredGame, cx: &mut Context) {
    let next = scored.next(cx.player());
    cx.follow(next, Place::Instead);
}

/// The running score of two players, with the side that each has in this round.
pub fn draw_match(column: &mut Column, scored: &ScoredGame) {
    let score = scored.two_players;
    let mut sides = [Side::Hero, Side::Rival];
    sides.sort_by_key(|&side| score.player(side));
    for side in sides {
        let name = format!(
            "Player {} ({})",
            score.player(side),
            scored.solved().player(side)
        );
        column.pair(&name, &score.wins(side).to_string());
    }
}
