//! The level that follows a game.

use super::{ScoredGame, start};
use crate::{
    engine::{BoardRequest, Tier},
    store::Origin,
    tui::{
        context::{Context, Place},
        screens::modes,
    },
};

impl ScoredGame {
    pub fn next(&self, cx: &mut Context) {
        let (kind, seats, (cases, case), origin) = (
            self.kind(),
            self.game.seats,
            self.cases.clone(),
            self.origin.clone(),
        );
        if let Some(level) = cases.get(case + 1).cloned() {
            return start(Place::Instead, "Solving", cx, move |_| {
                Ok(Self::new(level, origin).among(cases, case + 1))
            });
        }
        let order = match (origin, self.stage().and_then(|stage| stage.next())) {
            (_, Some(stage)) => return super::stage(stage, Place::Instead, cx),
            (Origin::Daily(_), _) => return modes::daily_after(kind, cx),
            (Origin::Practice { calling, .. }, _) => {
                return modes::practise_after(
                    Some(&self.solved().level),
                    kind,
                    calling,
                    Place::Instead,
                    cx,
                );
            }
            (Origin::Generated(order), _) => BoardRequest {
                seed: cx.dice.seed(),
                ..order
            },
            (Origin::Campaign(_), _) => {
                cx.say("That was the last level of the course. From here on, the boards are new.");
                BoardRequest::varied(kind, Tier::Expert, cx.dice.seed())
            }
            (Origin::Other(_), _) => BoardRequest {
                seed: cx.dice.seed(),
                ..BoardRequest::default()
            },
        };
        start(Place::Instead, "Generating", cx, move |meter| {
            let mut scored = Self::new(
                order
                    .generate(kind, meter)
                    .map_err(|error| error.to_string())?,
                Origin::Generated(order),
            );
            scored.game.seats = seats;
            Ok(scored)
        });
    }
}
