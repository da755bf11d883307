//! Watching a source file, and judging it whenever it has changed.

use std::{path::PathBuf, time::Duration};

use crate::{
    engine::{
        generate::ProgressMeter,
        puzzle::{Kind, SolvedLevel},
    },
    format::words::capitalised,
    grid::Board,
    judge::{self, Halt, Judgement, PrintedTable, Solver, Source, SourceError, Verdict},
    store::files,
    tui::context::{Context, Task, disk},
};

/// How often the file is read. It is small, and reading works with every editor and file system.
pub const READ_EVERY: Duration = Duration::from_millis(300);

/// Every judging has the same boards, so a bug shows on the same one after the game was left.
const SEED: u64 = 1;

/// A verdict, or a sentence that says why there is none.
pub type Outcome = Result<Judged, String>;

/// What the judge has found, ready to draw.
pub struct Judged {
    pub judgement: Judgement,
    /// The board that the fault is about. It may be large, so it is solved on the judge's thread.
    pub counterexample: Option<SolvedLevel>,
    /// The table that the program printed for that board.
    pub printed: Option<PrintedTable>,
    /// A line of code that prints a table, in the program's language.
    pub print_table: &'static str,
}

/// Keeps a file under the judge's eye for as long as it lives.
pub struct Watch {
    kind: Kind,
    pub file: PathBuf,
    reading: Task<Result<Source, SourceError>>,
    next_read: Duration,
    /// The text that was last given to the judge.
    judged_text: Option<String>,
    judging: Task<Result<Judged, Halt>>,
    /// The boards that failed last. They stay the ones to show until they pass.
    earlier_failure: Vec<Board>,
}

impl Watch {
    pub fn new(kind: Kind, file: PathBuf) -> Self {
        Self {
            kind,
            file,
            reading: Task::default(),
            next_read: Duration::ZERO,
            judged_text: None,
            judging: Task::default(),
            earlier_failure: Vec::new(),
        }
    }

    /// How far the judge has come, while it runs.
    pub fn judge(&self) -> Option<&ProgressMeter> {
        self.judging.is_running().then_some(self.judging.meter())
    }

    /// Whether this is the text that the judge has, or had last.
    pub fn holds(&self, text: &str) -> bool {
        self.judged_text.as_deref() == Some(text)
    }

    /// Gives what has been found out since the last call.
    pub fn update(&mut self, cx: &mut Context) -> Option<Outcome> {
        if !self.reading.is_running() && self.next_read <= cx.now {
            self.next_read = cx.now + READ_EVERY;
            self.reading = disk::read_program(self.file.clone(), cx);
        }
        // Suspending the game cancels the judge, so the same text must be judged again.
        if self.judging.meter().is_cancelled() {
            self.stop_judge();
        }
        match self.reading.take() {
            Some(Ok(source)) if !self.holds(&source.text) => self.start_judge(source, cx),
            Some(Err(error)) => {
                self.stop_judge();
                return Some(Err(unreadable(&error)));
            }
            Some(Ok(_)) | None => {}
        }
        let judged = self.judging.take()?;
        match judged.as_ref().map(|judged| &judged.judgement.verdict) {
            Ok(Verdict::Failed(found)) => self.earlier_failure = found.failing.boards.clone(),
            Ok(Verdict::Passed { .. }) => self.earlier_failure.clear(),
            _ => {}
        }
        Some(judged.map_err(|halt| format!("{}.", capitalised(halt))))
    }

    fn start_judge(&mut self, source: Source, cx: &mut Context) {
        self.stop_judge();
        self.judged_text = Some(source.text.clone());
        let print_table = &source.language.print_table;
        let request = judge::Request {
            kind: self.kind,
            solver: Solver::Source(source),
            seed: SEED,
            time_limit: None,
            limits: None,
            earlier_failure: self.earlier_failure.clone(),
            style: None,
        };
        self.judging = cx.spawn_program(move |meter| judge(&request, print_table, meter));
    }

    fn stop_judge(&mut self) {
        self.judging = Task::default();
        self.judged_text = None;
    }
}

fn judge(
    request: &judge::Request,
    print_table: &'static str,
    meter: &ProgressMeter,
) -> Result<Judged, Halt> {
    let judgement = judge::run(request, meter)?;
    let mut level = None;
    let mut printed = None;
    if let Verdict::Failed(found) = &judgement.verdict {
        level = found.failing.level(request.kind);
        if let (Some(level), Some(table)) = (&level, &request.kind.default_method().table)
            && found.failing.only_board().is_some()
            && let judge::Fault::WrongAnswer { given, .. } = &found.failing.fault
        {
            printed = PrintedTable::find(&found.failing.log, given, level, table);
        }
    }
    Ok(Judged {
        printed,
        print_table,
        judgement,
        counterexample: level.map(SolvedLevel::new),
    })
}

fn unreadable(error: &SourceError) -> String {
    let cause = match error {
        SourceError::Unreadable(error) => files::describe(error),
        other => other.to_string(),
    };
    format!("Cannot read your file: {cause}.")
}
