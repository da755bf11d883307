//! Which puzzle to practise, to storm, to twist or to edit, and which one a board is for.

use super::chooser::{Choice, Chooser};
use crate::{
    engine::puzzle::{Kind, Level},
    format::words::count,
    modes::practice,
    modes::{TwistDeal, storm},
    puzzles,
    tui::{
        context::{Context, Destination, OpenedSource},
        input::Command,
    },
};

/// A card that is named after a puzzle, and shows a sample of it.
fn puzzle_choice(kind: Kind, about: String, pick: impl FnOnce(&mut Context) + 'static) -> Choice {
    Choice {
        name: kind.profile().title,
        score: String::new(),
        about,
        boards: vec![Level::preview(kind)],
        pick: Box::new(pick),
    }
}

pub fn practice(first: Kind) -> Chooser {
    let choices = |tab, cx: &Context| {
        let is_calling = tab == 1;
        let choice = |kind| practice_choice(kind, is_calling, cx);
        puzzles::ALL.map(choice).into()
    };
    Chooser::new("Practice", puzzles::index_of(first), choices)
        .with_tabs(&["Just play", "Call it first"])
}

fn practice_choice(kind: Kind, is_calling: bool, cx: &Context) -> Choice {
    let practice = &cx.progress.record(kind).practice;
    let mut about = if is_calling {
        let question = kind.profile().question;
        format!("Before your first move, say {question}. Then prove it on the board.")
    } else {
        "An endless run of boards that follows your rating. Only a first try is rated, and taking \
         help counts as a miss."
            .into()
    };
    about += &format!("\nYour boards are {}.", practice.tier());
    let due = practice.due(cx.today).count();
    if due > 0 {
        about += &format!(" First, {} that you missed.", count(due, "board"));
    }
    let pick = move |cx: &mut Context| {
        let deal = practice::deal(kind, is_calling, cx.player());
        cx.open(cx.entrance(deal));
    };
    Choice {
        score: format!("rating {}", practice.rating()),
        ..puzzle_choice(kind, about, pick)
    }
}

pub fn twists(first: Kind) -> Chooser {
    let choice = |kind| {
        let about = "Change a cell or two so that the board's answer meets a target. \
                     These are new each time; each course has a chapter of them too.";
        puzzle_choice(kind, about.into(), move |cx| {
            let seed = cx.random.seed();
            cx.open(Destination::Twist(TwistDeal::ToGenerate(kind, seed)));
        })
    };
    let choices = move |_, _: &Context| puzzles::ALL.map(choice).into();
    Chooser::new("Twists", puzzles::index_of(first), choices)
}

pub fn storms() -> Chooser {
    let choices = |tab, cx: &Context| match tab {
        0 => vec![storm_choice(None, cx)],
        _ => puzzles::ALL.map(|kind| storm_choice(Some(kind), cx)).into(),
    };
    Chooser::new("Storm", 0, choices).with_tabs(&["All puzzles", "One puzzle"])
}

fn storm_choice(puzzle: Option<Kind>, cx: &Context) -> Choice {
    let kinds = puzzle.map_or(puzzles::ALL.into(), |kind| vec![kind]);
    Choice {
        name: puzzle.map_or("All three in turn", |kind| kind.profile().title),
        score: format!("best {}", storm::personal_best(puzzle, &cx.progress)),
        about: storm::RULES.into(),
        boards: kinds.into_iter().map(Level::preview).collect(),
        pick: Box::new(move |cx| cx.open(Destination::Storm(puzzle))),
    }
}

pub fn editor(first: Kind) -> Chooser {
    let choice = |kind| {
        let about = format!(
            "Start from a small board. To change a level that you have open, press {} there.",
            Command::Edit
        );
        puzzle_choice(kind, about, move |cx| {
            let level = Level::preview(kind);
            cx.open(Destination::Editor { level, file: None });
        })
    };
    let choices = move |_, _: &Context| puzzles::ALL.map(choice).into();
    Chooser::new("Editor", puzzles::index_of(first), choices)
}

/// Asks which puzzle a source is for, where its cells do not settle that.
pub fn which_puzzle(source: OpenedSource) -> Chooser {
    Chooser::new("Which puzzle is this board for?", 0, move |_, _| {
        let indices = 0..source.readings.len();
        indices
            .map(|index| reading_choice(&source, index))
            .collect()
    })
}

fn reading_choice(source: &OpenedSource, index: usize) -> Choice {
    let mut chosen = source.clone();
    chosen.readings = vec![chosen.readings.swap_remove(index)];
    let level = chosen.readings[0].levels[source.case].clone();
    let kind = level.kind;
    let pick = move |cx: &mut Context| cx.replace(Destination::Source(chosen));
    Choice {
        boards: vec![level],
        ..puzzle_choice(kind, kind.profile().pitch.into(), pick)
    }
}
