use crate::{
    engine::{
        Finding, Method, Narrated, Quiz, Recorder, RouteCount, Silent, SolvedLevel, Soundness,
        Step, Strength, WantedStep, pseudocode,
    },
    grid::{Board, Dir, Pos},
    puzzles::harry::{
        methods::{
            brute_force::{self, Best, Watcher},
            finding,
        },
        rules::Walk,
    },
};

pub const METHOD: Method = Method {
    name: "brute-force",
    soundness: Soundness::Exponential { routes },
    pseudocode: PSEUDOCODE,
    lesson: include_str!("../../../../assets/lessons/harry-brute-force.txt"),
    silent,
    narrated,
};

pseudocode! {
    EachRoute => "for every route to the Stone:",
    Walk      => "  walk it, noting the lowest sum",
    Need      => "  need = 1 - lowest sum",
    Keep      => "  if need < best: keep the route",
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
    let mut narrator = Narrator {
        board,
        recorder,
        cells_visited: 0,
        routes_walked: 0,
        best_need: Strength::MAX,
    };
    let route = brute_force::best_route(board, &mut narrator)?;
    Ok(finding(board, route))
}

/// Turns the method's hooks into steps.
struct Narrator<'a> {
    board: &'a Board,
    recorder: &'a mut Recorder,
    cells_visited: usize,
    routes_walked: usize,
    /// As it was at the step before.
    best_need: Strength,
}

impl Watcher for Narrator<'_> {
    type Stop = WantedStep;

    fn walked(&mut self, route: &[Pos], walk: Walk, best: &Best) -> Narrated {
        let at = route[route.len() - 1];
        let is_whole = at == self.board.last();
        let need_to_beat = self.best_need;
        self.best_need = best.need;
        self.cells_visited += 1;
        self.routes_walked += usize::from(is_whole);
        self.recorder.step(|| {
            let step = if is_whole {
                weigh(self.routes_walked, walk, need_to_beat)
            } else {
                let Walk { sum, lowest_sum } = walk;
                Step::new(
                    Line::Walk,
                    format!("At {at} the sum is {sum}, and the lowest so far is {lowest_sum}."),
                )
            };
            let best_so_far = (self.routes_walked > 0)
                .then(|| format!("{} by {}", best.need, Dir::spell(&best.route)));
            step.at(at)
                .tried(route)
                .chosen(&best.route)
                .listing("This route", [Dir::spell(route)])
                .listing("Best so far", best_so_far)
                .counter("visited", self.cells_visited)
                .counter("routes", self.routes_walked)
                .counter("to go", routes(self.board).less(self.routes_walked))
        })
    }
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
    let slips = [-walk.lowest_sum, 1 - walk.sum, need + 1];
    step.quiz(Quiz::new(
        "What strength does this route need?",
        need,
        slips,
    ))
}
