use crate::{
    algorithms::Silent,
    engine::{
        puzzle::SolvedLevel,
        scene::CellValue,
        teach::{
            Finding, Method, Narrated, Quiz, Recorder, Soundness, Step, WantedStep, pseudocode,
        },
    },
    format::words::count,
    grid::{Board, Dir, Pos},
    puzzles::maze::{
        methods::greedy::{self, Reached, Region, Watcher},
        rules::{BLACK, Cost},
    },
};

pub const METHOD: Method = Method {
    name: "greedy",
    soundness: Soundness::Tempting {
        flaw: "That is the greedy route, breaking through nearest the exit. But near is not cheap.",
        would_play,
        wrong_cell: None,
        counterexample: &[
            &[0, 0, 0, 0, 1, 1],
            &[0, 1, 1, 0, 1, 1],
            &[1, 1, 1, 1, 1, 1],
            &[0, 1, 1, 1, 1, 1],
            &[0, 0, 0, 0, 0, 0],
        ],
    },
    pseudocode: PSEUDOCODE,
    lesson: include_str!("../../../../assets/lessons/maze-greedy.txt"),
    table: None,
    silent,
    narrated,
};

pseudocode! {
    UntilOut     => "until the exit is in reach:",
    Roam         => "  roam the white region for free",
    Pay          => "  pay for the black cell at its",
    PayContinued => "    rim that is nearest the exit",
}

/// The way over the white cells is free, so only the black ones tell.
fn would_play(board: &Board, route: &[Pos]) -> bool {
    let is_black = |&&cell: &&Pos| board[cell] == BLACK;
    let greedy_route = silent(board).route;
    greedy_route
        .iter()
        .filter(is_black)
        .eq(route.iter().filter(is_black))
}

fn silent(board: &Board) -> Finding {
    let Ok(finding) = greedy::solve(board, &mut Silent);
    finding
}

fn narrated(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    recorder.phase("walk");
    greedy::solve(
        solved.board(),
        &mut Narrator {
            recorder,
            earlier_walls: 0,
        },
    )
}

/// Turns the method's hooks into steps.
struct Narrator<'a> {
    recorder: &'a mut Recorder,
    /// Those at the rims of the regions that it has left.
    earlier_walls: usize,
}

impl Watcher for Narrator<'_> {
    type Stop = WantedStep;

    fn spread_from(&mut self, cell: Pos, region: &Region, reached: &Reached) -> Narrated {
        self.recorder
            .charge_cell(reached.neighbours(cell, Dir::ALL));
        self.recorder.step(|| {
            let sentence =
                format!("Look around {cell}: white cells are free, and black ones are the rim.");
            let step =
                Step::new(Line::Roam, sentence).waiting(region.rim.iter().map(|wall| wall.cell));
            standing_on(cell, step, region.paid, reached)
        })
    }

    fn roamed(&mut self, region: &Region, reached: &Reached) -> Narrated {
        self.recorder.step(|| {
            let exit = reached.last();
            if reached[exit].is_some() {
                let sentence = format!(
                    "The exit is in reach, for {}.",
                    count(region.paid, "black cell")
                );
                return standing_on(
                    exit,
                    Step::new(Line::UntilOut, sentence),
                    region.paid,
                    reached,
                );
            }
            let at = region.entrance;
            let cells = count(region.white_cells, "more white cell");
            let sentence = format!("From {at}, {cells} can be reached for free.");
            let step =
                Step::new(Line::Roam, sentence).waiting(region.rim.iter().map(|wall| wall.cell));
            standing_on(at, step, region.paid, reached)
        })
    }

    fn paid_for(&mut self, cell: Pos, region: &Region, reached: &Reached) -> Narrated {
        let is_dead_end = region.rim.is_empty();
        let walls_compared = if is_dead_end {
            self.earlier_walls
        } else {
            region.rim.len()
        };
        self.recorder.charge(walls_compared);
        self.earlier_walls += region.rim.len();
        self.recorder.step(|| {
            let paid = region.paid + 1;
            let walls = if is_dead_end {
                "A dead end. Of the black cells passed over"
            } else {
                "Of the black cells at the rim"
            };
            let sentence = format!("{walls}, {cell} is nearest the exit. That makes {paid}.");
            let rim = region.rim.iter().map(|wall| wall.cell);
            let further = rim.filter(|other| other.depth() < cell.depth());
            let quiz = Quiz::new("Which black cell does greedy pay for?", cell, further);
            standing_on(
                cell,
                Step::new(Line::Pay, sentence).quiz(quiz),
                paid,
                reached,
            )
        })
    }
}

fn standing_on(cell: Pos, step: Step, paid: Cost, reached: &Reached) -> Step {
    step.at(cell)
        .tried(&greedy::route_to(cell, reached))
        .values(reached, |_, arrival| Some(CellValue::cost(arrival?.paid)))
        .counter("paid", paid)
}
