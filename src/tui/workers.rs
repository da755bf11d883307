//! The threads that carry out the app's slow effects.

use std::{
    env,
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use super::{
    context::{Context, Effect, OnLeaving, TaskStatus, TaskWork},
    input::Input,
};
use crate::{
    engine::generate::Random,
    store::{Home, Save, SaveWriter, Saves, daily},
};

/// The exit code of a Rust program that has panicked.
pub const PANICKED: u8 = 101;

/// How often to look whether another window has saved something. Nobody changes windows faster.
const WATCH_INTERVAL: Duration = Duration::from_millis(250);

/// Saves and computes off the drawing thread, and reports back as inputs.
pub struct Workers {
    saver: Saver,
    inputs: Sender<Input>,
    /// Those that leaving the game must wait for.
    threads: Vec<TaskThread>,
}

/// A thread, and the task that it runs.
struct TaskThread {
    thread: JoinHandle<()>,
    task: Arc<TaskStatus>,
}

impl Workers {
    /// Also reads the player's saves, which are what the app starts from.
    pub fn start(inputs: Sender<Input>) -> (Self, Context) {
        let mut saves = Saves::new(Home::find());
        let mut cx = Context::new(daily::today(), Random::fresh());
        cx.progress = saves.progress();
        cx.settings = saves.settings();
        cx.unfinished = saves.unfinished();
        cx.levels_folder = saves.home.as_ref().map(Home::levels).unwrap_or_default();
        cx.working_folder = env::current_dir().unwrap_or_default();
        for notice in saves.take_notices() {
            cx.warn(&notice);
        }
        let saver = Saver::start(saves, inputs.clone());
        let workers = Self {
            saver,
            inputs,
            threads: Vec::new(),
        };
        (workers, cx)
    }

    /// Carries out any effect that is not about the terminal.
    pub fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Save(save) => self.saver.save(save),
            Effect::Start(work) => self.spawn(work),
            Effect::Repaint
            | Effect::Copy(_)
            | Effect::EditFile(_)
            | Effect::Suspend
            | Effect::Quit(_) => {}
        }
    }

    /// Returns when no judged program runs any more, and no file is half written.
    pub fn stop_programs(&mut self) {
        for TaskThread { thread, task } in self.threads.drain(..) {
            if task.on_leaving == OnLeaving::Stop {
                task.meter.cancel();
            }
            // The thread has caught any panic itself.
            let _ = thread.join();
        }
    }

    /// Waits until all is saved, and gives what there is to say on leaving.
    pub fn finish(mut self) -> Vec<String> {
        self.stop_programs();
        self.saver.finish()
    }

    fn spawn(&mut self, work: TaskWork) {
        let inputs = self.inputs.clone();
        let task = work.status.clone();

        let thread = thread::spawn(move || {
            let input = match panic::catch_unwind(AssertUnwindSafe(|| work.run())) {
                Ok(()) => Input::Tick,
                Err(_) => Input::Stop(PANICKED),
            };
            // Nobody listens once the app has quit.
            let _ = inputs.send(input);
        });
        if task.on_leaving != OnLeaving::Abandon {
            self.threads.retain(|earlier| !earlier.thread.is_finished());
            self.threads.push(TaskThread { thread, task });
        }
    }
}

/// The thread that saves, and its queue.
pub struct Saver {
    queue: Sender<Save>,
    thread: JoinHandle<Vec<String>>,
}

impl Saver {
    /// Any trouble comes back through `inputs`, and so does what other windows save.
    pub fn start(saves: Saves, inputs: Sender<Input>) -> Self {
        let (queue, queued) = mpsc::channel();
        let thread =
            thread::spawn(move || write_until_closed(SaveWriter::new(saves), &queued, &inputs));
        Self { queue, thread }
    }

    pub fn save(&self, save: Save) {
        // This fails only after a panic of the thread, which has been reported.
        let _ = self.queue.send(save);
    }

    /// Waits until all is written, and gives what there is to say on leaving.
    pub fn finish(self) -> Vec<String> {
        drop(self.queue);
        self.thread.join().unwrap_or_default()
    }
}

fn write_until_closed(
    mut writer: SaveWriter,
    queued: &Receiver<Save>,
    inputs: &Sender<Input>,
) -> Vec<String> {
    let mut written = 0;
    // Sending fails only once the app has quit, and then nobody listens.
    loop {
        match queued.recv_timeout(WATCH_INTERVAL) {
            Ok(first) => written += write_all(&mut writer, first, queued),
            Err(RecvTimeoutError::Timeout) => {
                if let Some(snapshot) = writer.fresh_snapshot() {
                    let snapshot = Box::new(snapshot);
                    let _ = inputs.send(Input::Saves { snapshot, written });
                }
            }
            Err(RecvTimeoutError::Disconnected) => return writer.finish(),
        }
        for notice in writer.saves.take_notices() {
            let _ = inputs.send(Input::Notice(notice));
        }
    }
}

/// Writes a save and those that wait behind it, and tells how many they were.
fn write_all(writer: &mut SaveWriter, mut save: Save, queued: &Receiver<Save>) -> usize {
    let mut count = 1;
    for next in queued.try_iter() {
        // Only the last of several states of one game needs writing.
        if !save.is_replaced_by(&next) {
            writer.write(save);
        }
        save = next;
        count += 1;
    }
    writer.write(save);
    count
}
