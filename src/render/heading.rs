//! What slides and pages say of a whole demo.

use crate::engine::teach::Demo;

/// What is said of a tempting method. It is kept for the last step, so that a class can predict it.
pub fn verdict(demo: &Demo) -> Option<&'static str> {
    if demo.is_defeated() {
        Some("Tempting, and wrong")
    } else if demo.method.is_tempting() {
        Some("Tempting, and wrong on other boards")
    } else {
        None
    }
}

/// The puzzle and the method, and the goal if the steps keep to one.
pub fn title(demo: &Demo) -> String {
    let profile = demo.solved.kind().profile();
    let puzzle = profile.title;
    let method = demo.method.name;
    match demo.goal {
        Some(goal) => format!(
            "{puzzle} · {method} · {} wants {}",
            profile.hero,
            goal.noun()
        ),
        None => format!("{puzzle} · {method}"),
    }
}

/// Whether the method writes values on the board, at least by its end.
pub fn has_table(demo: &Demo) -> bool {
    demo.frame(demo.last).step.values.is_some()
}
