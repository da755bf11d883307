//! The sentences that say what a fault means, and where to look for its cause.

use std::{process::ExitStatus, time::Duration};

use super::{
    Counterexample, Excess, Failing, Fault, Note, PrintedTable, Problem, Style,
    diagnosis::{Growth, Timing},
    running::{FormatProblem, MOST_MEMORY_GB, UndefinedBehaviour},
    verdict::Relaxed,
};
use crate::{
    engine::puzzle::{Answer, Kind, Level},
    format::{printable, words, write},
    grid::{Board, Grid},
};

/// Of a wrong answer or a line of code, no more characters than these are quoted.
const LONGEST_QUOTE: usize = 64;

/// A paragraph each. A plain wrong answer needs none.
pub fn fault(kind: Kind, style: Style, found: &Counterexample) -> Vec<String> {
    let mut sentences = match found.failing.fault {
        Fault::WrongAnswer { ref given, .. } if style == Style::Function && is_nothing(given) => {
            vec!["The function returned nothing. It must return its answer, not print it.".into()]
        }
        Fault::WrongAnswer { board, .. } => wrong_answer(style, found, board + 1),
        Fault::WrongFormat(problem) => vec![wrong_format(kind, style, problem)],
        Fault::Crashed(status) => vec![crash(status)],
        Fault::Undefined(ref finding) => sanitizer_crash(finding),
        Fault::Stopped(excess) => too_slow(kind, found, excess),
    };
    if !found.repeats {
        sentences.push(
            "This fault does not repeat: the same input passed on another try. Look for a variable \
             without a first value, an index out of range, or randomness."
                .into(),
        );
    }
    sentences
}

/// What a function without a `return` gives in Python and in JavaScript.
fn is_nothing(given: &str) -> bool {
    matches!(given, "None" | "undefined")
}

fn wrong_answer(style: Style, found: &Counterexample, number: usize) -> Vec<String> {
    if found.is_right_alone {
        let between = if style == Style::Function {
            "calls"
        } else {
            "boards"
        };
        vec![
            format!("Board {number} is wrong here but right on its own."),
            format!("Is something left over between {between}?"),
        ]
    } else if found.failing.only_board().is_none() {
        vec![format!("Board {number} is the one that is wrong.")]
    } else {
        Vec::new()
    }
}

fn wrong_format(kind: Kind, style: Style, problem: FormatProblem) -> String {
    let cause = match problem {
        FormatProblem::Nothing | FormatProblem::TooFew if style == Style::Function => {
            return "The function ended the whole program, instead of returning its answer.".into();
        }
        FormatProblem::NumberSpelling => {
            return "The value is right, but it must be a plain whole number, as under Expected."
                .into();
        }
        FormatProblem::Nothing => {
            "The program printed nothing. If it opens files, as with freopen, take that out: the \
             boards come on standard input, and the answers go to standard output."
        }
        FormatProblem::Capitals => "The answers must be in small letters.",
        FormatProblem::Label => "The answers must stand alone, with no label such as `Case #1:`.",
        FormatProblem::ExtraLines => {
            "There are more lines than boards. Send other prints to standard error."
        }
        FormatProblem::NoNewline => "The answers run together: print a newline after each.",
        FormatProblem::TooFew => {
            "There are fewer answers than boards. The input's first number says how many it has."
        }
        FormatProblem::Endless => "The program printed endless output and was stopped.",
        FormatProblem::Other => "That is not the form of an answer.",
    };
    let example = kind.answer(&Level::example(kind).board);
    let form = match example {
        Answer::Number(_) => "one whole number",
        Answer::Forces(_) => "three words, each yes or no",
    };
    format!("{cause}\nExpected is one line for each board, with {form}.")
}

fn sanitizer_crash(finding: &UndefinedBehaviour) -> Vec<String> {
    let mut sentences = vec![format!(
        "The sanitizers stopped it{}.",
        undefined_behaviour(finding)
    )];
    if let Some(place) = &finding.place {
        sentences.push(format!("Line {} is: {}", place.line, quoted(&place.code)));
    }
    sentences
}

/// Such as " at a.c:7 for an index out of range".
fn undefined_behaviour(finding: &UndefinedBehaviour) -> String {
    let what = printable(&finding.what);
    match &finding.place {
        Some(place) => format!(" at {}:{} for {what}", printable(&place.file), place.line),
        None => format!(" for {what}"),
    }
}

fn quoted(text: &str) -> String {
    let mut quote: String = printable(text).chars().take(LONGEST_QUOTE).collect();
    if text.chars().count() > LONGEST_QUOTE {
        quote += "...";
    }
    quote
}

fn crash(status: ExitStatus) -> String {
    let sentence = format!("The program crashed ({status}).");
    match usual_cause(status) {
        Some(cause) => format!("{sentence} {cause}"),
        None => sentence,
    }
}

#[cfg(unix)]
fn usual_cause(status: ExitStatus) -> Option<&'static str> {
    use signal_hook::consts::{SIGABRT, SIGBUS, SIGFPE, SIGSEGV};
    match std::os::unix::process::ExitStatusExt::signal(&status)? {
        SIGSEGV | SIGBUS => Some("Look for an index out of range, or a recursion that never ends."),
        SIGABRT => Some("That often comes from an index out of range."),
        SIGFPE => Some("Look for a division by zero."),
        _ => None,
    }
}

#[cfg(not(unix))]
fn usual_cause(_: ExitStatus) -> Option<&'static str> {
    None
}

