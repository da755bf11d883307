//! The one place that builds screens.

use crate::{
    engine::{generate::ProgressMeter, puzzle::Level},
    judge::Problem,
    modes::{self, Deal, DealtBoard, ScoredGame, daily::Daily, storm, tutorial, twist::TwistGame},
    store::{
        Origin,
        tutorial::{Task, TutorialStep},
    },
    tui::{
        context::{
            Context, DemoSetup, Destination, GameInView, JobResult, OpenedSource, Purpose,
            ScreenBuilder,
        },
        screens::{
            Screen,
            call::CallScreen,
            cards::CardScreen,
            choosers,
            daily::DailyScreen,
            demo::DemoScreen,
            demo_list,
            editor::Editor,
            game::{MissScreen, PencilScreen, PlayScreen, ResultScreen},
            learn::{
                self, BuildScreen, ByHandScreen, CompareScreen, IdeaScreen, LanguageScreen,
                ProgramScreen,
            },
            levels,
            new_board::NewBoardForm,
            settings::SettingsForm,
            stats::StatsScreen,
            storm::{StormResultScreen, StormScreen},
            twist::TwistScreen,
        },
    },
};

/// A screen, or the work that will give it.
pub enum Opening {
    Now(Box<dyn Screen>),
    /// `label` says what the player waits for.
    Later {
        label: &'static str,
        build: ScreenBuilder,
    },
}

pub fn open(destination: Destination, cx: &mut Context) -> Opening {
    match destination {
        Destination::Levels { puzzle, own_files } => now(levels::browser(puzzle, own_files, cx)),
        Destination::NewBoard(puzzle) => now(NewBoardForm::new(puzzle)),
        Destination::Daily(puzzle) => {
            let daily = Daily { date: cx.today };
            later("Generating", move |meter| {
                built_or_failed(DailyScreen::new(daily, puzzle, meter))
            })
        }
        Destination::TwistList(puzzle) => now(choosers::twists(puzzle)),
        Destination::StormList => now(choosers::storms()),
        Destination::PracticeList(puzzle) => now(choosers::practice(puzzle)),
        Destination::TutorialList(puzzle) => now(learn::step_list(puzzle)),
        Destination::DemoList => now(demo_list::demos()),
        Destination::EditorList(puzzle) => now(choosers::editor(puzzle)),
        Destination::Statistics(puzzle) => now(StatsScreen::new(puzzle)),
        Destination::Settings => now(SettingsForm::default()),

        Destination::Deal(deal) => start(deal),
        Destination::Resume(unfinished) => later("Solving", move |_| {
            match modes::resume(&unfinished, unfinished.read_set()) {
                Some(scored) => first_screen(scored),
                None => JobResult::DamagedGame,
            }
        }),
        Destination::Play(game) => now(PlayScreen::new(*game)),
        Destination::Restart(mut game, terms) => later("Solving", move |_| {
            game.scored = game.scored.restarted_on(terms);
            built(PlayScreen::after_new_terms(*game))
        }),
        Destination::Explore(game) => now(PlayScreen::exploring(*game)),
        Destination::Pencil(game) => now(PencilScreen::new(*game)),
        Destination::Miss(finished) => now(MissScreen::new(*finished, cx)),
        Destination::Result(finished) => now(ResultScreen::new(*finished, cx)),
        Destination::Cards(next) => now(CardScreen::new(next)),

        Destination::Step(step) => tutorial_step(step, cx),
        Destination::Languages(step) => {
            with_problem(step, |problem| now(LanguageScreen::new(step, problem)))
        }
        Destination::Program { step, file } => with_problem(step, |problem| {
            now(ProgramScreen::new(step, &problem, file))
        }),

        Destination::Twist(deal) => later("Generating", move |meter| {
            built_or_failed(TwistGame::start(deal, meter).map(TwistScreen::new))
        }),
        Destination::Storm(puzzle) => {
            let seed = cx.random.seed();
            let best = storm::personal_best(puzzle, &cx.progress);
            later("Generating", move |meter| {
                built_or_failed(StormScreen::new(puzzle, best, seed, meter))
            })
        }
        Destination::StormResult(storm, earlier_best) => {
            now(StormResultScreen::new(storm, earlier_best))
        }

        Destination::Demo(setup) => later("Solving", move |_| built(DemoScreen::new(setup))),
        Destination::Editor { level, file } => now(Editor::new(level, file)),
        Destination::Source(source) if source.readings.len() > 1 => {
            now(choosers::which_puzzle(source))
        }
        Destination::Source(source) => open(only_reading(source, cx), cx),
    }
}

fn now(screen: impl Screen + 'static) -> Opening {
    Opening::Now(Box::new(screen))
}

fn later(
    label: &'static str,
    build: impl FnOnce(&ProgressMeter) -> JobResult + Send + 'static,
) -> Opening {
    Opening::Later {
        label,
        build: Box::new(build),
    }
}

fn built(screen: impl Screen + 'static) -> JobResult {
    JobResult::Screen(Box::new(screen))
}

fn built_or_failed(screen: Result<impl Screen + 'static, String>) -> JobResult {
    screen.map_or_else(JobResult::Failed, built)
}

fn start(deal: Deal) -> Opening {
    let label = match deal.board {
        DealtBoard::Ready(_) => "Solving",
        DealtBoard::ToGenerate(..) => "Generating",
    };
    later(label, move |meter| match ScoredGame::start(deal, meter) {
        Ok(scored) => first_screen(scored),
        Err(message) => JobResult::Failed(message),
    })
}

fn tutorial_step(step: TutorialStep, cx: &mut Context) -> Opening {
    let file = cx.progress.record(step.kind).tutorial.file.clone();
    match (step.text().task, file) {
        (Task::Play, _) => start(tutorial::deal(step)),
        (Task::Idea, _) => now(IdeaScreen::new(step)),
        (Task::Table | Task::Run, _) => now(ByHandScreen::new(step)),
        (Task::Build, _) => now(BuildScreen::new(step, cx)),
        (Task::Write, Some(file)) => open(Destination::Program { step, file }, cx),
        (Task::Write, None) => open(Destination::Languages(step), cx),
        (Task::Compare, file) => {
            with_problem(step, |problem| now(CompareScreen::new(step, problem, file)))
        }
    }
}

fn with_problem(step: TutorialStep, open: impl FnOnce(Problem) -> Opening) -> Opening {
    match Problem::of(step.kind) {
        Some(problem) => open(problem),
        None => now(learn::step_list(step.kind)),
    }
}

fn first_screen(scored: ScoredGame) -> JobResult {
    let game = GameInView::new(scored);
    if game.scored.awaits_call() {
        built(CallScreen::new(game))
    } else {
        built(PlayScreen::new(game))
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
        Purpose::Play => modes::deal_from_source(source.origin, reading.levels, source.case).into(),
        Purpose::PlayFirstUnsolved => {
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
