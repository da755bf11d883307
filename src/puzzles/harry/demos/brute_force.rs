use crate::{
    algorithms::Silent,
    engine::{
        puzzle::{SolvedLevel, Strength},
        teach::{
            Finding, Method, Narrated, Quiz, Recorder, RouteCount, Soundness, Step, pseudocode,
        },
    },
    grid::{Board, Dir, Pos},
    puzzles::harry::{
        methods::{
            brute_force::{self, Routes, Walked},
            finding,
        },
        rules::Walk,
    },
};

pub const METHOD: Method = Method {
    soundness: Soundness::Exponential { routes },
    pseudocode: PSEUDOCODE,
    lesson: include_str!("../../../../assets/lessons/harry-brute-force.txt"),
    narrated: Some(narrated),
    ..Method::new("brute-force", silent)
};

pseudocode! {
    NoBest    => "best = infinity",
    EachRoute => "for every route, right and down:",
    Reset     => "  sum = 0; lowest = 0",
    EachCell  => "  for each value, start to Stone:",
    Walk      => "    sum = sum + value",
    Lowest    => "    lowest = min(lowest, sum)",
    Need      => "  need = 1 - lowest",
    Keep      => "  if need < best: best = need",
    Answer    => "answer = best",
}

fn routes(board: &Board) -> RouteCount {
    RouteCount::new(board.size(), |_| false)
}

fn silent(board: &Board) -> Finding {
    let Ok(route) = brute_force::best_route(board, &mut Silent);
    finding(board, route)
}

fn narrated(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    let board = solved.board();
    recorder.phase("try every route");
    let mut routes_walked = 0;
    let mut need_to_beat = Strength::MAX;
    let route = brute_force::best_route(board, &mut |Walked(walk), state: &Routes| {
        let at = state.tried[state.tried.len() - 1];
        let is_whole = at == board.last();
        recorder.charge_cell(board.neighbours(at, Dir::FORWARD));
        if is_whole {
            routes_walked += 1;
            // It is compared with the best route.
            recorder.charge(1);
        }
        recorder.step(|| {
            let step = if is_whole {
                weigh(routes_walked, walk, need_to_beat)
            } else {
                walk_on(at, walk)
            };
            with_routes(step.at(at), board, state, routes_walked)
        })?;
        need_to_beat = state.best_need;
        Narrated::Ok(())
    })?;
    Ok(finding(board, route))
}

fn with_routes(step: Step, board: &Board, state: &Routes, routes_walked: usize) -> Step {
    let best_so_far =
        (routes_walked > 0).then(|| format!("{} by {}", state.best_need, Dir::spell(&state.best)));
    step.tried(&state.tried)
        .chosen(&state.best)
        .listing("This route", [Dir::spell(&state.tried)])
        .listing("Best so far", best_so_far)
        .counter("routes", routes_walked)
        .counter("to go", routes(board).less(routes_walked))
}

fn walk_on(at: Pos, walk: Walk) -> Step {
    let Walk { sum, lowest_sum } = walk;
    let sentence = format!("At {at} the sum is {sum}, and the lowest so far is {lowest_sum}.");
    Step::new(Line::Walk, sentence)
}

/// The step in which route `number` is compared with the best before it.
fn weigh(number: usize, walk: Walk, need_to_beat: Strength) -> Step {
    let need = walk.need();
    let facts = format!(
        "Route {number} dips to {}, so it needs {need}",
        walk.lowest_sum
    );
    let step = if need < need_to_beat {
        Step::new(Line::Keep, format!("{facts}: the best so far."))
    } else {
        Step::new(
            Line::Need,
            format!("{facts}: no better than {need_to_beat}."),
        )
    };
    let slips = [-walk.lowest_sum, (1 - walk.sum).max(0), need + 1];
    step.quiz(Quiz::new(
        "The route being tried goes on to the Stone. What starting strength does it need?",
        need,
        slips,
    ))
}
