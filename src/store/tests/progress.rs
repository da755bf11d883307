use jiff::{
    ToSpan,
    civil::{Date, date},
};

use crate::{
    engine::{generate::Tier, play::Stars, puzzle::Kind},
    puzzles,
    store::{
        BoardEvent::{self, Began, Finished, GaveUp, Helped, Undid},
        BoardId, Event, Grade, Outcome, Progress, campaign, code, daily,
        practice::RatedBoard,
    },
};

const TODAY: Date = date(2026, 3, 1);
const PERFECT: BoardEvent = Finished { is_perfect: true };
const THREE_STARS: Grade = Grade {
    stars: Stars::THREE,
    is_first_sight: false,
};

fn harry() -> Kind {
    puzzles::named("harry").unwrap()
}

/// Deals a level of Harry's course as a rated board, and plays it so.
fn play_rated(progress: &mut Progress, index: usize, events: &[BoardEvent]) -> RatedBoard {
    let level = &campaign::course(harry()).nth(index).unwrap().level;
    let rated = RatedBoard {
        board: BoardId::of(level),
        code: code::encode(level),
        tier: progress.rating(harry()).tier(),
        twist: None,
        idea: None,
    };
    progress.apply(harry(), &Event::Staked(rated.clone()));
    for &event in events {
        let board = rated.board.clone();
        let date = TODAY;
        progress.apply(harry(), &Event::OnBoard { board, date, event });
    }
    rated
}

#[test]
fn practice_follows_the_rating() {
    let mut progress = Progress::default();
    assert_eq!(progress.rating(harry()).tier(), Tier::Easy);
    for index in 0..12 {
        play_rated(&mut progress, index, &[Began, PERFECT]);
    }
    assert_eq!(progress.rating(harry()).tier(), Tier::Expert);
}

#[test]
fn practice_starts_from_the_course() {
    let mut progress = Progress::default();
    let mut tiers = vec![progress.rating(harry()).tier()];
    for level in campaign::main_course(harry()) {
        let outcome = Outcome {
            grade: THREE_STARS,
            is_optimal: true,
            is_retry: false,
            ms: 1,
        };
        let id = level.id.clone();
        progress.apply(harry(), &Event::CourseLevel { id, outcome });
        tiers.push(progress.rating(harry()).tier());
    }
    tiers.dedup();
    assert_eq!(tiers, [Tier::Easy, Tier::Medium, Tier::Hard]);
}

#[test]
fn a_board_is_rated_once_by_whatever_ends_its_first_try() {
    let lost = Finished { is_perfect: false };
    for (events, is_won) in [
        (&[Began, PERFECT][..], true),
        (&[Began, Undid, PERFECT], true),
        (&[Began, PERFECT, Helped, lost, PERFECT], true),
        (&[Began, Undid, Undid, PERFECT], false),
        (&[Began, Began, PERFECT], false),
        (&[Began, GaveUp, PERFECT], false),
        (&[Helped, Began, PERFECT], false),
        (&[Began, lost, PERFECT], false),
    ] {
        let mut progress = Progress::default();
        let before = progress.rating(harry()).points();
        play_rated(&mut progress, 0, events);
        // Another window deals it again.
        play_rated(&mut progress, 0, &[PERFECT]);

        let practice = &progress.record(harry()).practice;
        assert_eq!(practice.ratings.len(), 1, "{events:?}");
        assert_eq!(practice.ratings[0].points() > before, is_won, "{events:?}");
        assert_eq!(practice.missed.is_empty(), is_won, "{events:?}");
    }
}

#[test]
fn a_missed_board_comes_back_on_the_day_that_its_solution_is_forgotten() {
    let mut progress = Progress::default();
    let RatedBoard { board, code, .. } = play_rated(&mut progress, 0, &[Helped]);
    let practice = &progress.record(harry()).practice;
    for days in 0..5 {
        let day = TODAY + days.days();
        let is_forgotten = progress.on_board(&board).helped_until(day).is_none();
        assert_eq!(is_forgotten, days >= 3);
        assert_eq!(practice.due(day).count(), usize::from(is_forgotten));
    }
    let retried = Event::Retried {
        code,
        date: TODAY + 3.days(),
        is_solved: true,
    };
    progress.apply(harry(), &retried);
    assert!(progress.record(harry()).practice.missed.is_empty());
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let mut progress = Progress::default();
    for days_ago in [1, 2, 4] {
        let event = Event::Daily {
            date: TODAY - days_ago.days(),
            grade: THREE_STARS,
            is_late: false,
        };
        progress.apply(puzzles::ALL[0], &event);
    }
    assert_eq!(daily::streak(&progress, TODAY - 1.day()), 2);
    assert_eq!(daily::streak(&progress, TODAY), 2);
    assert_eq!(daily::streak(&progress, TODAY + 1.day()), 0);
}

#[test]
fn a_late_star_mends_no_streak_and_a_late_try_breaks_none() {
    for (lates, days) in [([true, true], 0), ([false, true], 1)] {
        let mut progress = Progress::default();
        for is_late in lates {
            let event = Event::Daily {
                date: TODAY - 1.day(),
                grade: THREE_STARS,
                is_late,
            };
            progress.apply(harry(), &event);
        }
        assert_eq!(daily::streak(&progress, TODAY), days);
    }
}
