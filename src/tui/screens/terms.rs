//! Letting the player change a level's terms, in whatever way its puzzle offers.

use crate::{
    engine::puzzle::{Kind, Terms, TermsInput},
    format::words::capitalised,
    tui::context::{Context, Topic},
};

/// Gives the next terms of a list. Typed ones are asked for, and come back as [`Topic::Terms`].
pub fn change(kind: Kind, current: Terms, cx: &mut Context) -> Option<Terms> {
    let choice = kind.profile().terms?;
    if let TermsInput::Typed { prompt, .. } = choice.input {
        cx.prompt(Topic::Terms, prompt, current.value().unwrap_or_default());
    }
    choice.after(current)
}

/// The terms that the player has typed. If they will not do, the player is told why.
pub fn typed(kind: Kind, text: &str, cx: &mut Context) -> Option<Terms> {
    if text.is_empty() {
        return Some(Terms::Open);
    }
    match kind.profile().terms?.parse(text) {
        Ok(terms) => Some(terms),
        Err(cause) => {
            cx.say(format!("{}.", capitalised(cause)));
            None
        }
    }
}

/// Such as `goal: win`, unless the terms are open.
pub fn describe(kind: Kind, terms: Terms) -> Option<String> {
    let choice = kind.profile().terms?;
    Some(format!("{}: {}", choice.name, terms.value()?))
}
