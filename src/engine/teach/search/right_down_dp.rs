//! The table of right-and-down ways as a method. It is wrong wherever the best route turns back.

use super::{SearchWords, entries, number, story::with_costs};
use crate::{
    algorithms::{
        Filled, Silent, cheapest_route, lean_search, right_down_dp,
        search::{Prices, Until},
    },
    engine::{
        puzzle::{Answer, SolvedLevel},
        teach::{
            Entries, Finding, Method, Narrated, Quiz, Recorder, Soundness, Step, Table, WrongCell,
            pseudocode,
        },
    },
    grid::{Board, Dir, Grid, Pos},
};

/// `counterexample` is a small board on which every best route goes up or left.
pub const fn method<P: SearchWords>(counterexample: &'static [&'static [i32]]) -> Method {
    Method {
        soundness: Soundness::Tempting {
            flaw: "You went only right and down. Here no such route is cheapest: the best one turns back.",
            would_play: |_, route| Dir::along(route).all(Dir::is_forward),
            wrong_cell: Some(wrong_cell::<P>),
            counterexample,
        },
        pseudocode: pseudocode::<P>(),
        table: Some(Table {
            meaning: P::RIGHT_DOWN_MEANING,
            fill: whole_table::<P>,
            order: Table::forwards,
        }),
        narrated: Some(narrated::<P>),
        ..Method::new("right-down-dp", silent::<P>)
    }
}

pseudocode! {
    for P: SearchWords;
    Price     => P::PRICE_LINE,
    Start     => P::START_LINE,
    EachCell  => "for each next cell, first to last:",
    Look      => "  for the cell above, and on its left:",
    NewCost   => P::NEW_COST_LINE,
    Fill      => "  cost[next] = the least such new",
    TraceBack => "answer = cost[exit]; trace back",
}

fn silent<P: Prices>(board: &Board) -> Finding {
    let Ok(cost) = right_down_dp::costs::<P, _>(board, &mut Silent);
    finding::<P>(board, &cost)
}

fn finding<P: Prices>(board: &Board, cost: &Grid<P::Cost>) -> Finding {
    Finding {
        answer: Answer::Number(number(cost[board.last()])),
        route: right_down_dp::route::<P>(board, cost),
    }
}

fn whole_table<P: Prices>(board: &Board) -> Entries {
    let Ok(cost) = right_down_dp::costs::<P, _>(board, &mut Silent);
    entries::<P>(cost)
}

/// The first cell of the best route to which the table gives too high a cost. The cell before it is
/// right, so the route comes to it by a move that the table leaves out.
fn wrong_cell<P: Prices>(board: &Board) -> Option<WrongCell> {
    let Ok(theirs) = right_down_dp::costs::<P, _>(board, &mut Silent);
    let least = lean_search::costs::<P>(board, Pos::START, Until::AllRoutes);
    if theirs[board.last()] == least[board.last()] {
        return None;
    }
    let route = cheapest_route::route::<P>(board, &least);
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

fn narrated<P: SearchWords>(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    let board = solved.board();
    recorder.phase("fill");
    let cost = right_down_dp::costs::<P, _>(board, &mut |Filled(cell), cost: &_| {
        recorder.charge_cell(board.neighbours(cell, Dir::BACKWARD));
        recorder.step(|| {
            let step = with_costs::<P>(fill::<P>(board, cost, cell), cost);
            step.counter("filled", board.size().index(cell) + 1)
        })
    })?;

    recorder.phase("trace back");
    let finding = finding::<P>(board, &cost);
    let route = &finding.route;
    for index in (0..route.len() - 1).rev() {
        recorder.step(|| {
            let from = route[index];
            let at = route[index + 1];
            let sentence = format!("{at} got its cost from {from}, which has {}.", cost[from]);
            let step = Step::new(Line::TraceBack, sentence)
                .at(from)
                .tried(&route[index..]);
            with_costs::<P>(step, &cost).counter("filled", board.size().cells())
        })?;
    }
    Ok(finding)
}

fn fill<P: SearchWords>(board: &Board, cost: &Grid<P::Cost>, cell: Pos) -> Step {
    let behind: Vec<_> = board.neighbours(cell, Dir::BACKWARD).collect();
    let way_from = |from: Pos| P::arithmetic(board, cost[from], from, cell);
    let arithmetic = match behind[..] {
        [left, above] => format!("min({}, {})", way_from(above), way_from(left)),
        [only] => way_from(only),
        _ => return Step::new(Line::Start, P::start_sentence(board)).at(cell),
    };
    let sentence = format!("{cell}: cost = {arithmetic} = {}", cost[cell]);
    let question = format!("What does this method write in {cell}?");
    let least_behind = behind.iter().map(|&from| cost[from].into()).min();
    let least_behind: u64 = least_behind.unwrap_or(0);
    let quiz = Quiz::new(question, cost[cell].into(), least_behind..least_behind + 3);
    Step::new(Line::Fill, sentence)
        .at(cell)
        .reads(behind)
        .quiz_on_this_cell(quiz)
}
