//! What slides and pages say of a whole demo.

use crate::engine::teach::Demo;

pub const TEMPTING: &str = "Tempting, and wrong";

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
