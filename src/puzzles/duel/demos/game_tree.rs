use super::decision::{CaseLines, decide};
use crate::{
    engine::{
        CellValue, Finding, Goal, Method, Narrated, Recorder, RouteCount, Silent, SolvedLevel,
        Soundness, Step, WantedStep, pseudocode,
    },
    format::words::yes_no,
    grid::{Board, Grid},
    puzzles::duel::{
        forces::Forces,
        methods::game_tree::{self, OpenCall, Watcher},
        rules::{self, OPEN, ending},
    },
};

pub const METHOD: Method = Method {
    name: "game-tree",
    soundness: Soundness::Exponential { routes },
    pseudocode: PSEUDOCODE,
    lesson: include_str!("../../../../assets/lessons/duel-game-tree.txt"),
    silent,
    narrated,
};

pseudocode! {
    Call     => "can(cell):",
    GameOver => "  game over: is it the goal?",
    Alice    => "  Alice: can(right) OR can(below)",
    Bob      => "  Bob: can(right) AND can(below)",
}

fn routes(board: &Board) -> RouteCount {
    RouteCount::new(board.size(), |pos| board[pos] != OPEN)
}

fn silent(board: &Board) -> Finding {
    let Ok(forces) = game_tree::forces(board, &mut Silent);
    finding(forces)
}

fn finding(forces: Forces) -> Finding {
    Finding {
        answer: forces.answer(),
        route: Vec::new(),
    }
}

fn narrated(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    let board = solved.board();
    let tree = Tree {
        board,
        goal: rules::goal(solved.terms()),
        results: Grid::filled(board.size(), None),
        calls: 0,
        repeats: 0,
        games: 0,
    };
    recorder.phase("recurse");
    let forces = game_tree::forces(board, &mut Narrator { tree, recorder })?;
    Ok(finding(forces))
}

/// What has been seen of the game tree so far.
struct Tree<'a> {
    board: &'a Board,
    goal: Goal,
    /// What each cell last returned for the goal. The method itself remembers none of this.
    results: Grid<Option<bool>>,
    calls: usize,
    repeats: usize,
    /// Those played to their end.
    games: usize,
}

impl Tree<'_> {
    fn show(&self, step: Step, stack: &[OpenCall]) -> Step {
        let route: Vec<_> = stack.iter().map(|call| call.cell).collect();
        step.values(&self.results, |_, result| {
            Some(CellValue::new(yes_no(result?)))
        })
        .tried(&route)
        .listing("Open calls, outermost first", route)
        .counter("calls", self.calls)
        .counter("repeats", self.repeats)
        .counter("routes to go", routes(self.board).less(self.games))
    }
}

/// Turns the method's hooks into steps.
struct Narrator<'a> {
    tree: Tree<'a>,
    recorder: &'a mut Recorder,
}

impl Watcher for Narrator<'_> {
    type Stop = WantedStep;

    fn called(&mut self, stack: &[OpenCall]) -> Narrated {
        let tree = &mut self.tree;
        let cell = stack[stack.len() - 1].cell;
        let is_repeat = tree.results[cell].is_some();
        tree.calls += 1;
        tree.repeats += usize::from(is_repeat);
        self.recorder.step(|| {
            let mut sentence = format!("Can Alice force {} from {cell}?", tree.goal.noun());
            if is_repeat {
                sentence += " This was asked before, but plain recursion remembers nothing.";
            }
            tree.show(Step::new(Line::Call, sentence).at(cell), stack)
        })
    }

    fn returning(&mut self, stack: &[OpenCall]) -> Narrated {
        let tree = &mut self.tree;
        let OpenCall { cell, forces, .. } = stack[stack.len() - 1];
        tree.results[cell] = Some(forces.has(tree.goal));
        tree.games += usize::from(ending(tree.board, cell).is_some());
        self.recorder.step(|| {
            let lines = CaseLines {
                game_over: Line::GameOver.into(),
                alice: Line::Alice.into(),
                bob: Line::Bob.into(),
            };
            let can_force = |pos| tree.results[pos] == Some(true);
            tree.show(decide(tree.board, tree.goal, cell, lines, can_force), stack)
        })
    }
}
