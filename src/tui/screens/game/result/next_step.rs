//! The obvious thing to do after a game, which is what Enter does.

use crate::{
    engine::{Dice, Seats, TermsInput},
    modes::{DealtBoard, Player, ScoredGame, TwistDeal, Upcoming},
    tui::{command::Command, context::Context, destination::FinishedGame, offer::Offer},
};

/// What follows a result.
pub enum NextStep {
    /// Play on from just before this move.
    RetryFrom(usize),
    /// The route was right, but not the typed terms that have this name.
    ChooseTermsAgain(&'static str),
    /// Two players play the same board from the other side.
    SwapSides,
    /// To whatever the mode deals next, which has this title.
    GoOn(Option<String>),
}

impl NextStep {
    pub fn after(finished: &FinishedGame, cx: &Context) -> Self {
        let scored = &finished.game.scored;
        let game = &scored.game;
        if game.seats == Seats::TwoPlayers {
            return Self::SwapSides;
        }
        if let Some(mistake) = finished.review.mistakes.first() {
            return Self::RetryFrom(mistake.number);
        }
        match game.kind().profile().terms {
            Some(choice)
                if matches!(choice.input, TermsInput::Typed { .. }) && !game.is_optimal() =>
            {
                Self::ChooseTermsAgain(choice.name)
            }
            _ => Self::GoOn(upcoming_title(scored, cx)),
        }
    }

    pub fn offer(&self) -> Offer {
        let offer = |description: &str| Offer::new(Command::Accept, description).in_footer();
        match self {
            Self::RetryFrom(number) => offer(&format!("retry from move {number}")),
            Self::ChooseTermsAgain(name) => offer(&format!("{name} again")),
            Self::SwapSides => offer("swap sides"),
            Self::GoOn(_) => offer("next level").in_footer_as("next"),
        }
    }

    /// What its button says.
    pub fn label(&self) -> String {
        match self {
            Self::RetryFrom(number) => format!("Retry from move {number}"),
            Self::ChooseTermsAgain(name) => format!("Try another {name}"),
            Self::SwapSides => "Swap sides".into(),
            Self::GoOn(Some(title)) => format!("Next: {title}"),
            Self::GoOn(None) => "Done".into(),
        }
    }
}

/// Asks the mode what it would deal. Nothing is saved or generated, so any dice will do.
fn upcoming_title(scored: &ScoredGame, cx: &Context) -> Option<String> {
    let player = Player {
        progress: &cx.progress,
        today: cx.today,
        dice: &mut Dice::new(0),
    };
    Some(match scored.next(player).upcoming? {
        Upcoming::Game(deal) => match &deal.board {
            DealtBoard::Ready(level) => deal.mode.title(level),
            DealtBoard::ToGenerate(..) => "a new board".into(),
        },
        Upcoming::Step(step) => step.text().title.clone(),
        Upcoming::Twist(TwistDeal::Course(level)) => level.level.title.clone(),
        Upcoming::Twist(TwistDeal::ToGenerate(..)) => "a new twist".into(),
    })
}
