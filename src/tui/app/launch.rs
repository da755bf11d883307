use crate::{
    engine::{generate::Tier, puzzle::Kind, teach::Method},
    modes::{Advice, Player, Upcoming, twist},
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
    Learn(Option<Kind>),
    /// A mode's `start`, and the puzzle that was named for it.
    Mode(fn(Option<Kind>, Player) -> Upcoming, Option<Kind>),
    Twists(Option<Kind>, Tier),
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
            Self::Learn(None) => Upcoming::Steps(first_puzzle).into(),
            Self::Learn(Some(kind)) => {
                advice::follow(Advice::BeginLearning(kind), cx);
                return None;
            }
            Self::Mode(start, puzzle) => start(puzzle, cx.player()).into(),
            Self::Twists(puzzle, tier) => twist::start(puzzle, tier, cx.player()).into(),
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
