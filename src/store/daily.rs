//! Today's date, the tries at each daily board, and the streak of days with one finished.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Progress;

/// What has been spent on one daily board. It is saved at once, so leaving does not give it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DailyTries {
    pub used: u32,
    pub had_help: bool,
}

/// The days in a row with a daily board finished. Today cannot break it until it is over.
pub fn streak(progress: &Progress, today: Date) -> usize {
    let was_played = |date: &Date| {
        progress
            .puzzles
            .values()
            .any(|record| record.daily.contains_key(date))
    };
    let latest = if was_played(&today) {
        Some(today)
    } else {
        today.yesterday().ok()
    };
    let days = std::iter::successors(latest, |date| date.yesterday().ok());
    days.take_while(was_played).count()
}

/// The local date.
pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}
