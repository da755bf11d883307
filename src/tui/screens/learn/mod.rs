//! The tutorial: the list of its steps, and a screen for each task that is not a game.

mod build;
mod by_hand;
mod common;
mod compare;
mod idea;
mod languages;
mod program;
mod program_report;
mod statement;
mod steps;
mod verdict;
mod watch;

pub use build::BuildScreen;
pub use by_hand::ByHand;
pub use compare::CompareScreen;
pub use idea::TryingIdeas;
pub use languages::LanguageScreen;
pub use program::ProgramScreen;
pub use statement::StatementScreen;
pub use steps::step_list;
