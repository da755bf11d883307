//! Playing a level, and its result.

mod game;
mod next;
mod panel;
mod report;
mod result;
mod scoring;
mod sitting;

pub use game::Play;
pub use sitting::Sitting;

use super::call::Call;
use crate::{
    engine::{Kind, Meter, Order},
    store::{Origin, campaign::Stage},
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
    sit: impl FnOnce(&Meter) -> Result<Sitting, String> + Send + 'static,
) {
    cx.work(label, move |meter| {
        let sitting = sit(meter)?;
        // Traced now, so that the overlay never waits for it.
        sitting.game().solution();
        Ok(anywhere(move |cx| match sitting.origin {
            Origin::Practice { calling: true, .. } if sitting.called.is_none() => {
                cx.show(place, Box::new(Call::new(sitting)))
            }
            _ => cx.show(place, Box::new(Play::new(sitting))),
        }))
    });
}

pub fn stage(stage: &'static Stage, place: Place, cx: &mut Context) {
    start(place, "Solving", cx, |_| {
        Ok(Sitting::new(
            stage.level.clone(),
            Origin::Campaign(stage.id.clone()),
        ))
    });
}

pub fn generate(kind: Kind, order: Order, origin: Origin, place: Place, cx: &mut Context) {
    start(place, "Generating", cx, move |meter| {
        Ok(Sitting::new(
            order.fill(kind, meter).map_err(|error| error.to_string())?,
            origin,
        ))
    });
}

pub fn resume(cx: &mut Context) {
    if let Some(game) = cx.resume.clone() {
        start(Place::Above, "Solving", cx, move |_| {
            Sitting::resumed(&game)
        });
    }
}
