//! Watching a source file, and judging it whenever it has changed.

use std::{path::PathBuf, time::Duration};

use crate::{
    engine::{
        generate::ProgressMeter,
        puzzle::{Kind, SolvedLevel},
    },
    format::words::capitalised,
    judge::{self, Halt, Judgement, Solver, Source, SourceError, Verdict},
    store::files,
    tui::context::{Context, Task, disk},
};

/// How often the file is read. It is small, and reading works with every editor and file system.
pub const READ_EVERY: Duration = Duration::from_millis(300);

/// A verdict, or a sentence that says why there is none.
pub type Outcome = Result<Judged, String>;

/// What the judge has found, ready to draw.
pub struct Judged {
    pub judgement: Judgement,
    /// The board that the fault is about. It may be large, so it is solved on the judge's thread.
    pub counterexample: Option<SolvedLevel>,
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
        Some(judged.map_err(|halt| format!("{}.", capitalised(halt))))
    }

    fn start_judge(&mut self, source: Source, cx: &mut Context) {
        self.stop_judge();
        self.judged_text = Some(source.text.clone());
        let request = judge::Request {
            kind: self.kind,
            solver: Solver::Source(source),
            seed: cx.random.seed(),
            time_limit: None,
            limits: None,
            earlier_failure: Vec::new(),
            style: None,
        };
        self.judging = cx.spawn_program(move |meter| judge(&request, meter));
    }

    fn stop_judge(&mut self) {
        self.judging = Task::default();
        self.judged_text = None;
    }
}

fn judge(request: &judge::Request, meter: &ProgressMeter) -> Result<Judged, Halt> {
    let judgement = judge::run(request, meter)?;
    let level = match &judgement.verdict {
        Verdict::Failed(found) => found.failing.level(request.kind),
        _ => None,
    };
    Ok(Judged {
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
