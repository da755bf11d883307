//! The one place that builds screens.

use std::path::PathBuf;

use jiff::civil::Date;

use crate::{
    engine::{generate::ProgressMeter, play::Stars, puzzle::Level},
    judge::Problem,
    modes::{
        self, Deal, DealtBoard, Resumed, ScoredGame, TwistGame, Upcoming, storm, tutorial,
        twist::NewTwist,
    },
    store::{
        BoardEvent, Origin, Save,
        tutorial::{StepTask, TutorialStep},
    },
    tui::{
        context::{
            Context, DemoSetup, Destination, Navigation, OpenedSource, Place, Purpose, Task, disk,
        },
        screens::{
            Screen,
            board::{Activity, BoardScreen},
            cards::CardScreen,
            chooser,
            daily::DailyScreen,
            demo::DemoScreen,
            demo_list,
            editor::Editor,
            game::{Calling, GameResult, Miss, Pencil, Playing},
            learn::{
                self, BuildScreen, ByHand, CompareScreen, LanguageScreen, ProgramScreen,
                StatementScreen, TryingIdeas,
            },
            levels,
            new_board::NewBoardForm,
            settings::SettingsForm,
            stats::StatsScreen,
            storm::Storming,
            storm_result::StormResultScreen,
            twist::Twisting,
        },
    },
};

/// A screen, or the task that the player must wait for first.
pub enum Opening {
    Now(Box<dyn Screen>),
    Building(Task<Built>),
    Reading(Task<Result<Destination, String>>),
}

/// What comes of building a screen.
pub enum Built {
    Screen(Box<dyn Screen>),
    /// The screen of a board in a mode, with what to do once it is shown.
    Board {
        screen: Box<BoardScreen>,
        saves: Vec<Save>,
        twist_ahead: Option<NewTwist>,
    },
    /// The saved game that was to be resumed makes no sense. It has this file.
    DamagedGame(Option<PathBuf>),
    /// With a message for the player.
    Failed(String),
}

impl Opening {
    /// The screen, now that the wait is over. If there is none, this goes on elsewhere or says why.
    pub fn finish(self, place: Place, cx: &mut Context) -> Option<Box<dyn Screen>> {
        let built = match self {
            Self::Now(screen) => Built::Screen(screen),
            Self::Building(mut task) => task.take()?,
            Self::Reading(mut task) => match task.take()? {
                Ok(destination) => {
                    cx.navigate(Navigation::Open(place, destination));
                    return None;
                }
                Err(message) => Built::Failed(message),
            },
        };
        let message = match built {
            Built::Screen(screen) => return Some(screen),
            Built::Board {
                screen,
                saves,
                twist_ahead,
            } => {
                cx.save(saves);
                if let Some(twist) = twist_ahead {
                    cx.prepare(twist);
                }
                return Some(screen);
            }
            Built::Failed(message) => message,
            Built::DamagedGame(file) => {
                cx.save(file.map(Save::SetGameAside));
                "That game's save is damaged, so it cannot go on.".into()
            }
        };
        cx.navigate(Navigation::Error(message));
        None
    }
}

