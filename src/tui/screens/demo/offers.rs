//! The commands of a demo that is being watched, and what Enter does once it has ended.

use super::{lanes::Lanes, playback::Playback};
use crate::{
    grid::Dir,
    tui::{
        input::{Command, Offer},
        widgets::Viewport,
    },
};

/// `is_on_more` is whether Up has turned Enter into the key for the list of commands.
pub fn while_watching(lanes: &Lanes, playback: &Playback, is_on_more: bool) -> Vec<Offer> {
    let mut offers = lanes.first.view.pan_offers();
    if is_on_more {
        offers.push(Offer::command_list(Command::ListCommands));
        offers.push(Offer::group([Command::Move(Dir::Down)], "back").in_footer());
        offers.push(Offer::hidden([Command::Dismiss, Command::Move(Dir::Up)]));
    }
    offers.extend(for_playback(lanes, playback));
    offers.extend(for_switching(lanes));
    offers.push(Offer::new(Command::PageDown, "next phase"));
    offers.push(Offer::new(Command::PageUp, "phase before"));
    offers.push(Offer::hidden([Command::Next, Command::Previous]));
    offers.push(Offer::new(Command::First, "start"));
    offers.push(Offer::new(Command::Last, "end"));
    offers.push(Offer::new(Command::Edit, "edit this board"));
    offers.extend(Viewport::zoom_offers());
    offers
}

fn for_playback(lanes: &Lanes, playback: &Playback) -> Vec<Offer> {
    if playback.is_at_end() {
        // As after a game, Enter goes on and Up leads to the other commands.
        return vec![
            Offer::group([Command::Accept], NextStep::after(lanes).description()).in_footer(),
            Offer::new(Command::PlayOrPause, "play again"),
            Offer::left_right("step").in_footer(),
            Offer::group([Command::Move(Dir::Up)], "more commands").in_footer_as("more"),
        ];
    }
    let action = if playback.is_playing() {
        "pause"
    } else {
        "play"
    };
    vec![
        Offer::new(Command::PlayOrPause, action).in_footer(),
        Offer::group([Command::Accept], action),
        Offer::left_right("step").in_footer(),
        Offer::up_down("speed").in_footer(),
    ]
}

fn for_switching(lanes: &Lanes) -> Vec<Offer> {
    let mut offers = Vec::new();
    if let Some(choice) = lanes.solved().kind().profile().terms
        && !choice.listed().is_empty()
    {
        let description = format!("next {}", choice.name);
        offers.push(Offer::new(Command::NextTerms, description).in_footer_as(choice.name));
    }
    offers.push(Offer::new(Command::NextMethod, "next method").in_footer_as("method"));
    if lanes.is_race() {
        offers.push(Offer::new(Command::Race, "end race").in_footer());
    } else {
        if lanes.first.demo.method.counts_work() {
            offers.push(Offer::new(Command::Race, "race").in_footer());
        }
        offers.push(Offer::new(Command::Quiz, "quiz").in_footer());
    }
    offers
}

#[derive(Clone, Copy)]
pub enum NextStep {
    /// A tempting method was right on this board, so show it one on which it is wrong.
    SeeItFail,
    /// A tempting method was wrong, so show the default one on the same board.
    WatchRightMethod,
    TakeQuiz,
    RaceAgain,
}

impl NextStep {
    pub fn after(lanes: &Lanes) -> Self {
        let demo = &lanes.first.demo;
        if lanes.is_race() {
            Self::RaceAgain
        } else if demo.is_defeated() {
            Self::WatchRightMethod
        } else if demo.method.is_tempting() {
            Self::SeeItFail
        } else {
            Self::TakeQuiz
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::SeeItFail => "see it fail",
            Self::WatchRightMethod => "a right method",
            Self::TakeQuiz => "take the quiz",
            Self::RaceAgain => "race again",
        }
    }
}
