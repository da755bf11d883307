//! The loop around the app: drain the inputs, draw once, and sleep while nothing moves.

use std::{
    io,
    panic::{self, AssertUnwindSafe},
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant},
};

use super::{
    Launch,
    app::App,
    context::{Context, Effect},
    display::Display,
    input::Input,
    listen,
    saver::Saver,
    theme::Abilities,
};
use crate::{
    engine::Dice,
    store::{Home, Saves, daily},
};

const PANICKED: u8 = 101;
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

    let mut saves = Saves::new(Home::find());
    let mut cx = Context::new(daily::today(), Dice::fresh());
    (cx.progress, cx.settings, cx.resume) =
        (saves.progress(), saves.settings(), saves.unfinished());
    cx.levels_folder = saves.home.as_ref().map(Home::levels).unwrap_or_default();
    saves
        .take_notices()
        .iter()
        .for_each(|notice| cx.warn(notice));

    let (app, saver) = (
        App::new(launch, cx, Abilities::detect()),
        Saver::start(saves, sender.clone()),
    );
    let mut runtime = Runtime {
        app,
        display,
        saver,
        sender,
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
    let Runtime { display, saver, .. } = runtime;
    drop(display);
    Ok(Exit {
        code,
        notes: saver.finish(),
    })
}

struct Runtime {
    app: App,
    display: Display,
    saver: Saver,
    sender: Sender<Input>,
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
                let is_leaving = self
                    .app
                    .cx
                    .effects
                    .iter()
                    .any(|effect| matches!(effect, Effect::Quit(_) | Effect::Suspend));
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
        for effect in std::mem::take(&mut self.app.cx.effects) {
            match effect {
                Effect::Save(save) => self.saver.save(save),
                Effect::Work { id, job, meter } => self.spawn(move || Input::Finished {
                    job: id,
                    result: job(&meter),
                }),
                Effect::Background(work) => self.spawn(|| {
                    work();
                    Input::Tick
                }),
                Effect::Suspend => self.display.suspend().and_then(|()| self.draw())?,
                Effect::Quit(code) => exit = Some(code),
            }
        }
        Ok(exit)
    }

    fn spawn(&self, work: impl FnOnce() -> Input + Send + 'static) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            drop(
                sender.send(
                    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or(Input::Stop(PANICKED)),
                ),
            )
        });
    }
}
