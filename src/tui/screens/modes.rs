//! Where the boards of practice and of the day come from.

use super::{
    list::{Item, List},
    play::{self, ScoredGame},
};
use crate::{
    engine::{BoardRequest, Kind, Level},
    format::words::count,
    puzzles,
    store::{Origin, code, daily},
    tui::context::{Context, Place},
};

/// A missed board that is due, or else a new one of the tier that suits the rating.
pub fn practise(kind: Kind, calling: bool, place: Place, cx: &mut Context) {
    practise_after(None, kind, calling, place, cx);
}

pub fn practise_after(
    skipped: Option<&Level>,
    kind: Kind,
    calling: bool,
    place: Place,
    cx: &mut Context,
) {
    let practice = &cx.progress.record(kind).practice;
    let due = practice
        .due(cx.today)
        .find_map(|missed| Some((code::decode(&missed.code).ok()?, missed.tier)));
    if let Some((level, tier)) =
        due.filter(|(level, _)| skipped.is_none_or(|skipped| skipped.board != level.board))
    {
        let origin = Origin::Practice {
            tier,
            calling,
            returned: true,
        };
        return play::start(place, "Solving", cx, move |_| {
            Ok(ScoredGame::new(level, origin))
        });
    }
    let (tier, seed) = (practice.tier(), cx.dice.seed());
    play::generate(
        kind,
        BoardRequest::varied(kind, tier, seed),
        Origin::Practice {
            tier,
            calling,
            returned: false,
        },
        place,
        cx,
    );
}

pub fn practice_list(calling: bool) -> List {
    let item = move |kind: Kind, cx: &Context| {
        let practice = &cx.progress.record(kind).practice;
        let how = match calling {
            true => format!("Before your first move, say {}. Then prove it on the board.", kind.profile().question),
            false => "An endless run of boards that follows your rating. Only a first, unaided try is rated.".into(),
        };
        let due = match practice.due(cx.today).count() {
            0 => String::new(),
            due => format!(" First, {} that you missed.", count(due, "board")),
        };
        Item {
            detail: format!("rating {}", practice.rating()),
            about: format!("{how}\n\nYour tier is {}.{due}", practice.tier()),
            preview: Some(Level::preview(kind)),
            ..Item::new(kind.profile().title, move |cx| {
                practise(kind, calling, Place::Above, cx)
            })
        }
    };
    List::new(
        if calling { "Call it" } else { "Practice" },
        move |_, cx| puzzles::ALL.map(|kind| item(kind, cx)).into(),
    )
}

pub fn daily(kind: Kind, place: Place, cx: &mut Context) {
    play::generate(
        kind,
        daily::order(kind, cx.today),
        Origin::Daily(cx.today),
        place,
        cx,
    );
}

/// Goes on to another of today's boards that is not finished yet.
pub fn daily_after(kind: Kind, cx: &mut Context) {
    let others = puzzles::ALL
        .into_iter()
        .cycle()
        .skip_while(|&other| other != kind)
        .skip(1)
        .take(puzzles::ALL.len() - 1);
    match others
        .into_iter()
        .find(|&other| !cx.progress.record(other).daily.contains_key(&cx.today))
    {
        Some(other) => daily(other, Place::Instead, cx),
        None => {
            cx.back();
            cx.say(format!(
                "That is all for today. Your streak is {}.",
                count(daily::streak(&cx.progress, cx.today), "day")
            ));
        }
    }
}

pub fn daily_list() -> List {
    let item = |kind: Kind, cx: &Context| Item {
        detail: cx
            .progress
            .record(kind)
            .daily
            .get(&cx.today)
            .copied()
            .unwrap_or_default()
            .to_string(),
        group: cx.today.to_string(),
        about: format!(
            "Three boards, the same for everyone today. Finish any one of them to keep your streak.\n\nYour streak is {}.",
            count(daily::streak(&cx.progress, cx.today), "day")
        ),
        preview: Some(Level::preview(kind)),
        ..Item::new(kind.profile().title, move |cx| {
            daily(kind, Place::Above, cx)
        })
    };
    List::new("Daily", move |_, cx| {
        puzzles::ALL.map(|kind| item(kind, cx)).into()
    })
}
