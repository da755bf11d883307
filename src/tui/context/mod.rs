//! What screens may know of the world, and how they ask things of it.

mod destination;
pub mod disk;
mod task;

pub use destination::{DemoSetup, Destination, FinishedGame, OpenedSource, Purpose};
pub use task::{OnLeaving, Task, TaskStatus, TaskWork};

use std::{mem, path::PathBuf, sync::Arc, time::Duration};

use jiff::civil::Date;

use crate::{
    engine::{
        generate::{ProgressMeter, Random},
        puzzle::{Kind, Level},
    },
    modes::{Next, Player, twist::NewTwist},
    render::Tone,
    store::{BoardEvent, BoardId, Progress, Save, Settings, Unfinished},
};

/// Long enough to read a warning.
const WARNING_TIME: Duration = Duration::from_secs(5);

/// What the app asks of the world. The runtime carries it out.
pub enum Effect {
    Save(Save),
    /// Runs on another thread, and ends in an `Input::Tick`.
    Start(TaskWork),
    /// Draws every character again, in case another program wrote on the screen.
    Repaint,
    /// Asks the terminal to put a text on the clipboard.
    Copy(String),
    /// Leaves the terminal to the player's own editor, until that ends.
    EditFile(PathBuf),
    Suspend,
    Quit(u8),
}

/// A change of what is in view. The app carries it out.
pub enum Navigation {
    Open(Place, Destination),
    Back,
    /// Asks for a line of text, starting from this one.
    Prompt {
        topic: Topic,
        label: &'static str,
        text: String,
    },
    /// Asks for a yes or a no.
    Confirm {
        topic: Topic,
        question: String,
    },
    /// Shows the busy sign with this label until a task is done.
    Wait(&'static str, Arc<TaskStatus>),
    Error(String),
}

/// Where a new screen goes.
#[derive(Clone, Copy)]
pub enum Place {
    /// On top of this one, which Esc comes back to.
    Above,
    Instead,
}

/// What a question is about, so that its answer finds its way.
#[derive(Clone, Debug, PartialEq)]
pub enum Topic {
    // The app answers for these.
    FileToOpen,
    DropChangesAndGoBack,
    DropChangesAndQuit,
    // The top screen answers for these.
    SkipRatedBoard,
    Terms,
    Title,
    Lesson,
    Size,
    SaveAs,
    Overwrite(PathBuf),
}

/// A line above the footer.
pub struct Message {
    pub text: String,
    pub tone: Tone,
    /// Until then a key leaves it standing.
    until: Duration,
}

/// All that screens share. It holds no clock, no file and no entropy: the runtime fills it in.
pub struct Context {
    pub progress: Progress,
    pub settings: Settings,
    /// The one that was played last is the first, and Continue resumes it.
    pub unfinished: Vec<Unfinished>,
    pub levels_folder: PathBuf,
    /// Where the game was started.
    pub working_folder: PathBuf,
    pub today: Date,
    /// Since the program started.
    pub now: Duration,
    /// Since the top screen last ticked.
    pub passed: Duration,
    pub random: Random,
    pub message: Option<Message>,
    /// What screens have asked for, until the app takes it.
    pub navigation: Vec<Navigation>,
    /// The same, until the runtime takes it.
    pub effects: Vec<Effect>,
}

impl Context {
    pub fn new(today: Date, random: Random) -> Self {
        Self {
            progress: Progress::default(),
            settings: Settings::default(),
            unfinished: Vec::new(),
            levels_folder: PathBuf::new(),
            working_folder: PathBuf::new(),
            today,
            now: Duration::ZERO,
            passed: Duration::ZERO,
            random,
            message: None,
            navigation: Vec::new(),
            effects: Vec::new(),
        }
    }

    /// What a mode needs to deal a board.
    pub fn player(&mut self) -> Player<'_> {
        Player {
            progress: &self.progress,
            today: self.today,
            random: &mut self.random,
        }
    }

    /// Shows a message until the next key, unless a warning is still being read.
    pub fn say(&mut self, text: impl Into<String>) {
        self.clear_old_message();
        if self.message.is_none() {
            self.message = Some(Message {
                text: text.into(),
                tone: Tone::Accent,
                until: self.now,
            });
        }
    }

    /// Shows a message long enough to be read, even while keys are pressed.
    pub fn warn(&mut self, text: &str) {
        self.clear_old_message();
        let text = match self.message.take() {
            Some(earlier) => format!("{} {text}", earlier.text),
            None => text.into(),
        };
        self.message = Some(Message {
            text,
            tone: Tone::Gold,
            until: self.now + WARNING_TIME,
        });
    }

    pub fn clear_old_message(&mut self) {
        self.message.take_if(|message| message.until <= self.now);
    }

    pub fn navigate(&mut self, navigation: Navigation) {
        self.navigation.push(navigation);
    }

