use crate::{
    algorithms::{Filled, Silent},
    engine::{
        puzzle::{SolvedLevel, Strength},
        scene::CellValue,
        teach::{
            Entries, Finding, GuessOutcome, GuessStory, GuessWords, Method, Narrated, Quiz,
            Recorder, Step, Table, TableEntry, pseudocode, shown_table,
        },
    },
    format::words::operand,
    grid::{Board, Dir, Grid, Pos},
    puzzles::harry::methods::{
        binary_search::{self, FALLEN},
        finding,
    },
};

pub const METHOD: Method = Method {
    pseudocode: PSEUDOCODE,
    lesson: include_str!("../../../../assets/lessons/harry-binary-search.txt"),
    table: Some(Table {
        meaning: "the most strength on each cell from the least start, or 0 where Harry falls",
        fill: entries,
        order: Table::forwards,
    }),
    narrated: Some(narrated),
    ..Method::new("binary-search", silent)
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
    let start = binary_search::least_start(board);
    let Ok(most) = binary_search::most_strength(board, start, &mut Silent);
    finding(board, binary_search::best_route(&most))
}

/// The search fills a table for each guess. This is the one for its answer.
fn entries(board: &Board) -> Entries {
    let start = binary_search::least_start(board);
    let Ok(most) = binary_search::most_strength(board, start, &mut Silent);
    Entries::new(most, TableEntry::number)
}

fn narrated(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    let board = solved.board();
    let range = binary_search::first_range(board);
    let words = GuessWords {
        guess_line: Line::Guess.into(),
        enough_line: Line::Enough.into(),
        too_little_line: Line::TooLittle.into(),
        question: "Can Harry get through with it?",
        noun: "a start",
        cells_counter: "filled",
    };
    let mut story = GuessStory::new(range, words, recorder);
    tell_bounds(board, range.high, &mut story)?;
    let start = story.search(|guess, story| test(board, guess, story))?;

    // The answer is known and this table is only for the route, so it is not charged for.
    story.recorder.phase("last table");
    let most = binary_search::most_strength(board, start, &mut |Filled(cell), most: &_| {
        story.cells += 1;
        story.step(|| fill(board, most, cell, start))
    })?;
    let route = binary_search::best_route(&most);
    trace_back(&route, &most, &mut story)?;
    Ok(finding(board, route))
}

fn tell_bounds(board: &Board, high: Strength, story: &mut GuessStory) -> Narrated {
    let edge = board.size().route_along_the_edge();
    story.recorder.phase("bounds");
    story.recorder.charge(edge.len());
    story.step(|| {
        let sentence = format!(
            "Dragons take {} on the route along the edge, so {high} is surely enough. \
             The answer is from 1 to {high}.",
            high - 1
        );
        Step::new(Line::Bounds, sentence).tried(&edge).empty_table()
    })
}

fn test(board: &Board, guess: Strength, story: &mut GuessStory) -> Narrated<GuessOutcome> {
    let most = binary_search::most_strength(board, guess, &mut |Filled(cell), most: &_| {
        story.cells += 1;
        story
            .recorder
            .charge_cell(board.neighbours(cell, Dir::BACKWARD));
        story.step(|| fill(board, most, cell, guess))
    })?;
    Ok(GuessOutcome {
        is_enough: binary_search::reaches_stone(&most),
        table: shown_table(most, |_, most| Some(label(most))),
        deciding_cell: board.last(),
    })
}

fn trace_back(route: &[Pos], most: &Grid<Strength>, story: &mut GuessStory) -> Narrated {
    story.recorder.phase("trace back");
    for index in (0..route.len() - 1).rev() {
        story.step(|| {
            let from = route[index];
            let at = route[index + 1];
            let sentence = format!(
                "Harry comes to {at} from {from}, where he has the most: {}.",
                most[from]
            );
            Step::new(Line::TraceBack, sentence)
                .at(from)
                .chosen(&route[index..])
                .values(most, |_, most| Some(label(most)))
        })?;
    }
    Ok(())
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
        .values(most, move |pos, most| (pos <= cell).then(|| label(most)))
        .quiz_on_this_cell(quiz.filter(|_| !is_obvious))
}

fn label(most: Strength) -> CellValue {
    match most {
        FALLEN => CellValue::new("x"),
        _ => CellValue::new(most),
    }
}
