//! From one demo to another: the next method, a race, or other terms.

use super::lanes::Lanes;
use crate::{
    engine::{
        puzzle::{Level, Terms},
        teach::Method,
    },
    tui::context::DemoSetup,
};

/// The same demo at the same time, on other terms.
pub fn on_terms(lanes: &Lanes, terms: Terms, time: usize) -> DemoSetup {
    let level = lanes.solved().level.clone().on(terms);
    DemoSetup {
        step: time,
        ..DemoSetup::new(level, lanes.methods())
    }
}

/// The last lane gets the next method.
pub fn with_next_method(lanes: &Lanes) -> DemoSetup {
    let mut methods = lanes.methods();
    methods.pop();
    methods.push(another_method(lanes, lanes.is_race()));
    with_methods(lanes, methods)
}

/// Starts a race against the next method, or ends the race.
pub fn with_race_toggled(lanes: &Lanes) -> DemoSetup {
    let mut methods = vec![lanes.first.demo.method];
    if !lanes.is_race() {
        methods.push(another_method(lanes, true));
    }
    with_methods(lanes, methods)
}

pub fn with_default_method(lanes: &Lanes) -> DemoSetup {
    DemoSetup::new(lanes.solved().level.clone(), Vec::new())
}

pub fn on_defeating_board(lanes: &Lanes) -> DemoSetup {
    DemoSetup::lesson(lanes.solved().kind(), lanes.methods())
}

/// A board that the player chose stays. One of a lesson's gives way if it would let a tempting
/// method look right.
fn with_methods(lanes: &Lanes, methods: Vec<&'static Method>) -> DemoSetup {
    let solved = lanes.solved();
    let looks_right = |method: &&Method| method.is_tempting() && !method.is_defeated_by(solved);
    if is_from_a_lesson(lanes) && methods.iter().any(looks_right) {
        DemoSetup::lesson(solved.kind(), methods)
    } else {
        DemoSetup::new(solved.level.clone(), methods)
    }
}

fn is_from_a_lesson(lanes: &Lanes) -> bool {
    let kind = lanes.solved().kind();
    let board = lanes.solved().board();
    let methods = kind.profile().methods.iter();
    let mut counterexamples = methods.filter_map(Method::counterexample);
    *Level::example(kind).board == *board || counterexamples.any(|other| other == *board)
}

/// The puzzle's next method after the last lane's that no lane shows, or else that lane's own.
fn another_method(lanes: &Lanes, is_for_race: bool) -> &'static Method {
    let shown = lanes.methods();
    let last = shown[shown.len() - 1];
    let all = lanes.solved().kind().profile().methods;
    let from_last = all
        .iter()
        .cycle()
        .skip_while(|method| method.name != last.name);
    let is_new = |method: &&Method| shown.iter().all(|shown| shown.name != method.name);
    let is_fit = |method: &&Method| method.counts_work() || !is_for_race;
    let mut others = from_last.take(all.len()).filter(is_new);
    others.find(is_fit).unwrap_or(last)
}
