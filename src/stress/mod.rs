//! Hunts for a small input that someone's own solver gets wrong.

mod judge;
mod program;
mod rounds;
mod shrink;

use std::time::Duration;

pub use judge::Fault;
pub use program::{Halt, Program};

use crate::{
    engine::{Dice, Kind, Method},
    grid::Board,
};
use judge::Judge;

pub enum Verdict {
    Passed { boards: usize, slowest: Duration },
    Failed(Counterexample),
}

pub struct Counterexample {
    /// One input; several boards only if the fault needs them.
    pub boards: Vec<Board>,
    pub fault: Fault,
    /// The tempting method that answers as the program does.
    pub matches: Option<&'static Method>,
}

/// `report` hears the percentage done and what is being tried.
pub fn hunt(
    kind: Kind,
    program: &Program,
    seed: u64,
    report: &mut dyn FnMut(usize, &str),
) -> Result<Verdict, Halt> {
    let (mut judge, mut dice, mut tried) = (Judge::new(kind, program), Dice::new(seed), 0);
    let plan: Vec<_> = rounds::ALL
        .iter()
        .flat_map(|round| (0..round.inputs).map(move |number| (round, number)))
        .collect();
    for (done, &(round, number)) in plan.iter().enumerate() {
        report(100 * done / plan.len(), round.name);
        let boards = (round.boards)(kind, number, &mut dice);
        tried += boards.len();
        if let Some(fault) = judge.run(&boards)? {
            report(100, "a smaller input that still fails");
            let (boards, fault) = shrink::shrink(&mut judge, boards, fault)?;
            let matches = judge.likeness(&boards, &fault);
            return Ok(Verdict::Failed(Counterexample {
                boards,
                fault,
                matches,
            }));
        }
    }
    Ok(Verdict::Passed {
        boards: tried,
        slowest: judge.slowest,
    })
}
