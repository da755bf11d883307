//! The obvious thing to do after a game, which is what Enter does.

use crate::{
    engine::{
        generate::Random,
        play::Seats,
        puzzle::{Level, TermsInput},
    },
    modes::{DealtBoard, Player, ScoredGame, TwistDeal, Upcoming},
    tui::{
        context::{Context, FinishedGame},
        input::{Command, Offer},
    },
};

/// What follows a result.
pub enum NextStep {
    /// Play on from just before this move.
    RetryFrom(usize),
    /// The route was right, but not the typed terms that have this name.
    ChooseTermsAgain(&'static str),
    /// Two players play the same board from the other side.
    SwapSides,
    /// To whatever the mode deals next, if it deals anything.
    GoOn(Option<NextBoard>),
}

/// What is known of the board that comes next.
pub struct NextBoard {
    title: String,
    /// `None` if it is still to be generated.
    level: Option<Level>,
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
            _ => Self::GoOn(next_board(scored, cx)),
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

    /// The board that it leads to, if that is ready.
    pub fn level(&self) -> Option<&Level> {
        match self {
            Self::GoOn(Some(next)) => next.level.as_ref(),
            _ => None,
        }
    }

    /// What its button says.
    pub fn label(&self) -> String {
        match self {
            Self::RetryFrom(number) => format!("Retry from move {number}"),
            Self::ChooseTermsAgain(name) => format!("Try another {name}"),
            Self::SwapSides => "Swap sides".into(),
            Self::GoOn(Some(next)) => format!("Next: {}", next.title),
            Self::GoOn(None) => "Done".into(),
        }
    }
}

/// Asks the mode what it would deal. Nothing is saved or generated, so any seed will do.
fn next_board(scored: &ScoredGame, cx: &Context) -> Option<NextBoard> {
    let player = Player {
        progress: &cx.progress,
        today: cx.today,
        random: &mut Random::new(0),
        unfinished: None,
    };
    let unknown = |title: &str| NextBoard {
        title: title.into(),
        level: None,
    };
    Some(match scored.next(player).upcoming? {
        Upcoming::Game(deal) => match deal.board {
            DealtBoard::Ready(level) => NextBoard {
                title: deal.mode.title(&level),
                level: Some(level),
            },
            DealtBoard::ToGenerate(..) => unknown("a new board"),
        },
        Upcoming::Twist(TwistDeal::Course(course)) => NextBoard {
            title: course.level.title.clone(),
            level: Some(course.level.clone()),
        },
        Upcoming::Step(step) => unknown(&step.text().title.clone()),
        _ => unknown("a new board"),
    })
}
