use crate::{
    algorithms::{
        Silent, cheapest_route, dijkstra, lean_search,
        search::{Prices, Until},
    },
    engine::{
        puzzle::{Answer, SolvedLevel},
        teach::{
            Finding, Method, Narrated, Recorder, Soundness, Step,
            search::{self, SearchStory, SearchWords, dijkstra::ANSWER_LINE},
        },
    },
    grid::{Board, Grid, Pos},
    puzzles::hills::{
        Hills,
        methods::least_climb::TotalClimb,
        rules::{slope, steepest, steepest_step},
    },
};

pub const METHOD: Method = Method {
    name: "least-climb",
    silent,
    soundness: Soundness::Tempting {
        flaw: "Your route climbs and drops the least in all, but only its steepest step counts.",
        would_play,
        wrong_cell: None,
        counterexample: &[&[1, 1, 4], &[3, 9, 4], &[1, 3, 4]],
    },
    lesson: include_str!("../../../../assets/lessons/hills-least-climb.txt"),
    narrated: Some(narrated),
    ..search::dijkstra::method::<TotalClimb>()
};

impl SearchWords for TotalClimb {
    const TABLE_MEANING: &str = "the least sum of slopes from the start to each cell";
    const PRICE_LINE: &str = Hills::PRICE_LINE;
    const START_LINE: &str = Hills::START_LINE;
    const NEW_COST_LINE: &str = "    new = cost[cell] + slope";
    const ANSWER_LINE: &str = "trace back; answer = its steepest step";

    fn start_sentence(board: &Board) -> String {
        Hills::start_sentence(board)
    }

    fn step_clause(board: &Board, from: Pos, to: Pos) -> String {
        Hills::step_clause(board, from, to)
    }

    fn arithmetic(board: &Board, so_far: u64, from: Pos, to: Pos) -> String {
        format!("{so_far} + {}", slope(board, from, to))
    }
}

/// Any whole route whose slopes add up to least.
fn would_play(board: &Board, route: &[Pos]) -> bool {
    let slopes = route
        .windows(2)
        .map(|pair| TotalClimb::price(board, pair[0], pair[1]));
    route.last() == Some(&board.last())
        && slopes.sum::<u64>() == lean_search::answer::<TotalClimb>(board)
}

fn silent(board: &Board) -> Finding {
    let Ok(climb) = dijkstra::costs::<TotalClimb, _>(board, Until::Answer, &mut Silent);
    finding(board, &climb)
}

fn finding(board: &Board, climb: &Grid<u64>) -> Finding {
    let route = cheapest_route::route::<TotalClimb>(board, climb);
    Finding {
        answer: Answer::Number(steepest(board, &route).into()),
        route,
    }
}

fn narrated(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    let board = solved.board();
    let mut story = SearchStory::<TotalClimb>::new(board, "heap");
    let climb = search::dijkstra::tell_search(&mut story, recorder)?;
    let finding = finding(board, &climb);
    story.trace(ANSWER_LINE, &climb, &finding.route, Step::tried, recorder)?;
    if let Some((from, to)) = steepest_step(board, &finding.route) {
        recorder.step(|| {
            let sentence = format!(
                "The slopes of this route add up to {}. Its steepest step is {}, from {from} to {to}.",
                climb[board.last()],
                finding.answer
            );
            let step = story.step(ANSWER_LINE, sentence, &climb);
            step.at(to).reads([from]).tried(&finding.route)
        })?;
    }
    Ok(finding)
}
