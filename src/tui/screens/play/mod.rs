//! Playing a level, and its result.

mod next;
mod panel;
mod report;
mod result;
mod scored;
mod scoring;
mod screen;

pub use scored::ScoredGame;
pub use screen::PlayScreen;

use super::call::CallScreen;
use crate::{
    engine::{BoardRequest, Kind, ProgressMeter},
    store::{Origin, campaign::CourseLevel},
    tui::{
        context::{Context, Place},
        screen::anywhere,
    },
};

/// Solves a level off the drawing thread, then plays it.
pub fn start(
    place: Place,
    label: &'static str,
    cx: &mut Context,
    sit: impl FnOnce(&ProgressMeter) -> Result<ScoredGame, String> + Send + 'static,
) {
    cx.work(label, move |meter| {
        let scored = sit(meter)?;
        // Traced now, so that the overlay never waits for it.
        scored.solved().solution();
        Ok(anywhere(move |cx| match scored.origin {
            Origin::Practice { calling: true, .. } if scored.called.is_none() => {
                cx.show(place, Box::new(CallScreen::new(scored)))
            }
            _ => cx.show(place, Box::new(PlayScreen::new(scored))),
        }))
    });
}

pub fn stage(stage: &'static CourseLevel, place: Place, cx: &mut Context) {
    start(place, "Solving", cx, |_| {
        Ok(ScoredGame::new(
            stage.level.clone(),
            Origin::Campaign(stage.id.clone()),
        ))
    });
}

pub fn generate(kind: Kind, order: BoardRequest, origin: Origin, place: Place, cx: &mut Context) {
    start(place, "Generating", cx, move |meter| {
        Ok(ScoredGame::new(
            order
                .generate(kind, meter)
                .map_err(|error| error.to_string())?,
            origin,
        ))
    });
}

pub fn resume(cx: &mut Context) {
    if let Some(solved) = cx.resume.clone() {
        start(Place::Above, "Solving", cx, move |_| {
            ScoredGame::resumed(&solved)
        });
    }
}
