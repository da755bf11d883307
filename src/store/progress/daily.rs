//! Today's date, and the streak of days with a daily board finished.

use std::{env, fs, sync::LazyLock};

use jiff::{Timestamp, civil::Date, tz::TimeZone};
use serde::{Deserialize, Serialize};

use super::Progress;

/// What has been spent on one daily board. It is saved at once, so leaving does not give it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DailyTries {
    pub used: u32,
    #[serde(rename = "first_sight")]
    pub is_first_sight: bool,
    /// Whether its first star came after its day, too late for the streak.
    #[serde(rename = "late")]
    pub is_late: bool,
}

/// The days in a row with a daily board finished. Today cannot break it until it is over.
pub fn streak(progress: &Progress, today: Date) -> usize {
    let was_played = |date: &Date| kept_streak(progress, *date);
    let latest = if was_played(&today) {
        Some(today)
    } else {
        today.yesterday().ok()
    };
    let days = std::iter::successors(latest, |date| date.yesterday().ok());
    days.take_while(was_played).count()
}

/// Whether one of a day's boards earned a star in time.
pub fn kept_streak(progress: &Progress, date: Date) -> bool {
    progress.puzzles.values().any(|record| {
        let tries = record.daily_tries.get(&date);
        record.daily.contains_key(&date) && !tries.is_some_and(|tries| tries.is_late)
    })
}

/// The local date.
pub fn today() -> Date {
    static ZONE: LazyLock<TimeZone> =
        LazyLock::new(|| zone_from_file().unwrap_or_else(TimeZone::system));
    ZONE.to_datetime(Timestamp::now()).date()
}

/// The system's zone where it is in its usual file. jiff would list every zone first, which takes as
/// long as all else before the first frame.
fn zone_from_file() -> Option<TimeZone> {
    if !cfg!(unix) || env::var_os("TZ").is_some() {
        return None;
    }
    TimeZone::tzif("Local", &fs::read("/etc/localtime").ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_zone_from_the_file_is_the_systems() {
        let moment = Timestamp::from_second(1_782_000_000).unwrap();
        let zone = zone_from_file().unwrap_or_else(TimeZone::system);
        assert_eq!(zone.to_offset(moment), TimeZone::system().to_offset(moment));
    }
}