    /// Starts slow work. The top screen ticks when it is done.
    pub fn spawn<T: Send + 'static>(
        &mut self,
        compute: impl FnOnce(&ProgressMeter) -> T + Send + 'static,
    ) -> Task<T> {
        self.start(None, OnLeaving::Abandon, compute)
    }

    /// Generates a twist in the background, whichever screens come and go meanwhile.
    pub fn prepare(&mut self, twist: NewTwist) {
        // The task is dropped at once, which would cancel it. So the search gets a meter of its own.
        self.spawn(move |_| twist.get(&ProgressMeter::default()));
    }

    /// The same as `spawn`, for work that runs someone's program.
    pub fn spawn_program<T: Send + 'static>(
        &mut self,
        compute: impl FnOnce(&ProgressMeter) -> T + Send + 'static,
    ) -> Task<T> {
        self.start(None, OnLeaving::Stop, compute)
    }

    /// Starts slow work behind the busy sign. No key reaches a screen until it is done, and Esc cancels it.
    pub fn wait_for<T: Send + 'static>(
        &mut self,
        label: &'static str,
        compute: impl FnOnce(&ProgressMeter) -> T + Send + 'static,
    ) -> Task<T> {
        self.start(Some(label), OnLeaving::Abandon, compute)
    }

    /// With a label, the player waits for the task.
    fn start<T: Send + 'static>(
        &mut self,
        label: Option<&'static str>,
        on_leaving: OnLeaving,
        compute: impl FnOnce(&ProgressMeter) -> T + Send + 'static,
    ) -> Task<T> {
        let (task, work) = Task::new(on_leaving, compute);
        if let Some(label) = label {
            self.navigate(Navigation::Wait(label, work.status.clone()));
        }
        self.effects.push(Effect::Start(work));
        task
    }

    /// Opens a screen on top of this one.
    pub fn open(&mut self, destination: impl Into<Destination>) {
        self.navigate(Navigation::Open(Place::Above, destination.into()));
    }

    /// Opens a screen in place of this one.
    pub fn replace(&mut self, destination: impl Into<Destination>) {
        self.navigate(Navigation::Open(Place::Instead, destination.into()));
    }

    /// Goes to what a mode has said comes next, or back if nothing does.
    pub fn follow(&mut self, mut next: Next, place: Place) {
        self.save(mem::take(&mut next.saves));
        if !next.cards.is_empty() {
            return self.navigate(Navigation::Open(place, Destination::Cards(next)));
        }
        match next.upcoming {
            Some(upcoming) => self.navigate(Navigation::Open(place, upcoming.into())),
            None => self.navigate(Navigation::Back),
        }
    }

    pub fn prompt(&mut self, topic: Topic, label: &'static str, text: String) {
        self.navigate(Navigation::Prompt { topic, label, text });
    }

    /// Asks before a rated board is skipped, since the key is easily pressed once too often.
    pub fn confirm_skip(&mut self) {
        self.navigate(Navigation::Confirm {
            topic: Topic::SkipRatedBoard,
            question: "Skipping a rated board counts as a miss. Skip it?".into(),
        });
    }

    /// Saves that a rated board has been given up, and says what that has cost.
    pub fn skip_rated_board(&mut self, kind: Kind, saves: Vec<Save>) {
        if let Some(rating) = self.save_and_rate(kind, saves) {
            self.say(format!("Skipping that board was a miss. {rating}."));
        }
    }

    /// Screens see a change at once, and the disk gets it later.
    pub fn save(&mut self, saves: impl IntoIterator<Item = Save>) {
        for save in saves {
            self.apply(&save);
            // Each state of a game holds all its moves, so a flood of keys must not queue one for each.
            let is_outdated = |last: &mut Effect| matches!(last, Effect::Save(last) if last.is_replaced_by(&save));
            self.effects.pop_if(is_outdated);
            self.effects.push(Effect::Save(save));
        }
    }

    /// Saves, and gives a line such as `Rating 1180 (+80)` if that has rated a game of this puzzle.
    pub fn save_and_rate(
        &mut self,
        kind: Kind,
        saves: impl IntoIterator<Item = Save>,
    ) -> Option<String> {
        let before = self.progress.rating(kind);
        self.save(saves);
        let was_rated = !self.progress.record(kind).practice.ratings.is_empty();
        let after = self.progress.rating(kind);
        let change = after.points() - before.points();
        (was_rated && after != before).then(|| format!("Rating {} ({change:+})", after.points()))
    }

    /// Notes that the player is shown some of a level's solution.
    pub fn note_help(&mut self, level: &Level) {
        let board = BoardId::of(level);
        if self.progress.on_board(&board).helped_on != Some(self.today) {
            let helped = Save::on_board(level.kind, &board, BoardEvent::Helped, self.today);
            self.save([helped]);
        }
    }

    /// Says why a board cannot earn three stars just now.
    pub fn tell_of_earlier_help(&mut self, board: &BoardId) {
        if let Some(day) = self.progress.on_board(board).helped_until(self.today) {
            let day = day.strftime("%A");
            self.say(format!(
                "You have had help on this board, so it earns two stars at most until {day}."
            ));
        }
    }

    fn apply(&mut self, save: &Save) {
        match save {
            Save::Event(kind, event) => self.progress.apply(*kind, event),
            Save::Setting(setting) => self.settings = self.settings.with(*setting),
            Save::KeepGame { level, game } => {
                if let Some(board) = &game.board {
                    self.unfinished.retain(|kept| !kept.is_on(board));
                }
                let latest = Unfinished {
                    game: game.clone(),
                    level: Some(level.clone()),
                    file: None,
                };
                self.unfinished.insert(0, latest);
            }
            Save::ForgetGame(board) => self.unfinished.retain(|kept| !kept.is_on(board)),
            Save::SetGameAside(file) => {
                self.unfinished
                    .retain(|kept| kept.file.as_ref() != Some(file));
            }
            Save::RescueLevel(_) => {}
        }
    }
}
