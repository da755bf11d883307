//! The loop around the app: drain the inputs, draw once, and sleep while nothing moves.

use std::{
    io,
    panic::{self, AssertUnwindSafe},
    path::Path,
    sync::{
        Arc,
        mpsc::{self, Receiver},
    },
    time::{Duration, Instant},
};

use super::{
    app::{App, Launch},
    context::Effect,
    features::TerminalFeatures,
    input::Input,
    terminal::{self, Backlog, Display, Editor, HANG_UP, Signals},
    workers::{PANICKED, Workers},
};
use crate::store::daily;

/// How often to look whether the terminal is still there; without SIGHUP nothing else tells.
const PULSE: Duration = Duration::from_secs(1);
/// The longest time between two frames while inputs keep coming.
const LONGEST_DRAIN: Duration = Duration::from_millis(50);

const NO_TERMINAL: &str = "this needs an interactive terminal; without one, `magrid solve --show` draws a board and its solution";

const NO_EDITOR: &str =
    "No editor is set. Open the file in another window, or set EDITOR (to nano, say).";

/// How the game ended.
pub struct Exit {
    pub code: u8,
    /// What there is to tell the player once the screen is the shell's again.
    pub notes: Vec<String>,
}

/// Plays until the player quits, a signal ends the game or the terminal is gone.
pub fn run(launch: Launch) -> Result<Exit, String> {
    let (sender, inputs) = mpsc::channel();
    let signals = Signals::watch(sender.clone()).map_err(|_| NO_TERMINAL)?;
    let display = Display::open().map_err(|_| NO_TERMINAL)?;
    let backlog = terminal::listen(sender.clone());
    let (workers, cx) = Workers::start(sender);
    let features = TerminalFeatures::detect();
    let mut runtime = Runtime {
        app: App::new(launch, cx, features),
        display,
        signals,
        workers,
        inputs,
        backlog,
        started: Instant::now(),
    };
    let code = match panic::catch_unwind(AssertUnwindSafe(|| runtime.play(features))) {
        Ok(Ok(code)) => code,
        Ok(Err(_)) => runtime.rescue(HANG_UP),
        Err(_) => runtime.rescue(PANICKED),
    };
    runtime.display.give_back();
    let notes = runtime.workers.finish();
    Ok(Exit { code, notes })
}

/// The app, and everything that connects it to the world.
struct Runtime {
    app: App,
    display: Display,
    signals: Signals,
    workers: Workers,
    /// From signals and workers, and a tick when the backlog fills.
    inputs: Receiver<Input>,
    /// From the player.
    backlog: Arc<Backlog>,
    started: Instant,
}

impl Runtime {
    /// Gives the exit code. An error means that the terminal is gone.
    fn play(&mut self, features: TerminalFeatures) -> io::Result<u8> {
        if let Some(answer) = self.display.ask(features)? {
            self.update(answer)?;
        }
        loop {
            if let Some(code) = self.perform_effects()? {
                return Ok(code);
            }
            self.draw()?;
            if self.signals.must_suspend() {
                self.hand_over();
                let stopped = Instant::now();
                self.signals.suspend();
                // No game's clock runs meanwhile.
                self.started += stopped.elapsed();
            }
            let first = self.wait()?;
            self.drain(first)?;
        }
    }

    /// Saves what can be saved when the loop has broken off, and hands `code` back.
    fn rescue(&mut self, code: u8) -> u8 {
        self.app.stop(code);
        for effect in self.app.take_effects() {
            self.workers.perform(effect);
        }
        code
    }

    fn draw(&mut self) -> io::Result<()> {
        let wants_mouse = self.app.cx.settings.mouse;
        self.display
            .draw(wants_mouse, |buffer| self.app.draw(buffer))
    }

    /// Sleeps until there is an input, or until the app wants a tick.
    fn wait(&self) -> io::Result<Input> {
        if !self.backlog.is_empty() {
            return Ok(Input::Tick);
        }
        let timeout = self.app.wake.unwrap_or(PULSE).min(PULSE);
        while Display::is_alive() {
            match self.inputs.recv_timeout(timeout) {
                Ok(input) => return Ok(input),
                Err(_) if self.app.wake.is_some() => return Ok(Input::Tick),
                // What is on the screen may depend on the date.
                Err(_) if daily::today() != self.app.cx.today => return Ok(Input::Tick),
                Err(_) => {}
            }
        }
        Err(io::ErrorKind::BrokenPipe.into())
    }

    /// Gives the app `first`, and then whatever else is waiting.
    fn drain(&mut self, first: Input) -> io::Result<()> {
        let deadline = Instant::now() + LONGEST_DRAIN;
        self.app.cx.today = daily::today();
        self.update(first)?;
        while !self.app.is_leaving()
            && Instant::now() < deadline
            && let Some(input) = self.next_waiting()
        {
            self.update(input)?;
        }
        Ok(())
    }

    /// Signals and workers go first, so that a flood of keys cannot hold them up.
    fn next_waiting(&self) -> Option<Input> {
        match self.inputs.try_recv() {
            Ok(input) => Some(input),
            Err(_) => self.backlog.pop(Instant::now()),
        }
    }

    fn update(&mut self, input: Input) -> io::Result<()> {
        match input {
            Input::Resumed => self.display.take()?,
            // Wide symbols may have left the screen unlike the last frame.
            Input::TerminalFeatures(_) => self.display.repaint()?,
            _ => {}
        }
        self.app.update(input, self.started.elapsed());
        Ok(())
    }

    /// Carries out the app's effects, and gives the exit code if it is to quit.
    fn perform_effects(&mut self) -> io::Result<Option<u8>> {
        let mut exit = None;
        for effect in self.app.take_effects() {
            match effect {
                Effect::Repaint => self.display.repaint()?,
                Effect::Copy(text) => self.display.copy(&text)?,
                Effect::EditFile(file) => self.edit(&file)?,
                Effect::Suspend => self.suspend_job()?,
                Effect::Quit(code) => exit = Some(code),
                other => self.workers.perform(other),
            }
        }
        Ok(exit)
    }

    /// Returns when the player's editor has ended.
    fn edit(&mut self, file: &Path) -> io::Result<()> {
        let Some(editor) = Editor::of_player() else {
            return self.update(Input::Notice(NO_EDITOR.into()));
        };
        self.hand_over();
        let outcome = editor.edit(file, &self.signals);
        self.backlog.clear();
        self.update(Input::Resumed)?;
        match outcome {
            Ok(()) => self.update(Input::Tick),
            Err(trouble) => self.update(Input::Notice(trouble)),
        }
    }

    /// Ctrl-Z. Returns when the process runs again.
    fn suspend_job(&mut self) -> io::Result<()> {
        if !self.signals.has_job_control() {
            return Ok(());
        }
        self.hand_over();
        self.signals.suspend_job()
    }

    /// Leaves the terminal to the shell until `Input::Resumed`.
    fn hand_over(&mut self) {
        self.workers.stop_programs();
        self.display.give_back();
        // What was typed until now was meant for the shell.
        self.backlog.clear();
    }
}
