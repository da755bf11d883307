use std::{sync::Arc, time::Duration};

use jiff::{
    ToSpan,
    civil::{Date, date},
};

use super::*;
use crate::{
    engine::{BoardRequest, Dice, ProgressMeter, Review, Tier},
    puzzles,
    store::{Event, Progress, Save, code, practice::Attempt},
};

const TODAY: Date = date(2026, 3, 1);

fn start(deal: Deal) -> ScoredGame {
    ScoredGame::start(deal, &ProgressMeter::default()).unwrap()
}

fn next(game: &ScoredGame, progress: &Progress) -> Next {
    game.next(Player {
        progress,
        today: TODAY,
        dice: &mut Dice::new(1),
    })
}

/// Everyone must get these very boards, on every platform.
#[test]
fn the_boards_of_a_day_are_pinned() {
    let codes = puzzles::ALL.map(|kind| code::encode(start(daily::deal(kind, TODAY)).level()));
    insta::assert_snapshot!(codes.join("\n"));
}

#[test]
fn skipping_goes_through_every_board_that_is_due_and_then_to_a_new_one() {
    let kind = puzzles::named("harry").unwrap();
    let codes = ["harry/02", "harry/03", "harry/04"]
        .map(|id| code::encode(&campaign::find(id).unwrap().level));
    let mut progress = Progress::default();
    for code in codes.clone() {
        let attempt = Attempt {
            code,
            tier: Tier::Easy,
            date: TODAY - 5.days(),
            is_solved: false,
            is_rated: false,
        };
        progress.apply(kind, &Event::Practised(attempt));
    }

    let player = Player {
        progress: &progress,
        today: TODAY,
        dice: &mut Dice::new(1),
    };
    let mut game = start(practice::deal(kind, false, player));
    for due in codes {
        assert_eq!(code::encode(game.level()), due);
        game = start(next(&game, &progress).deal.unwrap());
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
    fn origin(&self) -> Option<Origin> {
        None
    }

    fn title(&self, _: &Level) -> String {
        "Timed run".into()
    }

    fn next(&self, report: &Report, _: Player) -> Next {
        match self.time_left.checked_sub(report.time) {
            Some(time_left) => Self {
                time_left,
                solved: self.solved + u64::from(report.game.is_optimal()),
            }
            .deal()
            .into(),
            None => Next {
                deal: None,
                message: Some(format!("{} solved", self.solved)),
            },
        }
    }
}

#[test]
fn a_new_mode_needs_nothing_outside_its_own_file() {
    let progress = Progress::default();
    let mut upcoming = Next::from(
        TimedRun {
            time_left: Duration::from_secs(60),
            solved: 0,
        }
        .deal(),
    );
    while let Some(deal) = upcoming.deal {
        let mut scored = start(deal);
        while let Some(best) = scored.solved().best_move(scored.game.now()) {
            scored.game.play(best.dir).unwrap();
            assert!(scored.keep().is_empty(), "a run is never resumed");
        }
        scored.time = Duration::from_secs(25);
        let review = Review::of(scored.solved(), scored.game.history.run(), |_| true);
        let saves = scored.finish(&review, &progress, TODAY).saves;
        assert!(matches!(
            saves[..],
            [Save::Event(_, Event::Finished { .. })]
        ));
        upcoming = next(&scored, &progress);
    }
    assert_eq!(upcoming.message.unwrap(), "2 solved");
}
