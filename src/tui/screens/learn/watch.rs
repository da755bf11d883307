//! Watching a source file, and judging it whenever it has changed.

use std::{path::PathBuf, sync::Arc, time::Duration};

use crate::{
    engine::puzzle::{Kind, SolvedLevel},
    format::words::capitalised,
    judge,
    judge::{Halt, Judgement, Solver, Source, SourceError, Verdict},
    store::files,
    tui::context::{Background, Context, JudgeMonitor, Request},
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
    reading: Background<Result<Source, SourceError>>,
    next_read: Duration,
    /// The text that was last given to the judge.
    judged_text: Option<String>,
    judging: Background<Result<Judged, Halt>>,
    monitor: Arc<JudgeMonitor>,
}

impl Watch {
    pub fn new(kind: Kind, file: PathBuf) -> Self {
        Self {
            kind,
            file,
            reading: Background::default(),
            next_read: Duration::ZERO,
            judged_text: None,
            judging: Background::default(),
            monitor: Arc::default(),
        }
    }

    /// How far the judge has come, while it runs.
    pub fn judge(&self) -> Option<&JudgeMonitor> {
        self.judging.is_busy().then_some(&self.monitor)
    }

    /// Whether this is the text that the judge has, or had last.
    pub fn holds(&self, text: &str) -> bool {
        self.judged_text.as_deref() == Some(text)
    }

    /// Gives what has been found out since the last call.
    pub fn update(&mut self, cx: &mut Context) -> Option<Outcome> {
        if !self.reading.is_busy() && self.next_read <= cx.now {
            self.next_read = cx.now + READ_EVERY;
            let file = self.file.clone();
            let read = self.reading.start(move || Source::read(&file));
            cx.request(Request::Background(read));
        }
        match self.reading.take() {
            Some(Ok(source)) if !self.holds(&source.text) => self.start_judge(source, cx),
            Some(Err(error)) => {
                self.stop_judge();
                return Some(Err(unreadable(&error)));
            }
            Some(Ok(_)) | None => {}
        }
        match self.judging.take()? {
            Ok(judged) => Some(Ok(judged)),
            // The game was suspended, so the same text must be judged again.
            Err(Halt::Cancelled) => {
                self.stop_judge();
                None
            }
            Err(halt) => Some(Err(format!("{}.", capitalised(halt)))),
        }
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
            style: None,
        };
        self.monitor = Arc::default();
        let monitor = self.monitor.clone();
        let work = self.judging.start(move || judge(&request, &monitor));
        let monitor = self.monitor.clone();
        cx.request(Request::Judge { work, monitor });
    }

    fn stop_judge(&mut self) {
        self.monitor.cancel();
        self.judging = Background::default();
        self.judged_text = None;
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.monitor.cancel();
    }
}

fn judge(request: &judge::Request, monitor: &JudgeMonitor) -> Result<Judged, Halt> {
    let judgement = judge::run(request, monitor)?;
    let level = match &judgement.verdict {
        Verdict::Failed(found) => found.failing.level(request.kind),
        Verdict::Passed { .. } | Verdict::DoesNotCompile(_) => None,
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
