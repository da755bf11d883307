//! The ways to find what Alice can force, a file each. Start with `backward_dp`.

pub mod backward_dp;
pub mod game_tree;
pub mod minimax;
