//! The levels of a puzzle's course, in order. Each keeps its best stars.

use std::sync::Arc;

use super::{
    Card, Deal, DealtBoard, DealtTwist, MenuEntry, MenuGroup, Mode, ModeRules, Next, Player,
    Report, Scoring, Standing, TwistDeal, Upcoming, practice,
};
use crate::{
    engine::puzzle::{Kind, Level},
    format::words::count,
    puzzles,
    store::{
        BoardId, BoardRecord, Event, Origin, Progress, Save,
        campaign::{self, CourseLevel},
    },
};

pub const ENTRY: MenuEntry = MenuEntry {
    name: "Levels",
    about: "Browse the courses and your own levels, or open a file or a code.",
    group: MenuGroup::More,
    open: Upcoming::Levels,
};

/// The course, at one of its levels.
pub struct Course {
    pub level: &'static CourseLevel,
}

pub fn deal(level: &'static CourseLevel) -> Upcoming {
    let mode = Arc::new(Course { level });
    match level.twist.as_deref() {
        Some(twist) => {
            let twist = DealtTwist::Ready(twist.clone());
            Upcoming::Twist(TwistDeal { twist, mode })
        }
        None => Upcoming::Game(Deal::new(DealtBoard::Ready(level.level.clone()), mode)),
    }
}

/// The levels of a course on which par has not been made, but for the extras.
fn unmastered(kind: Kind, progress: &Progress) -> Vec<&'static CourseLevel> {
    let levels = campaign::main_course(kind);
    levels
        .filter(|level| !progress.has_mastered(level))
        .collect()
}

/// Where the player has got to in a course, or else in its sequel's.
pub fn next_level(kind: Kind, progress: &Progress) -> Option<&'static CourseLevel> {
    let in_sequel = || next_level(puzzles::sequel_of(kind)?, progress);
    unmastered(kind, progress)
        .first()
        .copied()
        .or_else(in_sequel)
}

/// That level, or Practice if there is none.
pub fn where_left_off(kind: Kind, player: Player) -> Next {
    let Some(level) = next_level(kind, player.progress) else {
        return practice::start(Some(kind), player).into();
    };
    let mut next = Next::from(deal(level));
    let is_new = player.progress.on_board(&BoardId::of(&level.level)) == BoardRecord::default();
    if level.opens_chapter() && is_new {
        next.cards.push(opening_card(level));
    }
    next
}

/// What follows a level: the cards that are due, and the next one.
pub fn after(level: &'static CourseLevel, player: Player) -> Next {
    let kind = level.level.kind;
    let progress = player.progress;
    let mut cards = Vec::new();
    let mut saves = Vec::new();
    if level.next().is_none_or(CourseLevel::opens_chapter) {
        cards.push(closing_card(level, progress));
    }
    let lacking = unmastered(kind, progress);
    if ends_the_course(level) && !lacking.is_empty() {
        cards.push(not_yet_card(&lacking));
    }
    let is_finale_due = ends_the_course(level) || !progress.record(kind).has_seen_finale;
    let is_finale = lacking.is_empty() && is_finale_due;
    if is_finale {
        cards.push(finale_card(kind, progress));
        saves.push(Save::Event(kind, Event::FinaleSeen));
    }

    // The extras follow only each other, so the end of the course leads on to the sequel.
    let mut next = match level.next() {
        Some(following) if !ends_the_course(level) && !is_finale => {
            cards.extend(following.opens_chapter().then(|| opening_card(following)));
            deal(following).into()
        }
        _ => where_left_off(kind, player),
    };
    next.cards.splice(0..0, cards);
    next.saves.extend(saves);
    next
}

/// Whether only extras come after a level.
fn ends_the_course(level: &CourseLevel) -> bool {
    !level.chapter.is_extra && level.next().is_none_or(|next| next.chapter.is_extra)
}

fn in_chapter_of(level: &CourseLevel) -> impl Iterator<Item = &'static CourseLevel> + Clone {
    campaign::course(level.level.kind).filter(|other| other.chapter == level.chapter)
}

/// Such as `★ 12 of 15`.
fn stars_earned<'a>(levels: impl Iterator<Item = &'a CourseLevel>, progress: &Progress) -> String {
    format!("★ {}", progress.course_stars(levels))
}

fn opening_card(first: &CourseLevel) -> Card {
    Card {
        puzzle: first.level.kind,
        title: first.chapter.title.clone(),
        text: first.chapter.opening.clone(),
        score: count(in_chapter_of(first).count(), "level"),
        is_festive: false,
    }
}

fn closing_card(last: &CourseLevel, progress: &Progress) -> Card {
    Card {
        puzzle: last.level.kind,
        title: format!("{}: the end", last.chapter.title),
        text: last.chapter.closing.clone(),
        score: stars_earned(in_chapter_of(last), progress),
        is_festive: false,
    }
}

fn finale_card(kind: Kind, progress: &Progress) -> Card {
    let levels = campaign::main_course(kind);
    Card {
        puzzle: kind,
        title: "The course is complete".into(),
        text: campaign::finale(kind).into(),
        score: stars_earned(levels, progress),
        is_festive: true,
    }
}

fn not_yet_card(lacking: &[&CourseLevel]) -> Card {
    let first = &lacking[0].level;
    Card {
        puzzle: first.kind,
        title: "The finale must wait".into(),
        text: format!(
            "It takes two stars on every level of the course. Next is \"{}\".",
            first.title
        ),
        score: format!("{} to go", count(lacking.len(), "level")),
        is_festive: false,
    }
}

impl Mode for Course {
    fn rules(&self) -> ModeRules {
        let first = campaign::course(self.level.level.kind).next();
        ModeRules {
            origin: Some(Origin::Campaign(self.level.id.clone())),
            plays_for_par: true,
            previews_next_board: true,
            is_introduction: first.is_some_and(|first| first.id == self.level.id),
            tip: self.level.tip.as_deref(),
            required_terms: Some(self.level.level.terms),
            ..ModeRules::default()
        }
    }

    /// A saved game may still hold the title that an earlier release gave the level.
    fn title(&self, _: &Level) -> String {
        self.level.level.title.clone()
    }

    fn next(&self, _: &Report, player: Player) -> Next {
        after(self.level, player)
    }

    fn score(&self, report: &Report, _: &Progress) -> Scoring {
        let id = self.level.id.clone();
        let outcome = report.outcome;
        Event::CourseLevel { id, outcome }.into()
    }

    fn standing(&self, _: Kind, progress: &Progress) -> Standing {
        Standing::labelled(progress.tally(self.level).grade())
    }
}
