//! The hook through which a method shows its work.

use std::{convert::Infallible, fmt::Display, sync::Arc};

use super::Quiz;
use crate::grid::{Grid, Pos};

/// A method's result, unless its tracer stopped it first.
pub type Traced<T, R> = Result<R, <T as Tracer>::Halt>;

pub trait Tracer {
    type Halt;

    /// Names the steps from here on.
    fn phase(&mut self, name: &'static str);
    /// Marks a step. `describe` is called only for the step that is being looked at.
    fn step(&mut self, describe: impl FnOnce() -> Step) -> Traced<Self, ()>;
}

/// Looks at nothing, and compiles away.
pub struct Silent;

impl Tracer for Silent {
    type Halt = Infallible;

    #[inline]
    fn phase(&mut self, _: &'static str) {}

    #[inline]
    fn step(&mut self, _: impl FnOnce() -> Step) -> Traced<Self, ()> {
        Ok(())
    }
}

/// Runs a method up to one step, and keeps that step.
pub struct Camera {
    pub target: usize,
    pub passed: usize,
    /// The first step of each phase.
    pub phases: Vec<(usize, &'static str)>,
}

impl Tracer for Camera {
    type Halt = Box<Step>;

    fn phase(&mut self, name: &'static str) {
        self.phases.push((self.passed, name));
    }

    #[inline]
    fn step(&mut self, describe: impl FnOnce() -> Step) -> Traced<Self, ()> {
        if self.passed == self.target {
            return Err(Box::new(describe()));
        }
        self.passed += 1;
        Ok(())
    }
}

type Values = Arc<dyn Fn(Pos) -> Option<String> + Send + Sync>;

/// Everything there is to show about one step of a method.
#[derive(Clone, Default)]
pub struct Step {
    /// The live line of the pseudocode.
    pub line: Option<usize>,
    pub sentence: String,
    pub at: Option<Pos>,
    pub reads: Vec<Pos>,
    /// Cells that wait in the method's queue.
    pub waiting: Vec<Pos>,
    pub values: Option<Values>,
    /// The route being tried.
    pub route: Vec<Pos>,
    /// The moves settled on so far.
    pub chosen: Vec<(Pos, Pos)>,
    pub counters: Vec<(&'static str, String)>,
    pub listings: Vec<Listing>,
    pub quiz: Option<Quiz>,
}

/// A view of one of the method's own structures.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub name: &'static str,
    pub items: Vec<String>,
}

impl Step {
    /// No window shows more of a structure than this many items from each end.
    const SHELF_END: usize = 40;

    pub fn new(line: usize, sentence: impl Into<String>) -> Self {
        Self {
            line: Some(line),
            sentence: sentence.into(),
            ..Self::default()
        }
    }

    pub fn at(self, at: Pos) -> Self {
        Self {
            at: Some(at),
            ..self
        }
    }

    pub fn reads(self, cells: impl IntoIterator<Item = Pos>) -> Self {
        Self {
            reads: cells.into_iter().collect(),
            ..self
        }
    }

    pub fn waiting(self, cells: impl IntoIterator<Item = Pos>) -> Self {
        Self {
            waiting: cells.into_iter().collect(),
            ..self
        }
    }

    pub fn values<V: Copy + Send + Sync + 'static>(
        self,
        table: &Grid<V>,
        show: impl Fn(Pos, V) -> Option<String> + Send + Sync + 'static,
    ) -> Self {
        let table = table.clone();
        Self {
            values: Some(Arc::new(move |pos| show(pos, table[pos]))),
            ..self
        }
    }

    pub fn route(self, route: impl IntoIterator<Item = Pos>) -> Self {
        Self {
            route: route.into_iter().collect(),
            ..self
        }
    }

    pub fn chosen(self, route: &[Pos]) -> Self {
        Self {
            chosen: route.windows(2).map(|pair| (pair[0], pair[1])).collect(),
            ..self
        }
    }

    pub fn count(mut self, name: &'static str, number: impl Display) -> Self {
        self.counters.push((name, number.to_string()));
        self
    }

    pub fn listing(
        mut self,
        name: &'static str,
        items: impl DoubleEndedIterator<Item = impl Display>,
    ) -> Self {
        let mut items = items.map(|item| item.to_string());
        let mut shown: Vec<_> = items.by_ref().take(Self::SHELF_END).collect();
        shown.extend(
            items
                .rev()
                .take(Self::SHELF_END)
                .collect::<Vec<_>>()
                .into_iter()
                .rev(),
        );
        self.listings.push(Listing { name, items: shown });
        self
    }

    pub fn quiz(self, quiz: impl Into<Option<Quiz>>) -> Self {
        Self {
            quiz: quiz.into(),
            ..self
        }
    }

    pub fn value(&self, pos: Pos) -> Option<String> {
        self.values.as_ref()?(pos)
    }
}
