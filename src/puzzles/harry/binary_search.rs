//! Guesses a strength, and tests it with a forward table of the most strength on each cell.

use super::Walk;
use super::{finding, operand};
use crate::{
    engine::{Finding, Goal, Method, Quiz, Soundness, Step, Strength, Traced, Tracer},
    grid::{Board, Dir, Grid, Pos},
};

pub const METHOD: Method = Method {
    name: "binary-search",
    soundness: Soundness::Exact,
    pseudocode: &[
        "low = 1; high = any route's need",
        "while low < high: guess the middle",
        "  most = max(above, left) + cell",
        "  Stone alive: high = guess",
        "  otherwise:   low = guess + 1",
        "trace back in the table of low",
    ],
    lesson: include_str!("../../../assets/lessons/harry-binary-search.txt"),
    silent: solve,
    filmed: solve,
};

const FALLEN: Strength = 0;
const UNFILLED: Strength = -1;

struct Search<'a> {
    board: &'a Board,
    low: Strength,
    high: Strength,
    verdicts: Vec<(Strength, bool)>,
    most: Grid<Strength>,
    filled: usize,
}

fn solve<T: Tracer>(board: &Board, _: Goal, tracer: &mut T) -> Traced<T, Finding> {
    let size = board.size();
    let edge: Vec<_> = std::iter::successors(Some(Pos::START), |&at| {
        size.neighbours(at, Dir::FORWARD).next()
    })
    .collect();
    let high = super::needed(Walk::along(board, &edge));
    let mut search = Search {
        board,
        low: 1,
        high,
        verdicts: Vec::new(),
        most: Grid::filled(size, UNFILLED),
        filled: 0,
    };
    tracer.phase("bounds");
    tracer.step(|| {
        search.show(
            Step::new(
                0,
                format!(
                    "The route along the edge needs {high}, so the answer is from 1 to {high}."
                ),
            )
            .route(edge),
        )
    })?;
    while search.low < search.high {
        let (low, high) = (search.low, search.high);
        let guess = low.midpoint(high);
        tracer.phase("guess");
        search.most = Grid::filled(size, UNFILLED);
        tracer.step(|| {
            let quiz = Quiz::new(
                format!("The answer is from {low} to {high}. What is the next guess?"),
                guess,
                [low, high, guess + 1],
            );
            search.show(
                Step::new(
                    1,
                    format!(
                        "guess = ({low} + {high}) / 2 = {guess}. Can Harry get through with it?"
                    ),
                )
                .quiz(quiz),
            )
        })?;
        let survives = search.fill(guess, tracer)?;
        (search.low, search.high) = if survives {
            (low, guess)
        } else {
            (guess + 1, high)
        };
        search.verdicts.push((guess, survives));
        tracer.step(|| {
            let (line, verdict) = if survives {
                (3, "is enough")
            } else {
                (4, "is too little")
            };
            search.show(
                Step::new(
                    line,
                    format!(
                        "{guess} {verdict}, so the answer is from {} to {}.",
                        search.low, search.high
                    ),
                )
                .at(size.last()),
            )
        })?;
    }
    tracer.phase("last table");
    search.most = Grid::filled(size, UNFILLED);
    search.fill(search.low, tracer)?;
    tracer.phase("trace back");
    let (mut route, mut at) = (vec![size.last()], size.last());
    while let Some(from) = size
        .neighbours(at, Dir::BACKWARD)
        .max_by_key(|&from| search.most[from])
    {
        route.push(from);
        let sentence = || {
            format!(
                "Harry comes to {at} from {from}, where he has the most: {}.",
                search.most[from]
            )
        };
        tracer.step(|| search.show(Step::new(5, sentence()).at(from).chosen(&route)))?;
        at = from;
    }
    route.reverse();
    Ok(finding(board, route))
}

impl Search<'_> {
    /// Whether Harry reaches the Stone from a start of `guess`.
    fn fill<T: Tracer>(&mut self, guess: Strength, tracer: &mut T) -> Traced<T, bool> {
        let size = self.board.size();
        for cell in size.positions() {
            let (behind, value) = (
                size.neighbours(cell, Dir::BACKWARD),
                self.board[cell].value(),
            );
            let arriving = behind
                .clone()
                .map(|from| self.most[from])
                .max()
                .unwrap_or(guess);
            let most = if arriving == FALLEN {
                FALLEN
            } else {
                (arriving + value).max(FALLEN)
            };
            self.most[cell] = most;
            self.filled += 1;
            tracer.step(|| {
                let sum = format!(
                    "most = {arriving} + {} = {}",
                    operand(value),
                    arriving + value
                );
                let sentence = match (arriving, most) {
                    (FALLEN, _) => {
                        format!("Starting with {guess}, Harry falls on every way to {cell}.")
                    }
                    (_, FALLEN) => format!("Starting with {guess}, at {cell} {sum}: he falls."),
                    _ => format!("Starting with {guess}, at {cell} {sum}."),
                };
                let quiz = Quiz::new(
                    format!("What is the most strength on {cell}? (0 if he falls)"),
                    most,
                    [arriving, (arriving - value).max(0), most + 1],
                );
                self.show(Step::new(2, sentence).at(cell).reads(behind).quiz(quiz))
            })?;
        }
        Ok(self.most[size.last()] != FALLEN)
    }

    fn show(&self, step: Step) -> Step {
        let verdicts = self.verdicts.iter().map(|&(guess, survives)| {
            format!("{guess}:{}", if survives { "lives" } else { "falls" })
        });
        step.values(&self.most, |_, most| {
            (most != UNFILLED).then(|| {
                if most == FALLEN {
                    "x".into()
                } else {
                    most.to_string()
                }
            })
        })
        .listing(
            "The answer lies in",
            [format!("[{} .. {}]", self.low, self.high)].into_iter(),
        )
        .listing("Guesses", verdicts)
        .count("guesses", self.verdicts.len())
        .count("filled", self.filled)
    }
}
