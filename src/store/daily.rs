//! Today's date, and the streak of days with a daily board finished.

use jiff::civil::Date;

use super::Progress;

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
