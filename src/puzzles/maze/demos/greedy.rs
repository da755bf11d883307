use crate::{
    algorithms::Silent,
    engine::{
        puzzle::SolvedLevel,
        scene::CellValue,
        teach::{Finding, Method, Narrated, Quiz, Recorder, Soundness, Step, pseudocode},
    },
    format::words::count,
    grid::{Board, Dir, Pos},
    puzzles::maze::{
        methods::greedy::{self, Event, Reached, Trip},
        rules::{BLACK, Cost},
    },
};

pub const METHOD: Method = Method {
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
    narrated: Some(narrated),
    ..Method::new("greedy", silent)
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
    // The black cells at the rims of the regions that it has left.
    let mut earlier_walls = 0;
    let board = solved.board();
    greedy::solve(board, &mut |event, trip: &Trip| match event {
        Event::SpreadFrom(cell) => {
            recorder.charge_cell(board.neighbours(cell, Dir::ALL));
            recorder.step(|| spreading(cell, trip))
        }
        Event::Roamed => recorder.step(|| after_roaming(trip)),
        Event::PaidFor(cell) => {
            let walls = trip.region.rim.len();
            recorder.charge(if walls == 0 { earlier_walls } else { walls });
            earlier_walls += walls;
            recorder.step(|| paying(cell, trip))
        }
    })
}

fn rim(trip: &Trip) -> impl Iterator<Item = Pos> {
    trip.region.rim.iter().map(|wall| wall.cell)
}

fn spreading(cell: Pos, trip: &Trip) -> Step {
    let sentence = format!("Look around {cell}: white cells are free, and black ones are the rim.");
    let step = Step::new(Line::Roam, sentence).waiting(rim(trip));
    standing_on(cell, step, trip.region.paid, &trip.reached)
}

fn after_roaming(trip: &Trip) -> Step {
    let Trip { reached, region } = trip;
    let exit = reached.last();
    if reached[exit].is_some() {
        let price = count(region.paid, "black cell");
        let step = Step::new(
            Line::UntilOut,
            format!("The exit is in reach, for {price}."),
        );
        return standing_on(exit, step, region.paid, reached);
    }
    let at = region.entrance;
    let cells = count(region.white_cells, "more white cell");
    let sentence = format!("From {at}, {cells} can be reached for free.");
    let step = Step::new(Line::Roam, sentence).waiting(rim(trip));
    standing_on(at, step, region.paid, reached)
}

fn paying(cell: Pos, trip: &Trip) -> Step {
    let paid = trip.region.paid + 1;
    let walls = if trip.region.rim.is_empty() {
        "A dead end. Of the black cells passed over"
    } else {
        "Of the black cells at the rim"
    };
    let sentence = format!("{walls}, {cell} is nearest the exit. That makes {paid}.");
    let further = rim(trip).filter(|other| other.depth() < cell.depth());
    let quiz = Quiz::new("Which black cell does greedy pay for?", cell, further);
    let step = Step::new(Line::Pay, sentence).quiz(quiz);
    standing_on(cell, step, paid, &trip.reached)
}

fn standing_on(cell: Pos, step: Step, paid: Cost, reached: &Reached) -> Step {
    step.at(cell)
        .tried(&greedy::route_to(cell, reached))
        .values(reached, |_, arrival| Some(CellValue::cost(arrival?.paid)))
        .counter("paid", paid)
}
