use crate::{
    algorithms::Silent,
    engine::{
        puzzle::{SolvedLevel, Strength},
        teach::{
            Finding, Method, Narrated, Quiz, Recorder, RouteCount, Soundness, Step, WantedStep,
            pseudocode,
        },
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
    table: None,
    silent,
    narrated,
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
    let mut narrator = Narrator {
        board,
        recorder,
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
        self.routes_walked += usize::from(is_whole);
        self.recorder
            .charge_cell(self.board.neighbours(at, Dir::FORWARD));
        if is_whole {
            // It is compared with the best route.
            self.recorder.charge(1);
        }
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
    let slips = [-walk.lowest_sum, (1 - walk.sum).max(0), need + 1];
    step.quiz(Quiz::new(
        "The route being tried goes on to the Stone. What starting strength does it need?",
        need,
        slips,
    ))
}
