use super::operand;
use crate::{
    engine::{
        CellValue, Finding, Method, Narrated, Quiz, Recorder, Silent, SolvedLevel, Soundness, Step,
        Strength, WantedStep, pseudocode,
    },
    grid::{Board, Dir, Grid, Pos},
    puzzles::harry::methods::{
        binary_search::{self, FALLEN, Watcher},
        finding,
    },
};

pub const METHOD: Method = Method {
    name: "binary-search",
    soundness: Soundness::Exact,
    pseudocode: PSEUDOCODE,
    lesson: include_str!("../../../../assets/lessons/harry-binary-search.txt"),
    silent,
    narrated,
};

pseudocode! {
    Bounds    => "low = 1; high = any route's need",
    Guess     => "while low < high: guess the middle",
    Fill      => "  most = max(above, left) + cell",
    Enough    => "  Stone alive: high = guess",
    TooLittle => "  otherwise:   low = guess + 1",
    TraceBack => "trace back in the table of low",
}

fn silent(board: &Board) -> Finding {
    let Ok(start) = binary_search::least_start(board, &mut Silent);
    let Ok(most) = binary_search::most_strength(board, start, &mut Silent);
    finding(board, binary_search::best_route(&most))
}

fn narrated(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    let board = solved.board();
    let mut narrator = Narrator {
        board,
        recorder,
        search: Search::default(),
    };
    let start = binary_search::least_start(board, &mut narrator)?;

    narrator.recorder.phase("last table");
    narrator.search.guess = start;
    let most = binary_search::most_strength(board, start, &mut narrator)?;

    narrator.recorder.phase("trace back");
    let route = binary_search::best_route(&most);
    for index in (0..route.len() - 1).rev() {
        narrator.recorder.step(|| {
            let from = route[index];
            let at = route[index + 1];
            let sentence = format!(
                "Harry comes to {at} from {from}, where he has the most: {}.",
                most[from]
            );
            let step = Step::new(Line::TraceBack, sentence)
                .at(from)
                .chosen(&route[index..]);
            narrator.search.show(with_table(step, &most, board.last()))
        })?;
    }
    Ok(finding(board, route))
}

/// How the search stands.
#[derive(Default)]
struct Search {
    low: Strength,
    high: Strength,
    guess: Strength,
    /// Each guess so far, with what became of it.
    verdicts: Vec<String>,
    cells_filled: usize,
}

impl Search {
    fn show(&self, step: Step) -> Step {
        step.listing(
            "The answer lies in",
            [format!("[{} .. {}]", self.low, self.high)],
        )
        .listing("Guesses", &self.verdicts)
        .counter("guesses", self.verdicts.len())
        .counter("filled", self.cells_filled)
    }
}

/// Turns the method's hooks into steps.
struct Narrator<'a> {
    board: &'a Board,
    recorder: &'a mut Recorder,
    search: Search,
}

impl Watcher for Narrator<'_> {
    type Stop = WantedStep;

    fn started(&mut self, high: Strength) -> Narrated {
        self.search.low = 1;
        self.search.high = high;
        self.recorder.phase("bounds");
        self.recorder.step(|| {
            let sentence = format!(
                "The route along the edge needs {high}, so the answer is from 1 to {high}."
            );
            let edge = binary_search::route_along_the_edge(self.board);
            self.search
                .show(Step::new(Line::Bounds, sentence).tried(&edge))
        })
    }

    fn guessed(&mut self, guess: Strength) -> Narrated {
        self.search.guess = guess;
        self.recorder.phase("guess");
        self.recorder.step(|| {
            let Search { low, high, .. } = self.search;
            let sentence =
                format!("guess = ({low} + {high}) / 2 = {guess}. Can Harry get through with it?");
            let question = format!("The answer is from {low} to {high}. What is the next guess?");
            let quiz = Quiz::new(question, guess, [low, high, guess + 1]);
            self.search
                .show(Step::new(Line::Guess, sentence).quiz(quiz))
        })
    }

    fn filled(&mut self, cell: Pos, most: &Grid<Strength>) -> Narrated {
        self.search.cells_filled += 1;
        self.recorder.step(|| {
            let step = fill(self.board, most, cell, self.search.guess);
            self.search.show(with_table(step, most, cell))
        })
    }

    fn narrowed(&mut self, low: Strength, high: Strength, most: &Grid<Strength>) -> Narrated {
        let guess = self.search.guess;
        let stone = self.board.last();
        let is_enough = most[stone] != FALLEN;
        let fate = if is_enough { "lives" } else { "falls" };
        self.search.low = low;
        self.search.high = high;
        self.search.verdicts.push(format!("{guess}:{fate}"));
        self.recorder.step(|| {
            let range = format!("so the answer is from {low} to {high}");
            let step = if is_enough {
                Step::new(Line::Enough, format!("{guess} is enough, {range}."))
            } else {
                Step::new(Line::TooLittle, format!("{guess} is too little, {range}."))
            };
            self.search.show(with_table(step.at(stone), most, stone))
        })
    }
}

fn fill(board: &Board, most: &Grid<Strength>, cell: Pos, guess: Strength) -> Step {
    let value = board[cell].value();
    let arriving = binary_search::strength_on_arrival(most, cell, guess);
    let sum = format!(
        "most = {arriving} + {} = {}",
        operand(value),
        arriving + value
    );
    let sentence = match (arriving, most[cell]) {
        (FALLEN, _) => format!("Starting with {guess}, Harry falls on every way to {cell}."),
        (_, FALLEN) => format!("Starting with {guess}, at {cell} {sum}: he falls."),
        _ => format!("Starting with {guess}, at {cell} {sum}."),
    };
    let question = format!("What is the most strength on {cell}? (0 if he falls)");
    let slips = [arriving, (arriving - value).max(0), most[cell] + 1];
    Step::new(Line::Fill, sentence)
        .at(cell)
        .reads(board.neighbours(cell, Dir::BACKWARD))
        .quiz_on_this_cell(Quiz::new(question, most[cell], slips))
}

/// Shows the table up to the cell that was filled last.
fn with_table(step: Step, most: &Grid<Strength>, latest: Pos) -> Step {
    step.values(most, move |pos, most| match most {
        _ if pos > latest => None,
        FALLEN => Some(CellValue::new("x")),
        _ => Some(CellValue::new(most)),
    })
}
