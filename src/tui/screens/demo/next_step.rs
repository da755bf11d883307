//! What Enter does once a demo has ended.

use super::lanes::Lanes;

#[derive(Clone, Copy)]
pub enum NextStep {
    /// A tempting method was right on this board, so show it one on which it is wrong.
    SeeItFail,
    /// A tempting method was wrong, so show the default one on the same board.
    WatchRightMethod,
    TakeQuiz,
    RaceAgain,
}

impl NextStep {
    pub fn after(lanes: &Lanes) -> Self {
        let demo = &lanes.first.demo;
        if lanes.is_race() {
            Self::RaceAgain
        } else if demo.is_defeated() {
            Self::WatchRightMethod
        } else if demo.method.is_tempting() {
            Self::SeeItFail
        } else {
            Self::TakeQuiz
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::SeeItFail => "see it fail",
            Self::WatchRightMethod => "a right method",
            Self::TakeQuiz => "take the quiz",
            Self::RaceAgain => "race again",
        }
    }
}
