//! The model solution beside the learner's own, and where the problem can be submitted.

use std::{path::PathBuf, time::Duration};

use ratatui::layout::{Constraint::Fill, Layout, Margin, Rect};

use super::{common, languages::FIRST_LANGUAGE};
use crate::{
    grid::Dir,
    judge::{self, Language, Problem, Source, Style},
    modes::tutorial,
    render::Tone,
    store::tutorial::TutorialStep,
    tui::{
        context::{Context, Task, disk},
        input::{Command, Gesture, Offer, Target},
        screens::Screen,
        widgets::{Column, Page, Pen, short, wrapped_index},
    },
};

/// From this width on, both programs fit side by side.
const WIDTH_FOR_BOTH: u16 = 156;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Model,
    Own,
    Submit,
}

/// Pages to read, which Enter goes through.
pub struct CompareScreen {
    step: TutorialStep,
    problem: &'static Problem,
    reading: Task<Result<Source, judge::SourceError>>,
    own: Option<Source>,
    tab: usize,
    /// The first line in view. Drawing holds it to the lines that there are.
    first_line: usize,
}

impl Tab {
    fn name(self) -> &'static str {
        match self {
            Self::Model => "Model solution",
            Self::Own => "Your program",
            Self::Submit => "Where to submit",
        }
    }
}

impl CompareScreen {
    pub fn new(
        step: TutorialStep,
        problem: &'static Problem,
        file: Option<PathBuf>,
        cx: &mut Context,
    ) -> Self {
        let reading = file.map(|file| disk::read_program(file, cx));
        Self {
            step,
            problem,
            reading: reading.unwrap_or_default(),
            own: None,
            tab: 0,
            first_line: 0,
        }
    }

    fn tabs(&self) -> &'static [Tab] {
        match self.own {
            Some(_) => &[Tab::Model, Tab::Own, Tab::Submit],
            None => &[Tab::Model, Tab::Submit],
        }
    }

    fn tab(&self) -> Tab {
        self.tabs()[self.tab]
    }

    fn turn_to(&mut self, tab: usize) {
        self.tab = tab;
        self.first_line = 0;
    }

    /// The learner's language, if there is a model in it.
    fn language(&self) -> &'static Language {
        let own = self
            .own
            .as_ref()
            .map(|source| source.language.name.as_str());
        let solved = self.problem.solved_languages();
        let mut languages = Vec::from_iter(Language::all());
        languages.sort_by_key(|it| {
            let is_solved = solved.iter().any(|other| other.name == it.name);
            (
                !is_solved,
                Some(it.name.as_str()) != own,
                it.name != FIRST_LANGUAGE,
            )
        });
        languages[0]
    }

    fn code(&self, tab: Tab) -> String {
        let own = self.own.as_ref().filter(|_| tab == Tab::Own);
        let model = || self.problem.solution(self.language(), Style::Function);
        let code = own.map(|source| source.text.clone()).or_else(model);
        code.unwrap_or_default()
    }

    fn draw_code(&mut self, page: &mut Page, area: Rect) {
        let shows_both = self.own.is_some() && area.width >= WIDTH_FOR_BOTH;
        let codes = if shows_both {
            vec![self.code(Tab::Model), self.code(Tab::Own)]
        } else {
            vec![self.code(self.tab())]
        };
        let lines = codes.iter().map(|code| code.lines().count()).max();
        let most = lines.unwrap_or(0).saturating_sub(area.height.into());
        self.first_line = self.first_line.min(most);
        let parts = Layout::horizontal(vec![Fill(1); codes.len()])
            .spacing(1)
            .split(area);
        for (code, &part) in codes.iter().zip(parts.iter()) {
            let code = common::code(page, code).scroll((short(self.first_line), 0));
            page.render(code, part);
        }
        if self.first_line < most
            && let Some(last_row) = area.rows().next_back()
        {
            page.write_right(last_row, " ▼ more ", Pen::lit());
        }
    }

    fn draw_judges(&self, column: &mut Column) {
        let kind = self.step.kind;
        let language = &self.language().name;
        column.line("These judges have the problem:", Pen::bold(Tone::Accent));
        for judge in &self.problem.submit_at {
            column.say(&format!("  {judge}"), Tone::Text);
        }
        let commands = [
            (
                "Where a whole program is wanted, put your function into this one:",
                format!("magrid problem {kind} --starter {language} --style contest"),
            ),
            (
                "This judges any file, as the tutorial did:",
                format!("magrid stress {kind} FILE"),
            ),
            (
                "This prints the model solution:",
                format!("magrid problem {kind} --solution {language}"),
            ),
        ];
        for (purpose, command) in commands {
            column.aside(purpose, Tone::Dim);
            column.say(&format!("  {command}"), Tone::Gold);
        }
    }
}

impl Screen for CompareScreen {
    fn title(&self) -> String {
        common::title(self.step)
    }

    fn corner(&self, _: &Context) -> String {
        self.step.place()
    }

    fn offers(&self) -> Vec<Offer> {
        let mut offers = vec![Offer::left_right("switch").in_footer()];
        if self.tab() == Tab::Submit {
            offers.push(Offer::new(Command::Accept, "finish").in_footer());
        } else {
            offers.push(Offer::up_down("scroll").in_footer());
            offers.push(Offer::new(Command::Accept, "go on").in_footer());
        }
        offers.extend(common::skip_offers());
        offers
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Move(dir @ (Dir::Left | Dir::Right)) => {
                self.turn_to(wrapped_index(self.tab, dir.sign(), self.tabs().len()));
            }
            Command::Move(dir) => {
                let line = self.first_line.saturating_add_signed(dir.sign());
                self.first_line = line;
            }
            Command::Accept if self.tab() != Tab::Submit => self.turn_to(self.tab + 1),
            Command::Accept => {
                cx.save([tutorial::done(self.step)]);
                common::go_on(self.step, cx);
            }
            _ if common::is_skip(command) => common::go_on(self.step, cx),
            _ => {}
        }
    }

    fn about(&self) -> &str {
        self.step.kind.profile().rules
    }

    fn draw(&mut self, page: &mut Page, area: Rect, _: &Context) {
        let mut column = Column::new(page, area.inner(Margin::new(2, 0)));
        column.gap();
        let names: Vec<_> = self.tabs().iter().map(|tab| tab.name()).collect();
        column.tabs(&names, self.tab);
        column.gap();
        match self.tab() {
            Tab::Submit => self.draw_judges(&mut column),
            Tab::Model | Tab::Own => self.draw_code(column.page, column.area),
        }
    }

    fn point(&mut self, gesture: Gesture, target: Target, cx: &mut Context) {
        match (gesture, target) {
            (Gesture::Press, Target::Tab(tab)) => self.turn_to(tab),
            (Gesture::Wheel(dir), _) => self.run(Command::Move(dir), cx),
            _ => {}
        }
    }

    fn tick(&mut self, _: &mut Context) -> Option<Duration> {
        self.own = self.reading.take()?.ok();
        None
    }
}
