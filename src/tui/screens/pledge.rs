use crate::{
    engine::Terms,
    tui::{
        context::Context,
        screen::{Screen, on},
    },
};

/// Asks for a starting strength, and hands the terms to the top screen.
pub fn ask<S: Screen>(terms: Terms, cx: &mut Context, set: fn(&mut S, Terms, &mut Context)) {
    let current = terms.pledge().map(|strength| strength.to_string()).unwrap_or_default();
    cx.prompt("Starting strength (empty to scout)", current, move |text| {
        on(move |screen, cx| match text.parse() {
            _ if text.is_empty() => set(screen, Terms::Open, cx),
            Ok(strength @ 1..=Terms::MAX_PLEDGE) => set(screen, Terms::Pledge(strength), cx),
            _ => cx.say("A strength is a whole number from 1 to 10^16."),
        })
    });
}
