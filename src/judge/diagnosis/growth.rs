//! How a slow solver's time grows with its input.

use std::time::Duration;

/// A shorter run is counted as this long.
const SHORTEST_COUNTED: Duration = Duration::from_millis(20);
/// A shorter run is too rough a measure to call a method sound by.
const SHORTEST_TRUSTED: Duration = Duration::from_millis(50);
/// Two runs are compared if one has at least this many times the cells.
const LEAST_CELL_RATIO: f64 = 3.5;
/// Up to this many times as long for each cell of a larger input is within the noise of a timing.
const MOST_LINEAR_SLOWDOWN: f64 = 1.25;
/// Caches and heaps can make even a sound solver take this many times as long for each cell.
const MOST_SOUND_SLOWDOWN: f64 = 2.0;

/// What a solver's time does as its input grows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Growth {
    /// The input is so small that no method needs the time.
    Hang,
    /// About in step with the number of cells.
    Linear {
        small: Timing,
        large: Timing,
    },
    /// The timings neither show that it is linear nor rule that out.
    InDoubt {
        small: Timing,
        large: Timing,
    },
    Worse {
        small: Timing,
        large: Timing,
    },
    /// Its runs were too short to compare, or it was not the processor that held it up.
    Unknown,
}

/// The processor time for an input, without the time that the solver takes to start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    pub cells: usize,
    pub time: Duration,
    /// If not, it would have taken longer.
    pub has_finished: bool,
}

/// The timings go from the fewest cells to the most, and the last is of a run that was stopped.
pub fn classify(timings: &[Timing]) -> Growth {
    for (index, &large) in timings.iter().enumerate().rev() {
        let is_far_smaller =
            |small: &&Timing| small.cells as f64 * LEAST_CELL_RATIO <= large.cells as f64;
        let Some(&small) = timings[..index].iter().rfind(is_far_smaller) else {
            break;
        };
        if time_for_a_cell(large) > MOST_SOUND_SLOWDOWN * time_for_a_cell(small) {
            return Growth::Worse { small, large };
        }
        // A run that was stopped can show that the time grows fast, but not that it does not.
        if large.has_finished && small.time >= SHORTEST_COUNTED {
            return if small.time >= SHORTEST_TRUSTED && keeps_its_pace(timings) {
                Growth::Linear { small, large }
            } else {
                Growth::InDoubt { small, large }
            };
        }
    }
    Growth::Unknown
}

/// Whether no run took markedly longer for each cell than any smaller one that can be trusted.
fn keeps_its_pace(timings: &[Timing]) -> bool {
    let mut best_pace = f64::INFINITY;
    for &timing in timings
        .iter()
        .filter(|timing| timing.time >= SHORTEST_TRUSTED)
    {
        let pace = time_for_a_cell(timing);
        if pace > MOST_LINEAR_SLOWDOWN * best_pace {
            return false;
        }
        best_pace = best_pace.min(pace);
    }
    true
}

fn time_for_a_cell(timing: Timing) -> f64 {
    timing.time.max(SHORTEST_COUNTED).as_secs_f64() / timing.cells as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The cells double from one run to the next, and the last run is stopped.
    fn growth_of(milliseconds: &[u64]) -> Growth {
        let timing = |(index, &time): (usize, &u64)| Timing {
            cells: 1000 << index,
            time: Duration::from_millis(time),
            has_finished: index + 1 < milliseconds.len(),
        };
        let timings: Vec<_> = milliseconds.iter().enumerate().map(timing).collect();
        classify(&timings)
    }

    #[test]
    fn growth_is_told_from_runs_that_are_long_enough_to_measure() {
        let linear = growth_of(&[0, 60, 130, 290, 500]);
        assert!(matches!(linear, Growth::Linear { .. }), "{linear:?}");
        for times in [&[10, 40, 160, 640, 700][..], &[0, 0, 1, 3000]] {
            assert!(matches!(growth_of(times), Growth::Worse { .. }));
        }
        assert_eq!(growth_of(&[0, 1, 2, 5, 10]), Growth::Unknown);
        assert_eq!(growth_of(&[3000]), Growth::Unknown);
    }

    #[test]
    fn a_method_is_called_sound_only_when_nothing_speaks_against_it() {
        let eight_times_as_long = [100, 283, 800, 1000];
        let slows_down_at_last = [100, 200, 400, 1400];
        let creeps = [100, 220, 484, 1065, 2343, 3000];
        let barely_measured = [21, 42, 84, 100];
        for times in [
            &eight_times_as_long[..],
            &slows_down_at_last,
            &creeps,
            &barely_measured,
        ] {
            let growth = growth_of(times);
            assert!(!matches!(growth, Growth::Linear { .. }), "{times:?}");
        }
    }
}