fn too_slow(kind: Kind, found: &Counterexample, excess: Excess) -> Vec<String> {
    let mut lines = vec![match excess {
        Excess::ProcessorTime(limit) => format!(
            "The program ran over the time limit of {} s of processor time.",
            limit.as_secs_f64()
        ),
        Excess::Waiting(time) => format!(
            "The program was stopped after {} s, most of which it spent waiting. Does it sleep, or \
             read from something other than standard input?",
            time.as_secs()
        ),
        Excess::Memory => {
            format!("The program filled {MOST_MEMORY_GB} GB of memory and was stopped.")
        }
        Excess::Log => "The program printed endless output and was stopped.".into(),
    }];
    lines.push(match found.boards_passed {
        0 => "It had given no answer yet.".into(),
        1 => "Its one answer so far was right.".into(),
        count => format!(
            "All {} answers so far were right.",
            words::grouped(count as u64)
        ),
    });
    lines.extend(found.growth.map(growth));
    let slow_method = Problem::of(kind).and_then(|problem| problem.slow_method.as_ref());
    if let Some(method) = slow_method.filter(|_| found.is_like_slow_method) {
        lines.push(format!(
            "Its times match {}, {}: it is far quicker when all the cells are alike.",
            method.name, method.description
        ));
    }
    lines
}

fn growth(growth: Growth) -> String {
    match growth {
        Growth::Hang => {
            "So small an input needs almost no time: look for a loop that never ends.".into()
        }
        Growth::Linear { small, large } => format!(
            "Its time grows about linearly with the input ({}; {}), so the method is sound. Faster \
             input reading or simpler data structures may be enough.",
            timing(small),
            timing(large)
        ),
        Growth::InDoubt { small, large } => format!(
            "Its times ({}; {}) leave open whether it is the method or the code that is slow.",
            timing(small),
            timing(large)
        ),
        Growth::Worse { small, large } => format!(
            "Its time grows worse than linearly with the input ({}; {}). Look for work that is done \
             again and again for the same cell.",
            timing(small),
            timing(large)
        ),
        Growth::Unknown => "How its time grows with the input could not be measured.".into(),
    }
}

fn timing(timing: Timing) -> String {
    let cells = words::grouped(timing.cells as u64);
    let over = if timing.has_finished { "" } else { "over " };
    format!("{cells} cells: {over}{}", seconds(timing.time))
}

pub fn seconds(time: Duration) -> String {
    format!("{:.2} s", time.as_secs_f64())
}

/// Where a printed table first goes wrong. `right` is the right table, as it is shown.
pub fn printed_table(level: &Level, printed: &PrintedTable, right: &Grid<String>) -> String {
    let Some(cell) = printed.first_difference else {
        return "The table that you printed is right, so look at what you do with it.".into();
    };
    let difference = match level.terms.goal() {
        None => format!(
            "In filling order, your table first differs at {cell}: {}, not {}.",
            quoted(&printed.cells[cell]),
            right[cell]
        ),
        Some(goal) => format!(
            "In filling order, your table for {} first differs at {cell}.",
            goal.noun()
        ),
    };
    if printed.equals_board {
        return format!("{difference} It equals the board: did you print that instead?");
    }
    difference
}

/// A remark that stands beside the verdict.
pub fn note(kind: Kind, note: &Note) -> String {
    match note {
        Note::OutsideLimits { relaxed, failing } => outside_limits(kind, *relaxed, failing),
        Note::UndefinedBehaviour(failing) => format!(
            "Note: on {}, {}. A contest's judge has no sanitizers, so that does not count, but such \
             code can fail with another compiler.",
            input(kind, &failing.boards),
            outcome(kind, failing)
        ),
        Note::NoSanitizers => "Note: your compiler has no sanitizers that work here, so an index \
            out of range or an overflow may go unnoticed."
            .into(),
        Note::MayBeTooOld(tool) => format!(
            "Note: if this code works elsewhere, your {} {} may be too old for it.",
            tool.name, tool.version
        ),
    }
}

/// A small board itself, or else the size of the input.
fn input(kind: Kind, boards: &[Board]) -> String {
    if let [board] = boards
        && board.size().cells() <= LONGEST_QUOTE
    {
        let literal = write::brackets(board, kind.profile().alphabet);
        if literal.len() <= LONGEST_QUOTE {
            return literal.trim_end().into();
        }
    }
    input_size(boards)
}

/// Such as "a 2x3 board".
pub fn input_size(boards: &[Board]) -> String {
    let sizes = boards.iter().map(Board::size);
    let largest = sizes.max_by_key(|size| size.cells());
    match largest {
        Some(size) if boards.len() == 1 => format!("a {size} board"),
        Some(size) => format!("{} boards in one input, the largest {size}", boards.len()),
        None => "no board".into(),
    }
}

fn outside_limits(kind: Kind, relaxed: Relaxed, failing: &Failing) -> String {
    let board = &failing.boards[0];
    let rule = match relaxed {
        Relaxed::Corners => "both corners are 0".into(),
        Relaxed::Size => format!("there is no {} board", board.size()),
    };
    let literal = write::brackets(board, kind.profile().alphabet);
    format!(
        "Note: beyond the limits, on {}, {}. That does not count, since within them {rule}.",
        literal.trim_end(),
        outcome(kind, failing)
    )
}

fn outcome(kind: Kind, failing: &Failing) -> String {
    match &failing.fault {
        Fault::WrongAnswer { board, given } => format!(
            "it answers {} where {} is right",
            quoted(given),
            kind.answer(&failing.boards[*board])
        ),
        Fault::WrongFormat(_) => "it gives no proper answer".into(),
        Fault::Crashed(_) => "it crashes".into(),
        Fault::Undefined(finding) => {
            format!("the sanitizers stop it{}", undefined_behaviour(finding))
        }
        Fault::Stopped(_) => "it does not finish".into(),
    }
}
