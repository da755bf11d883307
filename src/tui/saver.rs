//! Saves off the drawing thread, so that a slow disk never delays a step.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
};

use super::input::Input;
use crate::store::{Save, SaveWriter, Saves};

/// The thread that saves, and its queue.
pub struct Saver {
    queue: Sender<Save>,
    thread: JoinHandle<Vec<String>>,
}

impl Saver {
    /// Any trouble comes back through `inputs`.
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
    while let Ok(mut save) = queued.recv() {
        for next in queued.try_iter() {
            // Only the last of several states of one game needs writing.
            if !save.is_replaced_by(&next) {
                writer.write(save);
            }
            save = next;
        }
        writer.write(save);
        for notice in writer.saves.take_notices() {
            // Nobody listens once the app has quit.
            let _ = inputs.send(Input::Notice(notice));
        }
    }
    writer.finish()
}
