use super::operand;
use crate::{
    algorithms::Silent,
    engine::{
        puzzle::{SolvedLevel, Strength},
        scene::CellValue,
        teach::{
            Entries, Entry, Finding, Interval, Method, Narrated, NumberLine, Quiz, Recorder,
            Soundness, Step, Structure, Table, TestedGuess, WantedStep, pseudocode,
        },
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
    table: Some(Table {
        meaning: "the most strength on each cell from the least start, or 0 where Harry falls",
        fill: entries,
        order: Table::forwards,
    }),
    silent,
    narrated,
};

pseudocode! {
    Low        => "low = 1; most[off the board] = 0",
    Bounds     => "high = 1 + any route's dragon damage",
    While      => "while low < high:",
    Guess      => "  guess = (low + high) / 2, round down",
    EachCell   => "  for (cell, value), first to last:",
    Arrive     => "    had = max(most[above], most[left])",
    Start      => "    if cell is the start: had = guess",
    Fill       => "    most[cell] = max(0, had + value)",
    StayFallen => "    if had = 0: most[cell] = 0, fallen",
    Enough     => "  if most[Stone] > 0: high = guess",
    TooLittle  => "  else: low = guess + 1",
    TraceBack  => "answer = low; trace back in its table",
}

fn silent(board: &Board) -> Finding {
    let Ok(start) = binary_search::least_start(board, &mut Silent);
    let Ok(most) = binary_search::most_strength(board, start, &mut Silent);
    finding(board, binary_search::best_route(&most))
}

/// The search fills a table for each guess. This is the one for its answer.
fn entries(board: &Board) -> Entries {
    let Ok(start) = binary_search::least_start(board, &mut Silent);
    let Ok(most) = binary_search::most_strength(board, start, &mut Silent);
    Entries::new(most, Entry::number)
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
    line: NumberLine,
    cells_filled: usize,
}

impl Search {
    /// The start that the table is being filled for: the guess, or in the end the answer.
    fn start(&self) -> Strength {
        self.line.guess.unwrap_or(self.line.range.low)
    }

    fn show(&self, step: Step) -> Step {
        step.structure(Structure::NumberLine(self.line.clone()))
            .counter("guesses", self.line.tested.len())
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
        self.search.line.range = Interval { low: 1, high };
        let edge = binary_search::route_along_the_edge(self.board);
        self.recorder.phase("bounds");
        self.recorder.charge(edge.len());
        self.recorder.step(|| {
            let sentence = format!(
                "Dragons take {} on the route along the edge, so {high} is surely enough. \
                 The answer is from 1 to {high}.",
                high - 1
            );
            let step = Step::new(Line::Bounds, sentence).tried(&edge);
            self.search.show(step.empty_table())
        })
    }

    fn guessed(&mut self, guess: Strength) -> Narrated {
        self.search.line.guess = Some(guess);
        self.recorder.phase("guess");
        self.recorder.step(|| {
            let Interval { low, high } = self.search.line.range;
            let sentence =
                format!("guess = ({low} + {high}) / 2 = {guess}. Can Harry get through with it?");
            self.search
                .show(Step::new(Line::Guess, sentence).empty_table())
        })
    }

    fn filled(&mut self, cell: Pos, most: &Grid<Strength>) -> Narrated {
        self.search.cells_filled += 1;
        // The last table is only for the route.
        if self.search.line.guess.is_some() {
            self.recorder
                .charge_cell(self.board.neighbours(cell, Dir::BACKWARD));
        }
        self.recorder.step(|| {
            let step = fill(self.board, most, cell, self.search.start());
            self.search.show(with_table(step, most, cell))
        })
    }

    fn narrowed(&mut self, low: Strength, high: Strength, most: &Grid<Strength>) -> Narrated {
        let stone = self.board.last();
        let tested = TestedGuess {
            range: self.search.line.range,
            guess: self.search.start(),
            is_enough: most[stone] != FALLEN,
        };
        self.search.line.tested.push(tested);
        self.search.line.range = Interval { low, high };
        self.search.line.guess = None;
        self.recorder.charge(1);
        self.recorder.step(|| {
            let guess = tested.guess;
            let range = if low == high {
                format!("so the answer is {low}")
            } else {
                format!("so the answer is from {low} to {high}")
            };
            let step = if tested.is_enough {
                Step::new(Line::Enough, format!("{guess} is enough, {range}."))
            } else {
                Step::new(Line::TooLittle, format!("{guess} is too little, {range}."))
            };
            let step = step.at(stone).quiz(Some(narrowing_quiz(tested)));
            self.search.show(with_table(step, most, stone))
        })
    }
}

fn narrowing_quiz(tested: TestedGuess) -> Quiz {
    let guess = tested.guess;
    let question =
        format!("This is the table for a start of {guess}. What does it tell of the answer?");
    let choices = [
        format!("less than {guess}"),
        format!("at most {guess}"),
        format!("exactly {guess}"),
        format!("more than {guess}"),
    ];
    Quiz::among(question, &choices, if tested.is_enough { 1 } else { 3 })
}

fn fill(board: &Board, most: &Grid<Strength>, cell: Pos, guess: Strength) -> Step {
    let value = board[cell].value();
    let arriving = binary_search::strength_on_arrival(most, cell, guess);
    let sum = format!("{arriving} + {} = {}", operand(value), arriving + value);
    let sentence = match (arriving, most[cell]) {
        (FALLEN, _) => {
            format!("Starting with {guess}, Harry falls on every way to {cell}, and stays fallen.")
        }
        (_, FALLEN) => {
            format!("Starting with {guess}, at {cell} {sum}. He falls, so most is 0, shown as x.")
        }
        _ => format!("Starting with {guess}, at {cell} most = {sum}."),
    };
    let question = format!(
        "Starting with {guess}, what is the most strength that Harry can have on {cell}? (0 if he has fallen)"
    );
    // The usual slips: a potion that raises the fallen, the cell left out, off by one.
    let slips = [arriving + value, arriving, most[cell] - 1, most[cell] + 1];
    let quiz = Quiz::new(question, most[cell], slips.map(|slip| slip.max(0)));
    let is_obvious = arriving == FALLEN && value <= 0;
    let line = if arriving == FALLEN {
        Line::StayFallen
    } else {
        Line::Fill
    };
    Step::new(line, sentence)
        .at(cell)
        .reads(board.neighbours(cell, Dir::BACKWARD))
        .quiz_on_this_cell(quiz.filter(|_| !is_obvious))
}

/// Shows the table up to the cell that was filled last.
fn with_table(step: Step, most: &Grid<Strength>, latest: Pos) -> Step {
    step.values(most, move |pos, most| match most {
        _ if pos > latest => None,
        FALLEN => Some(CellValue::new("x")),
        _ => Some(CellValue::new(most)),
    })
}
