use crate::{
    algorithms::Silent,
    engine::{
        puzzle::{Answer, SolvedLevel},
        scene::CellValue,
        teach::{
            Entries, Finding, GuessOutcome, GuessStory, GuessWords, Method, Narrated, Quiz,
            Recorder, Step, Table, TableEntry, pseudocode, shown_table,
        },
    },
    format::words::{count, list},
    grid::{Board, Dir, Pos},
    puzzles::hills::methods::binary_search::{self, Flood, Spread},
};

pub const METHOD: Method = Method {
    pseudocode: PSEUDOCODE,
    lesson: include_str!("../../../../assets/lessons/hills-binary-search.txt"),
    table: Some(Table {
        meaning: "1 on each cell that steps no steeper than the answer reach, and 0 elsewhere",
        fill: entries,
        order: Table::forwards,
    }),
    narrated: Some(narrated),
    ..Method::new("binary-search", silent)
};

pseudocode! {
    Price     => "slope = |height[next] - height[cell]|",
    Bounds    => "low = 0; high = a route's worst slope",
    While     => "while low < high:",
    Guess     => "  guess = (low + high) / 2, round down",
    Seed      => "  queue = [start]; reached = {start}",
    Take      => "  while cell = queue.pop_front():",
    Look      => "    for each next cell not reached:",
    Check     => "      if slope <= guess:",
    Reach     => "        add next to reached and queue",
    Enough    => "  if the exit is reached: high = guess",
    TooLittle => "  else: low = guess + 1",
    Route     => "answer = low; flood again for a route",
}

fn silent(board: &Board) -> Finding {
    finding(board, binary_search::least_limit(board))
}

fn finding(board: &Board, limit: i64) -> Finding {
    Finding {
        answer: Answer::Number(limit),
        route: binary_search::route(board, limit),
    }
}

/// The search floods the board for each guess. This is the flood for its answer.
fn entries(board: &Board) -> Entries {
    let limit = binary_search::least_limit(board);
    let Ok(is_reached) = binary_search::flood(board, limit, &mut Silent);
    Entries::new(is_reached, TableEntry::number)
}

fn narrated(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    let board = solved.board();
    let range = binary_search::first_range(board);
    let words = GuessWords {
        guess_line: Line::Guess.into(),
        enough_line: Line::Enough.into(),
        too_little_line: Line::TooLittle.into(),
        question: "Do steps no steeper than that reach the exit?",
        noun: "a limit",
        cells_counter: "taken",
    };
    let mut story = GuessStory::new(range, words, recorder);
    let edge = board.size().route_along_the_edge();
    story.recorder.phase("bounds");
    story.recorder.charge(edge.len());
    story.step(|| {
        let high = range.high;
        let sentence = format!(
            "The steepest step on the route along the edge is {high}, so the answer is from 0 to {high}."
        );
        Step::new(Line::Bounds, sentence).tried(&edge).empty_table()
    })?;
    let limit = story.search(|guess, story| test(board, guess, story))?;

    // The answer is known and this flood is only for the route, so it is not charged for.
    story.recorder.phase("route");
    let finding = finding(board, limit);
    story.step(|| {
        let Ok(is_reached) = binary_search::flood(board, limit, &mut Silent);
        let steps = count(finding.route.len() - 1, "step");
        let sentence = format!("With a limit of {limit}, the flood comes to the exit in {steps}.");
        let step = Step::new(Line::Route, sentence).chosen(&finding.route);
        step.values(&is_reached, label)
    })?;
    Ok(finding)
}

fn test(board: &Board, guess: i64, story: &mut GuessStory) -> Narrated<GuessOutcome> {
    let is_reached = binary_search::flood(board, guess, &mut |spread: Spread, flood: &_| {
        story.cells += 1;
        story
            .recorder
            .charge_cell(board.neighbours(spread.from, Dir::ALL));
        story.step(|| describe(spread, flood, guess))
    })?;
    Ok(GuessOutcome {
        is_enough: is_reached[board.last()],
        table: shown_table(is_reached, label),
        deciding_cell: board.last(),
    })
}

fn describe(Spread { from, new_cells }: Spread, flood: &Flood, guess: i64) -> Step {
    let waiting = flood.queue.iter().copied();
    let reached: Vec<_> = waiting
        .clone()
        .skip(flood.queue.len() - new_cells)
        .collect();
    let (line, what) = match new_cells {
        0 => (Line::Take, "no new cell".into()),
        _ => (Line::Reach, list(&reached, "and")),
    };
    let sentence = format!("From {from}, a step of at most {guess} reaches {what}.");
    let question = format!("How many new cells does a step of at most {guess} reach from {from}?");
    Step::new(line, sentence)
        .at(from)
        .reads(reached)
        .waiting(waiting)
        .values(&flood.is_reached, label)
        .quiz_on_this_cell(Quiz::new(question, new_cells, 0..4))
}

fn label(_: Pos, is_reached: bool) -> Option<CellValue> {
    is_reached.then(|| CellValue {
        text: "•".into(),
        ..CellValue::cost(0_u64)
    })
}
