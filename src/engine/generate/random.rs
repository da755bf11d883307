use std::ops::RangeInclusive;

use rand::{
    Rng, SeedableRng, TryRng,
    rngs::{SysRng, Xoshiro256PlusPlus},
};

use crate::grid::{Pos, Size};

/// Random choices that are the same on every platform. They use only the raw output of a named
/// generator, because rand's ranges and shuffles may change between its releases.
#[derive(Clone)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Choices that differ from run to run.
    pub fn fresh() -> Self {
        let seed = SysRng.try_next_u64().unwrap_or_else(|_| {
            let clock = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
            clock.as_nanos() as u64
        });
        Self::new(seed)
    }

    /// A number from 0 to `bound - 1`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        let choices = range.start().abs_diff(*range.end()) as usize + 1;
        range.start() + self.below(choices) as i32
    }

    /// True `chance` times in a hundred.
    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for index in 1..items.len() {
            items.swap(index, self.below(index + 1));
        }
    }

    pub fn pos(&mut self, size: Size) -> Pos {
        Pos::new(self.below(size.rows), self.below(size.cols))
    }

    /// A seed short enough to read out.
    pub fn seed(&mut self) -> u64 {
        self.below(1_000_000) as u64
    }
}
