//! The boards of the day, and the streak.

use jiff::civil::Date;

use super::Progress;
use crate::engine::{BoardRequest, Kind, Tier};

/// The same for everyone whose local date this is.
pub fn order(kind: Kind, date: Date) -> BoardRequest {
    let seed =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    BoardRequest::varied(kind, Tier::Hard, seed.unsigned_abs())
}

/// The days in a row with a daily board finished. Today cannot break it until it is over.
pub fn streak(progress: &Progress, today: Date) -> usize {
    let played = |date: &Date| {
        progress
            .puzzles
            .values()
            .any(|record| record.daily.contains_key(date))
    };
    let days = std::iter::successors(Some(today), |date| date.yesterday().ok());
    days.skip(usize::from(!played(&today)))
        .take_while(played)
        .count()
}

pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}
