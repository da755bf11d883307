//! The report of `stress`. It fits one screen, and its last line starts with the verdict.

use std::{path::Path, time::Duration};

use super::{
    layout::{self, HEIGHT, WIDTH, clip, clip_middle, wrap},
    panels::{self, KEY_HEIGHT},
};
use crate::{
    engine::puzzle::{Answer, Kind},
    format::{printable, words, write},
    grid::{Board, Dir},
    judge::{
        Counterexample, Excess, Fault, Judgement, LimitsName, Note, Request, Solver, Source, Style,
        Verdict, explain,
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

/// What is left of a line after a label such as `Expected  `.
const VALUE_WIDTH: usize = WIDTH - 10;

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
            Verdict::Passed { boards, slowest } => self.passed(*boards, *slowest),
            Verdict::Failed(found) => self.failed(found),
            Verdict::DoesNotCompile(messages) => self.does_not_compile(messages),
            Verdict::NoFunction(advice) => self.no_function(advice),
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
        let problem = self.judgement.plan.problem;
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
                let function = problem.function_name(source.language);
                text += &format!(" It seems to read no input, and has no function {function}.");
            }
        }
        wrap(&text)
    }

    fn notes(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for note in &self.judgement.notes {
            let mut text = explain::note(self.request.kind, note);
            if let Note::OutsideLimits { .. } = note {
                text += " To test such boards too, add --limits any.";
            }
            lines.extend(wrap(&text));
        }
        lines
    }

    fn no_function(&self, advice: &str) -> Vec<String> {
        let ending = format!(
            "{}: the function is missing.",
            self.judgement.verdict.name()
        );
        let parts = [self.opening(), wrap(&printable(advice)), vec![ending]];
        parts.join(&String::new())
    }

    fn passed(&self, boards: usize, slowest: Duration) -> Vec<String> {
        let plan = &self.judgement.plan;
        let mut lines = self.opening();
        if self.request.limits == Some(LimitsName::LeetCode)
            && plan.limits_name != LimitsName::LeetCode
        {
            lines.push(format!("LeetCode does not have the {}.", plan.kind));
        }
        lines.extend(self.notes());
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
            explain::seconds(slowest)
        ));
        lines
    }

    /// The first error is the one to mend, so the messages are cut at their end.
    fn does_not_compile(&self, messages: &str) -> Vec<String> {
        let mut lines = self.opening();
        lines.push(String::new());
        let mut ending = self.notes();
        ending.push(format!("{}.", self.judgement.verdict.name()));
        // A line that says what was cut, and a blank one.
        let room = HEIGHT - 2 - layout::height(&ending);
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
        lines.push(String::new());
        lines.extend(ending);
        lines
    }

    fn failed(&self, found: &Counterexample) -> Vec<String> {
        let kind = self.request.kind;
        let style = self.judgement.style;
        let failing = &found.failing;
        let opening = self.opening();
        let explanation = explanation(kind, style, found);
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
        let mut lines = self.notes();
        if let Some(method) = found.matches {
            let name = method.name;
            lines.push(format!("Your answers match {name}, a tempting method."));
            lines.push(format!(
                "See why it fails: magrid demo {kind} --method {name}"
            ));
        }
        lines.extend(self.way_to_the_input(found));
        let cause = if found.failing.ran_out_of_memory() {
            ": it ran out of memory"
        } else {
            ""
        };
        lines.push(format!(
            "{} on {}{cause} (seed {}).",
            self.judgement.verdict.name(),
            explain::input_size(&found.failing.boards),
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

/// The lines under the picture of a counterexample.
fn explanation(kind: Kind, style: Style, found: &Counterexample) -> Vec<String> {
    let sentences = explain::fault(kind, style, found);
    let mut lines: Vec<_> = sentences.iter().flat_map(|it| wrap(it)).collect();
    match &found.failing.fault {
        Fault::WrongAnswer { board, given } => {
            lines.extend(answers(kind, style, &found.failing.boards[*board], given));
        }
        Fault::Stopped(Excess::ProcessorTime(_) | Excess::Waiting(_)) => {
            lines.push("--time-limit SECONDS gives it longer.".into());
        }
        _ => {}
    }
    lines
}

fn answers(kind: Kind, style: Style, board: &Board, given: &str) -> Vec<String> {
    let mut lines = Vec::new();
    let argument = write::brackets(board, kind.profile().alphabet);
    if style == Style::Function && argument.len() <= VALUE_WIDTH {
        lines.push(format!("Argument  {}", argument.trim_end()));
    }
    let finding = kind.default_method().run(board);
    let key = match finding.answer {
        Answer::Number(_) => "",
        Answer::Forces(_) => "   (can Alice force a win, a draw, a loss?)",
    };
    let given = if given.is_empty() { "nothing" } else { given };
    lines.push(format!("Expected  {}{key}", finding.answer));
    lines.push(format!("Yours     {}", clip(given, VALUE_WIDTH)));
    let route = Dir::spell(&finding.route);
    if (1..=VALUE_WIDTH).contains(&route.len()) {
        lines.push(format!("Route     {route}"));
    }
    lines
}