pub fn open(destination: Destination, cx: &mut Context) -> Opening {
    match destination {
        Destination::Mode(upcoming) => for_mode(upcoming, cx),
        Destination::Browser { puzzle, own_files } => now(levels::browser(puzzle, own_files)),
        Destination::Extras(puzzle) => now(levels::extras(puzzle)),
        Destination::SavedGame(unfinished, set) => {
            let today = cx.today;
            later("Solving", cx, move |_| {
                match modes::resume(&unfinished, set) {
                    Some(Resumed::Game(scored)) => first_screen(*scored, today),
                    Some(Resumed::Twist(game)) => twist_screen(*game),
                    None => Built::DamagedGame(unfinished.file),
                }
            })
        }
        Destination::DemoList => now(demo_list::demos()),
        Destination::EditorList(puzzle) => now(chooser::for_editor(puzzle)),
        Destination::Statistics(puzzle) => now(StatsScreen::new(puzzle)),
        Destination::Settings => now(SettingsForm::default()),

        Destination::Play(game) => on_board(Playing::new(*game)),
        Destination::Restart(game, terms) => later("Solving", cx, move |_| {
            let playing = Playing::after_new_terms(game.restarted_on(terms));
            built(BoardScreen::new(playing))
        }),
        Destination::Explore(game) => on_board(Playing::exploring(*game)),
        Destination::Pencil(game) => on_board(Pencil::new(*game)),
        Destination::Miss(finished) => on_board(Miss::new(*finished, cx)),
        Destination::Result(finished) => {
            // The solution is no help to someone who has just found it alone.
            if finished.scored.stars() < Stars::THREE {
                cx.save([finished.scored.on_board(BoardEvent::Helped, cx.today)]);
            }
            on_board(GameResult::new(*finished, cx))
        }
        Destination::Cards(next) => now(CardScreen::new(next)),

        Destination::Languages(step) => {
            with_problem(step, |problem| now(LanguageScreen::new(step, problem)))
        }
        Destination::Program { step, file } => {
            with_problem(step, |problem| now(ProgramScreen::new(step, problem, file)))
        }

        Destination::StormResult(storm, earlier_best) => {
            now(StormResultScreen::new(storm, earlier_best))
        }

        Destination::Demo(setup) => {
            cx.note_help(&setup.level);
            later("Solving", cx, move |_| built(DemoScreen::new(setup)))
        }
        Destination::Editor { level, file } => {
            cx.note_help(&level);
            on_board(Editor::new(level, file))
        }
        Destination::Source(source) if source.readings.len() > 1 => {
            now(chooser::which_puzzle(source))
        }
        Destination::Source(source) => open(only_reading(source, cx), cx),
        Destination::File(path) => Opening::Reading(disk::read_levels(path, cx)),
        Destination::Pasted(text) => Opening::Reading(disk::read_pasted(text, cx)),
    }
}

fn for_mode(upcoming: Upcoming, cx: &mut Context) -> Opening {
    match upcoming {
        Upcoming::Game(deal) => start(deal, cx),
        Upcoming::Resume(unfinished) => Opening::Reading(disk::read_saved_game(unfinished, cx)),
        Upcoming::Choices {
            choices,
            puzzle,
            tab,
        } => now(chooser::for_mode(choices, puzzle, tab)),
        Upcoming::Levels(puzzle) => Opening::Reading(disk::read_own_files(puzzle, cx)),
        Upcoming::Calendar(puzzle) => now(DailyScreen::new(puzzle, cx)),
        Upcoming::NewBoard(puzzle) => now(NewBoardForm::new(puzzle)),
        Upcoming::Twist(deal) => {
            let unfinished = cx.unfinished.clone();
            later("Generating", cx, move |meter| {
                TwistGame::start(deal, &unfinished, meter).map_or_else(Built::Failed, twist_screen)
            })
        }
        Upcoming::Storm(puzzle) => {
            let seed = cx.random.seed();
            let best = storm::personal_best(puzzle, &cx.progress);
            later("Generating", cx, move |meter| {
                built_or_failed(Storming::new(puzzle, best, seed, meter).map(BoardScreen::new))
            })
        }
        Upcoming::Steps(puzzle) => now(learn::step_list(puzzle)),
        Upcoming::Step(step) => tutorial_step(step, cx),
    }
}

fn now(screen: impl Screen + 'static) -> Opening {
    Opening::Now(Box::new(screen))
}

fn on_board(activity: impl Activity + 'static) -> Opening {
    now(BoardScreen::new(activity))
}

/// `label` says what the player waits for.
fn later(
    label: &'static str,
    cx: &mut Context,
    build: impl FnOnce(&ProgressMeter) -> Built + Send + 'static,
) -> Opening {
    Opening::Building(cx.wait_for(label, build))
}

fn built(screen: impl Screen + 'static) -> Built {
    Built::Screen(Box::new(screen))
}

fn built_or_failed(screen: Result<impl Screen + 'static, String>) -> Built {
    screen.map_or_else(Built::Failed, built)
}

