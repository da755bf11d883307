//! Choosing a language, and getting a starter file in it.

use std::{
    io::{self, ErrorKind},
    path::PathBuf,
    time::Duration,
};

use ratatui::layout::Rect;

use super::common;
use crate::{
    format::printable,
    judge::{Language, Problem, Style},
    render::Tone,
    store::{Event, Save, files, tutorial::TutorialStep},
    tui::{
        context::{
            Context, Destination, Task, Topic,
            disk::{self, typed_path},
        },
        input::{Command, Gesture, Offer, Target},
        screens::Screen,
        widgets::{Page, Pen, short, wrapped_index},
    },
};

/// A beginner is likeliest to have it, and to be able to read it.
pub const FIRST_LANGUAGE: &str = "python";

/// A tab for each language, above its starter.
pub struct LanguageScreen {
    step: TutorialStep,
    problem: &'static Problem,
    statement: String,
    languages: Vec<&'static Language>,
    chosen: usize,
    /// Where the starter is being written.
    file: PathBuf,
    writing: Task<io::Result<()>>,
}

impl LanguageScreen {
    pub fn new(step: TutorialStep, problem: &'static Problem) -> Self {
        let mut languages = Vec::from_iter(Language::all());
        languages.sort_by_key(|language| language.name != FIRST_LANGUAGE);
        Self {
            step,
            statement: problem.function_statement(),
            problem,
            languages,
            chosen: 0,
            file: PathBuf::new(),
            writing: Task::default(),
        }
    }

    fn language(&self) -> &'static Language {
        self.languages[self.chosen]
    }

    fn starter(&self) -> String {
        self.problem.starter(self.language(), Style::Function)
    }

    fn ask_for_file(&self, cx: &mut Context) {
        let name = self.problem.file_name(self.language());
        cx.prompt(Topic::SaveAs, "Name of your file", name);
    }

    fn open_file(&self, cx: &mut Context) {
        let file = self.file.clone();
        cx.save([Save::Event(
            self.step.kind,
            Event::ProgramFile(file.clone()),
        )]);
        let step = self.step;
        cx.replace(Destination::Program { step, file });
    }
}

impl Screen for LanguageScreen {
    fn title(&self) -> String {
        common::title(self.step)
    }

    fn corner(&self, _: &Context) -> String {
        self.step.place()
    }

    fn offers(&self) -> Vec<Offer> {
        let mut offers = vec![
            Offer::left_right("language").in_footer(),
            Offer::new(Command::Accept, "make this file").in_footer(),
        ];
        offers.extend(common::skip_offers());
        offers
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            _ if common::is_skip(command) => common::go_on(self.step, cx),
            Command::Move(dir) => {
                self.chosen = wrapped_index(self.chosen, dir.sign(), self.languages.len());
            }
            Command::Accept => self.ask_for_file(cx),
            _ => {}
        }
    }

    fn answer(&mut self, _: Topic, text: &str, cx: &mut Context) {
        let file = cx.working_folder.join(typed_path(text));
        let extension = file.extension().unwrap_or_default().to_string_lossy();
        let Language {
            title, extensions, ..
        } = self.language();
        if !extensions.contains(&extension.to_lowercase()) {
            let usual = &extensions[0];
            return cx.say(format!("The name of a {title} file ends in .{usual}."));
        }
        self.file = file.clone();
        self.writing = disk::create(file, self.starter(), cx);
    }

    fn about(&self) -> &str {
        &self.statement
    }

    fn draw(&mut self, page: &mut Page, area: Rect, cx: &Context) {
        let mut sheet = common::sheet_with_text(page, area, self.step);
        let titles: Vec<_> = self.languages.iter().map(|it| it.title.as_str()).collect();
        sheet.tabs(&titles, self.chosen);
        sheet.gap();
        let folder = printable(&cx.working_folder.to_string_lossy());
        let place = format!(
            "It goes in {folder}, unless you name another place. A file that is there already is kept as it is."
        );
        sheet.line("You start from this file:", Pen::bold(Tone::Accent));
        let starter = self.starter();
        let room = sheet.area.height.saturating_sub(sheet.height_of(&place));
        let code = sheet.take(room.min(short(starter.lines().count()) + 1));
        common::draw_short_code(sheet.page, code, &starter);
        sheet.say(&place, Tone::Dim);
        sheet.aside(&self.statement, Tone::Text);
    }

    fn point(&mut self, gesture: Gesture, target: Target, _: &mut Context) {
        if let (Gesture::Press, Target::Tab(index)) = (gesture, target) {
            self.chosen = index;
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        let name = || printable(&self.file.to_string_lossy());
        match self.writing.take()? {
            Ok(()) => self.open_file(cx),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                cx.warn("That file was there already, so it is judged as it is.");
                self.open_file(cx);
            }
            Err(error) => cx.warn(&format!(
                "Cannot make {}: {}.",
                name(),
                files::describe(&error)
            )),
        }
        None
    }
}
