use crate::{
    engine::{puzzle::Kind, teach::Method},
    modes::{Advice, TwistDeal, daily::Daily, practice},
    puzzles,
    store::{Loaded, Origin},
    tui::{
        context::{Context, DemoSetup, Destination, OpenedSource, Purpose},
        screens::advice,
    },
};

/// Where the command line opens the game.
pub enum Launch {
    Menu,
    Demos,
    Editor,
    Practice(Option<Kind>),
    Learn(Option<Kind>),
    Daily(Option<Kind>),
    Twist(Option<Kind>),
    /// Of one puzzle, or of all.
    Storm(Option<Kind>),
    /// A demo of these methods, or of the default one, on a board that suits them.
    Lesson(Kind, Vec<&'static Method>),
    /// Board `case` of a source, which has a reading for each puzzle that it could be.
    Open {
        purpose: Purpose,
        readings: Vec<Loaded>,
        origin: Origin,
        case: usize,
    },
}

impl Launch {
    /// The screen to open above the menu, if any.
    pub(super) fn destination(self, cx: &mut Context) -> Option<Destination> {
        let first_puzzle = puzzles::ALL[0];
        Some(match self {
            Self::Menu => return None,
            Self::Demos => Destination::DemoList,
            Self::Editor => Destination::EditorList(first_puzzle),
            Self::Learn(None) => Destination::TutorialList(first_puzzle),
            Self::Learn(Some(kind)) => {
                advice::follow(Advice::BeginLearning(kind), cx);
                return None;
            }
            Self::Practice(None) => Destination::PracticeList(first_puzzle),
            Self::Practice(Some(kind)) => {
                let deal = practice::deal(kind, false, cx.player());
                cx.entrance(deal)
            }
            Self::Daily(None) => Destination::Daily(first_puzzle),
            Self::Daily(Some(kind)) => cx.entrance(Daily { date: cx.today }.deal(kind)),
            Self::Twist(None) => Destination::TwistList(first_puzzle),
            Self::Twist(Some(kind)) => {
                Destination::Twist(TwistDeal::ToGenerate(kind, cx.random.seed()))
            }
            Self::Storm(puzzle) => Destination::Storm(puzzle),
            Self::Lesson(kind, methods) => Destination::Demo(DemoSetup::lesson(kind, methods)),
            Self::Open {
                purpose,
                readings,
                origin,
                case,
            } => Destination::Source(OpenedSource {
                purpose,
                readings,
                origin,
                case,
            }),
        })
    }
}
