//! The report of `stress`. It fits one screen, and its last line starts with the verdict.

use std::{path::Path, time::Duration};

use super::{
    explain,
    layout::{self, HEIGHT, WIDTH, clip, clip_middle, wrap},
    panels::{self, KEY_HEIGHT},
};
use crate::{
    format::words,
    grid::Board,
    judge::{
        Counterexample, Fault, Judgement, LimitsName, Note, Request, Solver, Source, Style,
        Verdict, explain::seconds,
    },
    store::code,
};

/// However much there is to say, the input gets this many lines.
const LEAST_DRAWING_HEIGHT: usize = 5;
/// The lines that the log gets before the input gets the rest.
const LEAST_LOG_HEIGHT: usize = 5;
const MOST_LOG_LINES: usize = 8;
/// Past two lines of the screen, a file is handier than a code.
const LONGEST_CODE: usize = 130;
/// A larger board has a longer code than that.
const MOST_CODED_CELLS: usize = 1000;

/// A judgement, to be told to the author of the solver.
pub struct Report<'a> {
    pub request: &'a Request,
    pub judgement: &'a Judgement,
    /// The file that holds the counterexample.
    pub saved_as: Option<&'a Path>,
}

impl Report<'_> {
    pub fn text(&self) -> String {
        let lines = match &self.judgement.verdict {
            Verdict::Passed {
                boards,
                slowest,
                notes,
            } => self.passed(*boards, *slowest, notes),
            Verdict::Failed(found) => self.failed(found),
            Verdict::DoesNotCompile(messages) | Verdict::NoFunction(messages) => {
                self.does_not_compile(messages)
            }
        };
        lines.join("\n") + "\n"
    }

    fn source(&self) -> Option<&Source> {
        match &self.request.solver {
            Solver::Source(source) => Some(source),
            Solver::Command { .. } => None,
        }
    }

    /// What the file was taken for. A command is taken as it is.
    fn opening(&self) -> Vec<String> {
        let Some(source) = self.source() else {
            return Vec::new();
        };
        let name = clip(&source.name, WIDTH / 2);
        let language = &source.language.title;
        let problem = &self.judgement.plan.problem;
        let style = self.judgement.style;
        let mut text = match style {
            Style::Function => format!("Took {name} for a LeetCode-style function in {language}."),
            Style::Contest => format!("Took {name} for a contest program in {language}."),
            Style::OneBoard => {
                format!("Took {name} for a {language} program for one board, with no count.")
            }
        };
        let has_failed = !matches!(self.judgement.verdict, Verdict::Passed { .. });
        if style == Style::Function && source.reads_input() {
            text += " To judge the code that reads input instead, add --style contest.";
        }
        if style != Style::Function && has_failed {
            if source.function_name(problem).is_some() {
                text += " To judge its function alone, add --style function.";
            } else if !source.reads_input() {
                let function = &problem.signature.name;
                text += &format!(" It seems to read no input, and has no function {function}.");
            }
        }
        wrap(&text)
    }

    fn passed(&self, boards: usize, slowest: Duration, notes: &[Note]) -> Vec<String> {
        let plan = &self.judgement.plan;
        let mut lines = self.opening();
        if self.request.limits == Some(LimitsName::LeetCode)
            && plan.limits_name != LimitsName::LeetCode
        {
            lines.push(format!("LeetCode does not have the {}.", plan.kind));
        }
        for note in notes {
            lines.extend(explain::note(plan.kind, note));
        }
        let limits = match plan.limits_name {
            LimitsName::Contest => "contest limits",
            LimitsName::LeetCode => "LeetCode limits",
            LimitsName::Any => "any limits",
        };
        lines.push(format!(
            "{}: {} boards with seed {}, {limits}. Slowest run: {}.",
            self.judgement.verdict.name(),
            words::grouped(boards as u64),
            plan.seed,
            seconds(slowest)
        ));
        lines
    }

    /// The first error is the one to mend, so the messages are cut at their end.
    fn does_not_compile(&self, messages: &str) -> Vec<String> {
        let mut lines = self.opening();
        lines.push(String::new());
        let ending = format!("{}.", self.judgement.verdict.name());
        // A line that says what was cut, a blank one, and the verdict.
        let room = HEIGHT - 3;
        let messages: Vec<_> = messages.trim_end().lines().collect();
        for (index, message) in messages.iter().enumerate() {
            lines.push(clip(message, 3 * WIDTH));
            if layout::height(&lines) > room {
                lines.pop();
                let rest = words::count(messages.len() - index, "more line");
                lines.push(format!("({rest})"));
                break;
            }
        }
        lines.extend([String::new(), ending]);
        lines
    }

    fn failed(&self, found: &Counterexample) -> Vec<String> {
        let kind = self.request.kind;
        let style = self.judgement.style;
        let failing = &found.failing;
        let opening = self.opening();
        let explanation = explain::fault(kind, style, found);
        let closing = self.closing(found);

        // Each part but the last has a blank line after it.
        let taken = |part: &[String]| layout::height(part) + usize::from(!part.is_empty());
        let words_height = taken(&opening) + taken(&explanation) + layout::height(&closing);
        let room = HEIGHT.saturating_sub(words_height);
        let mut reserved = 1 + taken(&self.log(&failing.log, LEAST_LOG_HEIGHT));
        if let Fault::WrongAnswer { .. } = failing.fault {
            reserved += KEY_HEIGHT;
        }
        let height = room.saturating_sub(reserved).max(LEAST_DRAWING_HEIGHT);
        let drawing = panels::draw(kind, style, failing, height);
        let drawing = [drawing.shelf.lines(), drawing.key].concat();
        let log = self.log(&failing.log, room.saturating_sub(taken(&drawing) + 1));

        let mut parts = vec![opening, drawing, explanation, log, closing];
        parts.retain(|part| !part.is_empty());
        parts.join(&String::new())
    }

    /// The end of the solver's log under a title, in at most `height` lines of the screen.
    fn log(&self, log: &str, height: usize) -> Vec<String> {
        let mut lines = Vec::new();
        let last_lines = log.lines().rev().filter(|line| !line.trim().is_empty());
        for line in last_lines.take(MOST_LOG_LINES) {
            lines.push(format!("  {}", clip_middle(line, 2 * WIDTH - 2)));
            if layout::height(&lines) >= height {
                lines.pop();
                break;
            }
        }
        if !lines.is_empty() {
            lines.push(match self.judgement.style {
                Style::Function => "Its prints and errors end:".into(),
                Style::Contest | Style::OneBoard => "Its standard error ends:".into(),
            });
        }
        lines.reverse();
        lines
    }

    /// What to do next, and the verdict.
    fn closing(&self, found: &Counterexample) -> Vec<String> {
        let kind = self.request.kind;
        let mut lines = Vec::new();
        if let Some(method) = found.matches {
            let name = method.name;
            lines.push(format!("Your answers match {name}, a tempting method."));
            lines.push(format!(
                "See why it fails: magrid demo {kind} --method {name}"
            ));
        }
        lines.extend(self.way_to_the_input(found));
        lines.push(format!(
            "{} on {} (seed {}).",
            self.judgement.verdict.name(),
            size_of(&found.failing.boards),
            self.request.seed
        ));
        lines
    }

    /// Only a board that fails on its own, every time, is offered for play.
    fn way_to_the_input(&self, found: &Counterexample) -> Option<String> {
        let failing = &found.failing;
        let is_playable = found.repeats && failing.only_board().is_some();
        if let Some(path) = self.saved_as {
            let file = words::shell_word(&path.to_string_lossy());
            return Some(if is_playable {
                format!("Saved. Play it: magrid play {file}")
            } else {
                format!("Saved as {file}.")
            });
        }
        if let Fault::WrongFormat(_) = failing.fault {
            return None;
        }
        let level = failing.level(self.request.kind);
        let code = level
            .filter(|level| is_playable && level.board.size().cells() <= MOST_CODED_CELLS)
            .map(|level| code::encode(&level))
            .filter(|code| code.len() <= LONGEST_CODE);
        Some(match code {
            Some(code) => format!("Play it: magrid play {code}"),
            None => format!(
                "To save the input, add --seed {} with -o FILE or --save-tests DIR",
                self.request.seed
            ),
        })
    }
}

fn size_of(boards: &[Board]) -> String {
    let sizes = boards.iter().map(Board::size);
    let largest = sizes.max_by_key(|size| size.cells());
    match largest {
        Some(size) if boards.len() == 1 => format!("a {size} board"),
        Some(size) => format!("{} boards in one input, the largest {size}", boards.len()),
        None => "no board".into(),
    }
}
