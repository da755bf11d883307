//! Binary search on the answer: guess it, and test whether the guess is enough.
//!
//! It serves when a guess is easier to test than the answer is to find, and when every number above
//! one that is enough is enough too. Then each test halves the range in which the answer lies.
//!
//! O(log of the range) tests.

use super::Watcher;

/// The whole numbers from `low` to `high`, with both.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Interval {
    pub low: i64,
    pub high: i64,
}

impl Interval {
    pub fn count(self) -> i64 {
        self.high - self.low + 1
    }
}

/// The least number in `range` that is enough. The highest one must be enough, and none negative.
///
/// The test is handed the watcher, since it has steps of its own to report.
pub fn least_enough<W: Watcher<Event, Interval>>(
    mut range: Interval,
    mut test: impl FnMut(i64, &mut W) -> Result<bool, W::Stop>,
    watcher: &mut W,
) -> Result<i64, W::Stop> {
    while range.low < range.high {
        let guess = (range.low + range.high) / 2;
        watcher.see(Event::Guessed(guess), &range)?;
        let is_enough = test(guess, watcher)?;
        if is_enough {
            range.high = guess;
        } else {
            range.low = guess + 1;
        }
        watcher.see(Event::Tested { guess, is_enough }, &range)?;
    }
    Ok(range.low)
}

/// What the search tells its watcher.
#[derive(Clone, Copy)]
pub enum Event {
    Guessed(i64),
    Tested { guess: i64, is_enough: bool },
}
