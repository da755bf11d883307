//! Making boards and twists: the tiers, and the search that reaches them.

mod board_set;
mod climb;
mod defeating_board;
mod designer;
mod hop;
mod idea;
mod meter;
mod random;
mod request;
mod shrink;
mod twist;
mod winding_route;

pub use board_set::SetRequest;
pub use defeating_board::DefeatError;
pub use designer::{Brief, Designer, Plan, Tier};
pub use hop::{Distance, Hop, Hopper};
pub use idea::{Idea, ShownIdea};
pub use meter::ProgressMeter;
pub use random::Random;
pub use request::BoardRequest;
pub use shrink::{Shrinker, Suspect};
pub use twist::{Proposal, Refutation, Twist, TwistRules, TwistTarget, TwistVerdict};
pub use winding_route::{BuiltBoard, plan_round_a_route, wander};
