use crate::{
    algorithms::{Filled, Silent, cheapest_route},
    engine::{
        puzzle::SolvedLevel,
        teach::{
            Entries, Finding, Method, Narrated, Quiz, Recorder, Soundness, Step, Table, TableEntry,
            WrongCell, pseudocode, search::with_costs,
        },
    },
    grid::{Board, Dir, Grid, Pos},
    puzzles::maze::{
        Maze,
        methods::{least_costs, right_down_dp},
        rules::{Cost, toll},
    },
};

pub const METHOD: Method = Method {
    soundness: Soundness::Tempting {
        flaw: "You went only right and down. Here no such route is cheapest: the best one turns back.",
        would_play: |_, route| Dir::along(route).all(Dir::is_forward),
        wrong_cell: Some(wrong_cell),
        counterexample: &[&[0, 1, 0, 0, 0], &[0, 1, 0, 1, 0], &[0, 0, 0, 1, 0]],
    },
    pseudocode: PSEUDOCODE,
    lesson: include_str!("../../../../assets/lessons/maze-right-down-dp.txt"),
    table: Some(Table {
        meaning: "the fewest black cells to each cell, going only right and down",
        fill: entries,
        order: Table::forwards,
    }),
    narrated: Some(narrated),
    ..Method::new("right-down-dp", silent)
};

pseudocode! {
    Toll      => "toll = 1 on a black cell, 0 on white",
    OffBoard  => "cost[off the board] = infinity",
    EachCell  => "for each cell, first to last:",
    Before    => "  way = min(cost[above], cost[left])",
    Start     => "  if cell is the start: way = 0",
    Fill      => "  cost[cell] = way + toll[cell]",
    TraceBack => "answer = cost[exit]; trace back",
}

fn silent(board: &Board) -> Finding {
    let Ok(cost) = right_down_dp::costs(board, &mut Silent);
    right_down_dp::finding(&cost)
}

fn entries(board: &Board) -> Entries {
    let Ok(cost) = right_down_dp::costs(board, &mut Silent);
    Entries::new(cost, TableEntry::number)
}

fn narrated(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    let board = solved.board();
    recorder.phase("fill");
    let cost = right_down_dp::costs(board, &mut |Filled(cell), cost: &_| {
        recorder.charge_cell(board.neighbours(cell, Dir::BACKWARD));
        recorder.step(|| fill(board, cost, cell))
    })?;

    recorder.phase("trace back");
    let finding = right_down_dp::finding(&cost);
    let route = &finding.route;
    for index in (0..route.len() - 1).rev() {
        recorder.step(|| {
            let from = route[index];
            let at = route[index + 1];
            let sentence = format!("{at} got its cost from {from}, which has {}.", cost[from]);
            let step = Step::new(Line::TraceBack, sentence)
                .at(from)
                .tried(&route[index..]);
            with_costs::<Maze>(step, &cost).counter("filled", board.size().cells())
        })?;
    }
    Ok(finding)
}

/// The first cell of the best route to which the table gives too high a cost. The cell before it is
/// right, so the route comes to it by a move that the table leaves out.
fn wrong_cell(board: &Board) -> Option<WrongCell> {
    let Ok(theirs) = right_down_dp::costs(board, &mut Silent);
    let least = least_costs(board);
    if theirs[board.last()] == least[board.last()] {
        return None;
    }
    let route = cheapest_route::route::<Maze>(board, &least);
    let index = route.iter().position(|&cell| theirs[cell] > least[cell])?;
    let cell = route[index];
    let from = route[index - 1];
    let side = if from.row > cell.row {
        "below"
    } else {
        "to the right"
    };
    let why = format!(
        "It writes {}, but the way from {from} costs {}, and it never looks {side}.",
        theirs[cell], least[cell]
    );
    Some(WrongCell { cell, why })
}

fn fill(board: &Board, cost: &Grid<Cost>, cell: Pos) -> Step {
    let behind: Vec<_> = board.neighbours(cell, Dir::BACKWARD).collect();
    let toll = toll(board, cell);
    let least = cost[cell] - toll;
    let before = match behind[..] {
        [left, above] => format!("min({}, {})", cost[above], cost[left]),
        _ => least.to_string(),
    };
    let sentence = format!("{cell}: cost = {before} + {toll} = {}", cost[cell]);
    let question = format!("What does this method write in {cell}?");
    let step = Step::new(Line::Fill, sentence)
        .at(cell)
        .reads(behind)
        .quiz_on_this_cell(Quiz::new(question, cost[cell], least..least + 3));
    with_costs::<Maze>(step, cost).counter("filled", cost.size().index(cell) + 1)
}
