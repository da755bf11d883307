//! The screens, as data. A screen names where to go, and only `app::open` builds what is there, so
//! no screen knows another.

use std::path::PathBuf;

use crate::{
    engine::{
        play::Review,
        puzzle::{Kind, Level, Terms},
        teach::Method,
    },
    modes::{Deal, Next, ScoredGame, Upcoming, storm::Storm},
    store::{EditedFile, Loaded, Origin, OwnFile, PlaceInSet, Unfinished, tutorial::TutorialStep},
};

/// A screen to open. Where one has a puzzle, that is the one that it starts on.
pub enum Destination {
    /// What a mode has asked for.
    Mode(Upcoming),
    Browser {
        puzzle: Kind,
        own_files: Vec<OwnFile>,
    },
    Extras(Kind),
    /// A saved game whose board has been read, with the set of levels that it is in.
    SavedGame(Unfinished, Option<PlaceInSet>),
    DemoList,
    EditorList(Kind),
    Statistics(Kind),
    Settings,

    /// A game that goes on.
    Play(Box<ScoredGame>),
    /// The same board from the start, on other terms.
    Restart(Box<ScoredGame>, Terms),
    /// The rival's replies against the strategy, on a game's board.
    Explore(Box<ScoredGame>),
    /// Noting things in the cells of a game.
    Pencil(Box<ScoredGame>),
    /// A game that missed par, without its solution.
    Miss(Box<FinishedGame>),
    Result(Box<FinishedGame>),
    /// The cards of what comes next, and then its board.
    Cards(Next),

    /// The tutorial's judge, watching a file.
    Program {
        step: TutorialStep,
        file: PathBuf,
    },
    /// The choice of a language for it, even if there is a file already.
    Languages(TutorialStep),

    /// With the personal best from before it.
    StormResult(Storm, u32),

    Demo(DemoSetup),
    Editor {
        level: Level,
        file: Option<EditedFile>,
    },
    Source(OpenedSource),
    /// A file, a campaign id or a share code to play.
    File(PathBuf),
    /// A pasted board or code to play, or the name of a file or a level.
    Pasted(String),
}

impl From<Upcoming> for Destination {
    fn from(upcoming: Upcoming) -> Self {
        Self::Mode(upcoming)
    }
}

impl From<Deal> for Destination {
    fn from(deal: Deal) -> Self {
        Self::Mode(Upcoming::Game(deal))
    }
}

/// A game that has been counted, with what its result shows.
#[derive(Clone)]
pub struct FinishedGame {
    pub scored: ScoredGame,
    pub review: Review,
    /// The mode's line about it.
    pub note: Option<String>,
    pub shows_values: bool,
}

/// How a demo opens.
pub struct DemoSetup {
    pub level: Level,
    /// One, or two for a race. If there is none, the puzzle's default is shown.
    pub methods: Vec<&'static Method>,
    /// The step to open at, or in a race the work.
    pub step: usize,
}

impl DemoSetup {
    pub fn new(level: Level, methods: Vec<&'static Method>) -> Self {
        Self {
            level,
            methods,
            step: 0,
        }
    }

    /// On a small board that defeats every tempting method among these.
    pub fn lesson(kind: Kind, methods: Vec<&'static Method>) -> Self {
        let level = Level::for_lesson(kind, &methods);
        Self::new(level, methods)
    }
}

/// Board `case` of a source, which has a reading for each puzzle that it could be.
#[derive(Clone)]
pub struct OpenedSource {
    pub purpose: Purpose,
    pub readings: Vec<Loaded>,
    pub origin: Origin,
    pub case: usize,
}

/// What a source is opened for.
#[derive(Clone)]
pub enum Purpose {
    Play,
    /// Whatever the case, a file opens at its first unsolved level.
    PlayFirstUnsolved,
    /// The same, with the moves that were left on that level.
    GoOn,
    /// By the names of its methods; none means the default.
    Demo(Vec<String>),
    /// With the level file that it came from.
    Edit(Option<EditedFile>),
}
