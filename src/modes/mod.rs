//! The ways to play. Each is one file, which has its entry on the menu, deals its boards, scores them
//! and says what comes next. They draw nothing and touch no file: they take the player's progress, and
//! give events to save.

mod advice;
pub mod course;
pub mod daily;
pub mod free_play;
mod mode;
mod own_levels;
pub mod practice;
mod scored_game;
pub mod storm;
#[cfg(test)]
mod tests;
pub mod tutorial;
pub mod twist;
mod twist_game;

use std::sync::Arc;

pub use advice::Advice;
pub use mode::{
    Card, Choice, Choices, Deal, DealtBoard, DealtTwist, MenuEntry, MenuGroup, Mode, ModeRules,
    Next, Player, Report, Scoring, Standing, TwistDeal, Upcoming,
};
use own_levels::OwnLevels;
pub use scored_game::{Fall, ScoredGame};
pub use twist_game::TwistGame;

use crate::{
    engine::puzzle::Level,
    store::{Origin, PlaceInSet, Unfinished, campaign},
};

/// The modes, in the menu's order.
pub const MENU: &[MenuEntry] = &[
    daily::ENTRY,
    practice::ENTRY,
    storm::ENTRY,
    tutorial::ENTRY,
    course::ENTRY,
];

/// What is played on a board.
pub enum Resumed {
    Game(Box<ScoredGame>),
    Twist(Box<TwistGame>),
}

/// The mode that plays board `case` of some levels from an origin.
fn mode_of(origin: Origin, levels: Arc<[Level]>, case: usize) -> Arc<dyn Mode> {
    if let Some(file) = origin.file() {
        return Arc::new(OwnLevels::new(file.into(), levels, case));
    }
    match origin {
        Origin::Campaign(ref id) => match campaign::find(id) {
            Some(level) if level.twist.is_none() => Arc::new(course::Course { level }),
            // Walking a twist's board earns nothing, and a later release may have other levels.
            _ => Arc::new(free_play::FromSource {
                origin,
                levels,
                case,
            }),
        },
        Origin::Generated(request) => Arc::new(free_play::Generated { request }),
        Origin::Daily(date) => Arc::new(daily::Daily::on(date, date)),
        Origin::PastDaily(date) => Arc::new(daily::Daily {
            date,
            is_past: true,
        }),
        Origin::DailyTwist(date) => Arc::new(daily::DailyTwist { date }),
        Origin::Twist(tier) => Arc::new(twist::Twists { tier, ahead: None }),
        Origin::Practice {
            tier,
            calling,
            returned,
        } => Arc::new(practice::PracticeMode {
            tier,
            calling,
            returned,
            twist_ahead: None,
        }),
        Origin::Other(_) => Arc::new(free_play::FromSource {
            origin,
            levels,
            case,
        }),
    }
}

/// Deals board `case` of a source that the player has named.
pub fn deal_from_source(origin: Origin, levels: Vec<Level>, case: usize) -> Upcoming {
    let level = levels[case].clone();
    if let Origin::Campaign(id) = &origin
        && let Some(in_course) = campaign::find(id)
        && in_course.level.is_same_problem_as(&level)
    {
        return course::deal(in_course);
    }
    let mode = mode_of(origin, levels.into(), case);
    Upcoming::Game(Deal::new(DealtBoard::Ready(level), mode))
}

/// Deals a level from the editor.
pub fn deal_from_editor(level: Level) -> Deal {
    let origin = Origin::Other("from the editor".into());
    let mode = mode_of(origin, Arc::new([level.clone()]), 0);
    Deal {
        starts_afresh: true,
        ..Deal::new(DealtBoard::Ready(level), mode)
    }
}

/// Picks a saved game up again, in the mode that it was played in. `None` if it is damaged. With the
/// `set` that its level is in, the next level of that follows it.
pub fn resume(unfinished: &Unfinished, set: Option<PlaceInSet>) -> Option<Resumed> {
    let saved = &unfinished.game;
    let level = unfinished.level.clone()?;
    let PlaceInSet { levels, case } = set.unwrap_or(PlaceInSet {
        levels: vec![level.clone()],
        case: 0,
    });
    let mode: Arc<dyn Mode> = match (&saved.origin, saved.fingerprint.clone()) {
        (Origin::Other(file), Some(fingerprint)) if saved.origin.file().is_some() => {
            let file = file.clone();
            Arc::new(OwnLevels::known_as(fingerprint, file, levels.into(), case))
        }
        (Origin::Campaign(id), _) if saved.twist.is_some() => {
            let level = campaign::find(id)?;
            Arc::new(course::Course { level })
        }
        (origin, _) => mode_of(origin.clone(), levels.into(), case),
    };
    Some(match saved.twist {
        Some(_) => Resumed::Twist(TwistGame::resume(level, mode, saved)?.into()),
        None => Resumed::Game(ScoredGame::resume(level, mode, saved)?.into()),
    })
}
