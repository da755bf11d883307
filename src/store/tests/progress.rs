use jiff::{
    ToSpan,
    civil::{Date, date},
};

use crate::{
    engine::{generate::Tier, play::Stars},
    puzzles,
    store::{
        Event, Progress, daily,
        practice::{Attempt, Practice},
    },
};

const TODAY: Date = date(2026, 3, 1);

fn rated_win(tier: Tier) -> Attempt {
    Attempt {
        code: "board".into(),
        tier,
        date: TODAY,
        is_solved: true,
        is_rated: true,
    }
}

#[test]
fn practice_follows_the_rating() {
    let mut practice = Practice::default();
    assert_eq!(practice.tier(), Tier::Easy);
    for _ in 0..12 {
        practice.apply(&rated_win(practice.tier()));
    }
    assert_eq!(practice.tier(), Tier::Expert);
}

#[test]
fn a_missed_board_is_due_after_three_days_until_it_is_solved() {
    let mut practice = Practice::default();
    practice.apply(&Attempt {
        is_solved: false,
        is_rated: false,
        ..rated_win(Tier::Hard)
    });
    assert!(practice.ratings.is_empty());
    assert_eq!(practice.due(TODAY + 2.days()).count(), 0);
    assert_eq!(practice.due(TODAY + 3.days()).count(), 1);
    practice.apply(&rated_win(Tier::Hard));
    assert!(practice.missed.is_empty());
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let mut progress = Progress::default();
    for days_ago in [1, 2, 4] {
        let event = Event::Daily {
            date: TODAY - days_ago.days(),
            stars: Stars::THREE,
        };
        progress.apply(puzzles::ALL[0], &event);
    }
    assert_eq!(daily::streak(&progress, TODAY - 1.day()), 2);
    assert_eq!(daily::streak(&progress, TODAY), 2);
    assert_eq!(daily::streak(&progress, TODAY + 1.day()), 0);
}
