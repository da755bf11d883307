//! The loop around the app: drain the inputs, draw once, and sleep while nothing moves.

use std::{
    io,
    panic::{self, AssertUnwindSafe},
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

use super::{
    Launch,
    abilities::Abilities,
    app::App,
    effect::Effect,
    input::Input,
    terminal::{display::Display, listen},
    workers::{PANICKED, Workers},
};
use crate::store::daily;
/// How often to look whether the terminal is still there; without SIGHUP nothing else tells.
const PULSE: Duration = Duration::from_secs(1);

pub struct Exit {
    pub code: u8,
    pub notes: Vec<String>,
}

pub fn run(launch: Launch) -> Result<Exit, String> {
    let (sender, inputs) = mpsc::channel();
    let display = listen::signals(sender.clone()).and_then(|()| Display::open());
    let display = display.map_err(
        |_| "this needs an interactive terminal; without one, `magrid solve --show` draws a board and its solution",
    )?;
    listen::terminal(sender.clone());

    let (workers, cx) = Workers::start(sender);
    let app = App::new(launch, cx, Abilities::detect());
    let mut runtime = Runtime {
        app,
        display,
        workers,
        inputs,
        started: Instant::now(),
    };
    let ending = panic::catch_unwind(AssertUnwindSafe(|| runtime.play()))
        .map_or(Err(PANICKED), |ending| ending.map_err(|_| listen::HANG_UP));
    let code = ending.unwrap_or_else(|code| {
        runtime.app.stop(code);
        let _ = runtime.perform();
        code
    });
    let Runtime {
        display, workers, ..
    } = runtime;
    drop(display);
    Ok(Exit {
        code,
        notes: workers.finish(),
    })
}

struct Runtime {
    app: App,
    display: Display,
    workers: Workers,
    inputs: Receiver<Input>,
    started: Instant,
}

impl Runtime {
    fn play(&mut self) -> io::Result<u8> {
        self.draw()?;
        self.display.ask_background()?;
        loop {
            if let Some(code) = self.perform()? {
                return Ok(code);
            }
            let (mut next, woken) = (Some(self.wait()?), Instant::now());
            while let Some(input) = next {
                if matches!(input, Input::Resumed) {
                    self.display.take()?;
                }
                self.app.cx.today = daily::today();
                self.app.update(input, self.started.elapsed());
                let is_leaving = self.app.is_leaving();
                next = (!is_leaving && woken.elapsed() < PULSE / 10)
                    .then(|| self.inputs.try_recv().ok())
                    .flatten();
            }
            self.draw()?;
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        self.display
            .draw(self.app.cx.settings.mouse, |buffer| self.app.draw(buffer))
    }

    fn wait(&self) -> io::Result<Input> {
        while Display::is_alive() {
            match (
                self.inputs
                    .recv_timeout(self.app.wake.unwrap_or(PULSE).min(PULSE)),
                self.app.wake,
            ) {
                (Ok(input), _) => return Ok(input),
                (Err(_), Some(_)) => return Ok(Input::Tick),
                (Err(_), None) => {}
            }
        }
        Err(io::ErrorKind::BrokenPipe.into())
    }

    /// Carries out the app's effects, and gives the exit code if it is to quit.
    fn perform(&mut self) -> io::Result<Option<u8>> {
        let mut exit = None;
        for effect in self.app.take_effects() {
            match effect {
                Effect::Repaint => self.display.take().and_then(|()| self.draw())?,
                Effect::Suspend => self.display.suspend().and_then(|()| self.draw())?,
                Effect::Quit(code) => exit = Some(code),
                other => self.workers.perform(other),
            }
        }
        Ok(exit)
    }
}
