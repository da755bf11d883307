//! Saves off the drawing thread, so that a slow disk never delays a step.

use std::{
    fs,
    sync::{
        Arc,
        mpsc::{self, Sender},
    },
    thread::{self, JoinHandle},
};

use super::{context::Save, input::Input};
use crate::{
    engine::{Kind, Level},
    store::{self, Event, Origin, Saves, Slot, code, level_file},
};

pub struct Saver {
    queue: Sender<Save>,
    thread: JoinHandle<Vec<String>>,
}

impl Saver {
    pub fn start(saves: Saves, inputs: Sender<Input>) -> Self {
        let (queue, queued) = mpsc::channel();
        let thread = thread::spawn(move || {
            let mut writer = SaveWriter {
                saves,
                unsaved: Vec::new(),
                slot: None,
                notes: Vec::new(),
            };
            while let Ok(first) = queued.recv() {
                let mut batch = [first]
                    .into_iter()
                    .chain(queued.try_iter())
                    .collect::<Vec<_>>()
                    .into_iter()
                    .peekable();
                while let Some(save) = batch.next() {
                    // Only the last of several states of one game needs writing.
                    if !matches!((&save, batch.peek()), (Save::Game(old, from, _), Some(Save::Game(new, to, _))) if is_same(old, new) && from == to)
                    {
                        writer.save(save);
                    }
                }
                writer
                    .saves
                    .take_notices()
                    .into_iter()
                    .for_each(|notice| drop(inputs.send(Input::Notice(notice))));
            }
            writer.record();
            writer.notes
        });
        Self { queue, thread }
    }

    pub fn save(&self, save: Save) {
        let _ = self.queue.send(save);
    }

    /// Waits until all is written, and gives what there is to say on leaving.
    pub fn finish(self) -> Vec<String> {
        drop(self.queue);
        self.thread.join().unwrap_or_default()
    }
}

fn is_same(one: &Level, other: &Level) -> bool {
    Arc::ptr_eq(&one.board, &other.board) && one.terms == other.terms
}

struct SaveWriter {
    saves: Saves,
    /// Events wait here for as long as the disk is full.
    unsaved: Vec<(Kind, Event)>,
    /// Where the last game went, which is costly to work out for a huge board.
    slot: Option<(Level, Origin, Slot)>,
    notes: Vec<String>,
}

impl SaveWriter {
    fn save(&mut self, save: Save) {
        match save {
            Save::Event(kind, event) => {
                self.unsaved.push((kind, event));
                self.record();
            }
            Save::Setting(setting) => self.saves.set(setting),
            Save::Game(level, origin, snapshot) => {
                self.slot
                    .take_if(|(known, from, _)| !is_same(known, &level) || *from != origin);
                let (.., slot) = self.slot.get_or_insert_with(|| {
                    (level.clone(), origin.clone(), Slot::new(&level, &origin))
                });
                match snapshot {
                    Some(snapshot) => self.saves.keep(slot, &snapshot),
                    None => self.saves.forget(slot),
                }
            }
            Save::Draft(level) => self.notes.push(
                self.rescue(&level)
                    .unwrap_or_else(|| format!("your unsaved level is {}", code::encode(&level))),
            ),
        }
    }

    fn record(&mut self) {
        if !self.unsaved.is_empty() && self.saves.record(&self.unsaved) {
            self.unsaved.clear();
        }
    }

    fn rescue(&self, level: &Level) -> Option<String> {
        let folder = self.saves.home.as_ref()?.levels();
        let path = (1..)
            .map(|number| folder.join(format!("draft-{number}.toml")))
            .find(|path| !path.exists())?;
        fs::create_dir_all(folder)
            .and_then(|()| {
                store::files::replace(
                    &path,
                    level_file::write(std::slice::from_ref(level)).as_bytes(),
                )
            })
            .ok()?;
        Some(format!("your unsaved level is kept as {}", path.display()))
    }
}