fn start(deal: Deal, cx: &mut Context) -> Opening {
    let label = match deal.board {
        DealtBoard::Ready(_) => "Solving",
        DealtBoard::ToGenerate(..) => "Generating",
    };
    let today = cx.today;
    let unfinished = if deal.starts_afresh {
        Vec::new()
    } else {
        cx.unfinished.clone()
    };
    later(label, cx, move |meter| {
        match ScoredGame::start(deal, meter) {
            Ok(scored) => first_screen(scored.or_left_among(&unfinished), today),
            Err(message) => Built::Failed(message),
        }
    })
}

fn tutorial_step(step: TutorialStep, cx: &mut Context) -> Opening {
    let file = cx.progress.record(step.kind).tutorial.file.clone();
    match (step.text().task, file) {
        (StepTask::Play, _) => start(tutorial::deal(step), cx),
        (StepTask::Idea, _) => on_board(TryingIdeas::new(step)),
        (StepTask::Table | StepTask::Run, _) => on_board(ByHand::new(step, cx)),
        (StepTask::Build, _) => now(BuildScreen::new(step, cx)),
        (StepTask::Read, _) => {
            with_problem(step, |problem| now(StatementScreen::new(step, problem)))
        }
        (StepTask::Write, Some(file)) => open(Destination::Program { step, file }, cx),
        (StepTask::Write, None) => open(Destination::Languages(step), cx),
        (StepTask::Compare, file) => with_problem(step, |problem| {
            now(CompareScreen::new(step, problem, file, cx))
        }),
    }
}

fn with_problem(step: TutorialStep, open: impl FnOnce(&'static Problem) -> Opening) -> Opening {
    match Problem::of(step.kind) {
        Some(problem) => open(problem),
        None => now(learn::step_list(step.kind)),
    }
}

fn first_screen(mut scored: ScoredGame, today: Date) -> Built {
    let saves = scored.opened(today);
    let twist_ahead = scored.rules.twist_ahead.clone();
    let screen = if scored.awaits_call() {
        BoardScreen::new(Calling::new(scored))
    } else {
        BoardScreen::new(Playing::new(scored))
    };
    Built::Board {
        screen: Box::new(screen),
        saves,
        twist_ahead,
    }
}

fn twist_screen(game: TwistGame) -> Built {
    Built::Board {
        saves: Vec::from_iter(game.opened()),
        twist_ahead: game.rules.twist_ahead.clone(),
        screen: Box::new(BoardScreen::new(Twisting::new(game))),
    }
}

/// Where a source leads once its puzzle is settled. The reader's notes are told.
fn only_reading(mut source: OpenedSource, cx: &mut Context) -> Destination {
    let reading = source.readings.remove(0);
    if !reading.notes.is_empty() {
        cx.warn(&format!("Note: {}.", reading.notes.join("; ")));
    }
    let level = reading.levels[source.case].clone();
    match source.purpose {
        Purpose::Play => {
            let upcoming = modes::deal_from_source(source.origin, reading.levels, source.case);
            upcoming.afresh().into()
        }
        Purpose::PlayFirstUnsolved => {
            let case = first_unsolved(&source.origin, &reading.levels, cx);
            let upcoming = modes::deal_from_source(source.origin, reading.levels, case);
            upcoming.afresh().into()
        }
        Purpose::GoOn => {
            let case = first_unsolved(&source.origin, &reading.levels, cx);
            modes::deal_from_source(source.origin, reading.levels, case).into()
        }
        Purpose::Demo(names) => {
            let methods = names
                .iter()
                .filter_map(|name| level.kind.method(name))
                .collect();
            Destination::Demo(DemoSetup::new(level, methods))
        }
        // Saving one level over a file of several would lose the others.
        Purpose::Edit(file) => Destination::Editor {
            level,
            file: file.filter(|_| reading.levels.len() == 1),
        },
    }
}

/// Where a set opens. The player is told why, if that is not plain.
fn first_unsolved(origin: &Origin, levels: &[Level], cx: &mut Context) -> usize {
    if origin.file().is_none() || levels.len() == 1 {
        return 0;
    }
    let case = cx.progress.own.first_unsolved(levels);
    match case {
        Some(0) => {}
        Some(case) => cx.warn(&format!(
            "Level {} is the first that you have not solved.",
            case + 1
        )),
        None => cx.warn("You have solved every level here, so this is the first again."),
    }
    case.unwrap_or(0)
}
