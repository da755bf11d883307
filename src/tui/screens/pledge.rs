use crate::{
    engine::{Level, Terms},
    format::words::capitalised,
    tui::{
        context::Context,
        screen::{Screen, on},
    },
};

/// Asks for a starting strength, and hands the terms to the top screen.
pub fn ask<S: Screen>(level: &Level, cx: &mut Context, set: fn(&mut S, Terms, &mut Context)) {
    let (kind, current) = (
        level.kind,
        level
            .terms
            .pledge()
            .map(|strength| strength.to_string())
            .unwrap_or_default(),
    );
    cx.prompt("Starting strength (empty to scout)", current, move |text| {
        let terms = if text.is_empty() {
            Terms::Open
        } else {
            Terms::Pledge(text.parse().unwrap_or(0))
        };
        on(move |screen, cx| match kind.admit(terms) {
            Ok(terms) => set(screen, terms, cx),
            Err(cause) => cx.say(format!("{}.", capitalised(cause))),
        })
    });
}
