use std::{sync::Arc, time::Duration};

use jiff::{
    ToSpan,
    civil::{Date, date},
};

use super::*;
use crate::{
    engine::{
        generate::{BoardRequest, ProgressMeter, Random, Tier},
        play::Review,
    },
    puzzles,
    store::{BoardEvent, BoardId, Event, Progress, Save, code, practice::Missed},
};

const TODAY: Date = date(2026, 3, 1);

fn start(deal: Deal) -> ScoredGame {
    ScoredGame::start(deal, &ProgressMeter::default()).unwrap()
}

fn next_deal(game: &ScoredGame, progress: &Progress) -> Option<Deal> {
    let next = game.next(Player {
        progress,
        today: TODAY,
        random: &mut Random::new(1),
    });
    match next.upcoming? {
        Upcoming::Game(deal) => Some(deal),
        _ => None,
    }
}

fn play_perfectly(scored: &mut ScoredGame) {
    while let Some(best) = scored.solved().best_move(scored.game.now()) {
        scored.game.play(best.dir).unwrap();
    }
}

/// Everyone must get these very boards, on every platform.
#[test]
fn the_boards_of_a_day_are_pinned() {
    let codes = puzzles::FIRST_THREE
        .map(|kind| code::encode(start(daily::Daily::on(TODAY, TODAY).deal(kind)).level()));
    insta::assert_snapshot!(codes.join("\n"));
}

#[test]
fn skipping_goes_through_every_board_that_is_due_and_then_to_a_new_one() {
    let kind = puzzles::named("harry").unwrap();
    let codes = ["harry/02", "harry/03", "harry/04"]
        .map(|id| code::encode(&campaign::find(id).unwrap().level));
    let mut progress = Progress::default();
    let record = progress.puzzles.entry(kind.to_string()).or_default();
    for code in codes.clone() {
        record.practice.missed.push(Missed {
            code,
            due: TODAY - 2.days(),
            ..Missed::default()
        });
    }

    let player = Player {
        progress: &progress,
        today: TODAY,
        random: &mut Random::new(1),
    };
    let Upcoming::Game(deal) = practice::start(Some(kind), player) else {
        panic!("no game is dealt");
    };
    let mut game = start(deal);
    for due in codes {
        assert_eq!(code::encode(game.level()), due);
        game = start(next_deal(&game, &progress).unwrap());
    }
    assert_eq!(game.label(), "Harry · Practice · easy");
}

/// A mode that nothing else knows of: as many boards as fit in a minute.
struct TimedRun {
    time_left: Duration,
    solved: u64,
}

impl TimedRun {
    fn deal(self) -> Deal {
        let kind = puzzles::ALL[0];
        let request = BoardRequest::varied(kind, Tier::Easy, self.solved);
        Deal::new(DealtBoard::ToGenerate(kind, request), Arc::new(self))
    }
}

impl Mode for TimedRun {
    fn title(&self, _: &Level) -> String {
        "Timed run".into()
    }

    fn next(&self, report: &Report, _: Player) -> Next {
        match self
            .time_left
            .checked_sub(Duration::from_millis(report.outcome.ms))
        {
            Some(time_left) => Self {
                time_left,
                solved: self.solved + u64::from(report.is_success()),
            }
            .deal()
            .into(),
            None => Next::default(),
        }
    }
}

#[test]
fn a_new_mode_needs_nothing_outside_its_own_file() {
    let progress = Progress::default();
    let run = TimedRun {
        time_left: Duration::from_secs(60),
        solved: 0,
    };
    let mut upcoming = Some(run.deal());
    let mut boards = 0;
    while let Some(deal) = upcoming {
        let mut scored = start(deal);
        play_perfectly(&mut scored);
        scored.time = Duration::from_secs(25);
        let review = Review::of(scored.solved(), scored.game.history.run(), |_| true);
        let saves = scored.finish(&review, &progress, TODAY).saves;
        assert!(matches!(
            saves[..],
            [
                Save::Event(_, Event::OnBoard { .. }),
                Save::Event(_, Event::Finished { .. })
            ]
        ));
        upcoming = next_deal(&scored, &progress);
        boards += 1;
    }
    assert_eq!(boards, 3);
}

#[test]
fn a_storm_gets_harder_and_runs_add_more_and_more_time() {
    let mut storm = storm::Storm::new(None);
    let mut bonuses = Vec::new();
    let mut tiers = Vec::new();
    for seed in 0..18 {
        let mut scored = start(storm.deal(seed));
        assert_eq!(scored.kind(), puzzles::ALL[seed as usize % 3]);
        tiers.push(scored.solved().tier().unwrap());
        play_perfectly(&mut scored);
        bonuses.push(storm.count(&scored).as_secs());
    }
    assert_eq!(bonuses[..12], [0, 0, 5, 0, 0, 10, 0, 0, 15, 0, 0, 15]);
    assert_eq!(storm.time_left, Duration::from_secs(180 + 75));
    assert!(tiers[6..].iter().all(|&tier| tier >= Tier::Medium));
    assert!(tiers[15..].iter().all(|&tier| tier >= Tier::Hard));
}

#[test]
fn practice_deals_more_of_the_idea_that_has_caught_the_player() {
    for kind in puzzles::ALL {
        let Some(idea) = kind.ideas().last() else {
            continue;
        };
        let asked_for = |progress: &Progress| {
            let mut random = Random::new(1);
            let mut times = 0;
            for _ in 0..100 {
                let player = Player {
                    progress,
                    today: TODAY,
                    random: &mut random,
                };
                if let Upcoming::Game(deal) = practice::start(Some(kind), player)
                    && let DealtBoard::ToGenerate(_, request) = deal.board
                {
                    times += usize::from(request.idea == Some(idea));
                }
            }
            times
        };
        let mut progress = Progress::default();
        assert_eq!(asked_for(&progress), 0);

        let level = Level::preview(kind);
        let rules = ModeRules {
            is_rated: true,
            tier: Some(Tier::Easy),
            ..ModeRules::default()
        };
        let stake = rules.stake(&level, None, Some(idea));
        let miss = Save::on_board(kind, &BoardId::of(&level), BoardEvent::GaveUp, TODAY);
        for save in stake.into_iter().chain([miss]) {
            if let Save::Event(kind, event) = save {
                progress.apply(kind, &event);
            }
        }
        assert!((35..=65).contains(&asked_for(&progress)), "{kind}");
    }
}
