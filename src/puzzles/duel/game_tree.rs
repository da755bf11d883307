//! Plain recursion, which remembers nothing.

use super::{OPEN, ahead, backward_dp::explain, forces::Forces};
use crate::{
    engine::{Finding, Goal, Method, RouteCount, Soundness, Step, Traced, Tracer},
    format::words::yes_no,
    grid::{Board, Grid, Pos},
};

pub const METHOD: Method = Method {
    name: "game-tree",
    soundness: Soundness::Exponential { routes },
    pseudocode: &[
        "can(cell):",
        "  game over: is it the goal?",
        "  Alice: can(right) OR can(below)",
        "  Bob: can(right) AND can(below)",
    ],
    lesson: include_str!("../../../assets/lessons/duel-game-tree.txt"),
    silent: solve,
    filmed: solve,
};

fn routes(board: &Board) -> RouteCount {
    RouteCount::new(board.size(), |pos| board[pos] != OPEN)
}

/// One open call. The recursion has its own stack, since it can be a million calls deep.
struct OpenCall {
    cell: Pos,
    returned: [Forces; 2],
    returns: usize,
}

struct Tree<'a> {
    board: &'a Board,
    goal: Goal,
    path: Vec<OpenCall>,
    /// What each cell last returned: only ever shown, never read back.
    shown: Grid<Option<Forces>>,
    calls: usize,
    repeats: usize,
    games: usize,
}

fn solve<T: Tracer>(board: &Board, goal: Goal, tracer: &mut T) -> Traced<T, Finding> {
    let mut tree = Tree {
        board,
        goal,
        path: Vec::new(),
        shown: Grid::filled(board.size(), None),
        calls: 0,
        repeats: 0,
        games: 0,
    };
    tracer.phase("recurse");
    tree.call(Pos::START, tracer)?;
    let mut result = Forces::NONE;
    while let Some(&OpenCall {
        cell,
        returned,
        returns,
    }) = tree.path.last()
    {
        if let Some(next) = ahead(board, cell).nth(returns) {
            tree.call(next, tracer)?;
            continue;
        }
        result = Forces::of(board, cell, returned[..returns].iter().copied());
        tree.shown[cell] = Some(result);
        tree.games += usize::from(returns == 0);
        tracer.step(|| tree.show(explain(board, goal, cell, &returned[..returns], result)))?;
        tree.path.pop();
        if let Some(caller) = tree.path.last_mut() {
            caller.returned[caller.returns] = result;
            caller.returns += 1;
        }
    }
    Ok(Finding {
        answer: result.answer(),
        route: Vec::new(),
    })
}

impl Tree<'_> {
    fn call<T: Tracer>(&mut self, cell: Pos, tracer: &mut T) -> Traced<T, ()> {
        let is_repeat = self.shown[cell].is_some();
        self.path.push(OpenCall {
            cell,
            returned: [Forces::NONE; 2],
            returns: 0,
        });
        self.calls += 1;
        self.repeats += usize::from(is_repeat);
        tracer.step(|| {
            let remark = if is_repeat {
                " This was asked before, but plain recursion remembers nothing."
            } else {
                ""
            };
            self.show(
                Step::new(
                    0,
                    format!("Can Alice force {} from {cell}?{remark}", self.goal.noun()),
                )
                .at(cell),
            )
        })
    }

    fn show(&self, step: Step) -> Step {
        let (goal, path) = (self.goal, self.path.iter().map(|call| call.cell));
        step.values(&self.shown, move |_, forces| {
            forces.map(|forces| yes_no(forces.has(goal)).to_owned())
        })
        .route(path.clone())
        .listing("Open calls, outermost first", path)
        .count("calls", self.calls)
        .count("repeats", self.repeats)
        .count("routes to go", routes(self.board).less(self.games))
    }
}
