//! Writing the program: the judge's verdict on the learner's file, each time that it is saved.

use std::{path::PathBuf, time::Duration};

use ratatui::layout::Rect;

use super::{
    common, program_report,
    watch::{Judged, Outcome, READ_EVERY, Watch},
};
use crate::{
    engine::puzzle::{Kind, Level},
    format::printable,
    judge::{Language, Problem, Style, Verdict},
    modes::tutorial,
    render::Tone,
    store::tutorial::TutorialStep,
    tui::{
        context::{Context, Destination, Effect, Place},
        input::{Command, Offer},
        screens::Screen,
        widgets::{Column, Page, Pen},
    },
};

const GAUGE_WIDTH: u16 = 40;
/// The statement is in view too if it leaves this many rows.
const VERDICT_HEIGHT: u16 = 20;

/// The file's name, what the judge is doing, and its last verdict.
pub struct ProgramScreen {
    step: TutorialStep,
    statement: String,
    /// The starter in every language.
    starters: Vec<String>,
    watch: Watch,
    outcome: Option<Outcome>,
    /// Whether the method's pseudocode stands in place of the verdict.
    shows_tip: bool,
    /// The puzzle to offer once the program has passed.
    next_exercise: Option<Kind>,
}

impl ProgramScreen {
    pub fn new(step: TutorialStep, problem: &Problem, file: PathBuf) -> Self {
        let languages = Language::all().iter();
        let starters = languages.map(|it| problem.starter(it, Style::Function));
        Self {
            step,
            statement: problem.function_statement(),
            starters: starters.collect(),
            watch: Watch::new(step.kind, file),
            outcome: None,
            shows_tip: false,
            next_exercise: None,
        }
    }

    /// The verdict on the file as it is now.
    fn judged(&self) -> Option<&Judged> {
        let judged = self.outcome.as_ref()?.as_ref().ok();
        judged.filter(|_| self.watch.judge().is_none())
    }

    fn has_passed(&self) -> bool {
        let verdict = self.judged().map(|judged| &judged.judgement.verdict);
        matches!(verdict, Some(Verdict::Passed { .. }))
    }

    fn offered_exercise(&self) -> Option<Kind> {
        self.next_exercise.filter(|_| self.has_passed())
    }

    fn counterexample(&self) -> Option<Level> {
        let solved = self.judged()?.counterexample.as_ref()?;
        Some(solved.level.clone())
    }

    fn draw_instructions(&self, sheet: &mut Column) {
        let file = printable(&self.watch.file.to_string_lossy());
        sheet.say(&format!("Your file is {file}"), Pen::bold(Tone::Text));
        if self.starters.iter().any(|it| self.watch.holds(it)) {
            let text = format!(
                "Press {} or open it in another window, and write the function.",
                Command::Edit
            );
            sheet.say(&text, Tone::Accent);
        } else {
            sheet.line("It is judged each time you save it.", Tone::Dim);
        }
        sheet.gap();
    }

    fn draw_offer(&self, sheet: &mut Column) {
        let Some(sequel) = self.offered_exercise() else {
            return;
        };
        let title = sequel.profile().title;
        sheet.gap();
        sheet.centred_line(&format!("Next exercise: {title}"), Pen::bold(Tone::Accent));
        let key = Command::NextLevel;
        let text =
            format!("One rule changes, and your method is no longer enough. {key} starts it.");
        sheet.centred_text(&text, Tone::Text);
    }

    fn draw_tip(&self, sheet: &mut Column) {
        let method = self.step.kind.default_method();
        sheet.line("One way to do it:", Pen::bold(Tone::Gold));
        sheet.gap();
        common::draw_short_code(sheet.page, sheet.area, &method.pseudocode.join("\n"));
    }
}

impl Screen for ProgramScreen {
    fn title(&self) -> String {
        common::title(self.step)
    }

    fn corner(&self, _: &Context) -> String {
        self.step.place()
    }

    fn offers(&self) -> Vec<Offer> {
        let mut offers = Vec::new();
        if self.has_passed() {
            offers.push(
                Offer::new(Command::Accept, "see a model solution").in_footer_as("model solution"),
            );
            offers.extend(self.offered_exercise().map(|sequel| {
                let title = sequel.profile().title;
                Offer::new(Command::NextLevel, format!("go on to {title}")).in_footer_as(title)
            }));
        } else if self.counterexample().is_some() {
            offers.push(Offer::new(Command::Accept, "play this board").in_footer_as("play it"));
            offers.push(Offer::hidden([Command::PlayBoard]));
        } else {
            offers.push(Offer::command_list(Command::ListCommands));
        }
        offers.push(Offer::new(Command::Edit, "open the file in your editor").in_footer_as("edit"));
        let tip = if self.shows_tip { "verdict" } else { "method" };
        offers.push(Offer::new(Command::Tip, format!("show the {tip}")).in_footer_as(tip));
        offers.push(
            Offer::new(Command::Restart, "another language or file").in_footer_as("new file"),
        );
        offers.extend(common::skip_offers());

        offers
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        if command == Command::NextLevel
            && let Some(sequel) = self.offered_exercise()
            && let Some(next) = tutorial::where_left_off(sequel, &cx.progress)
        {
            return cx.follow(next, Place::Instead);
        }
        match (command, self.counterexample()) {
            (Command::Tip, _) => self.shows_tip = !self.shows_tip,
            (Command::Edit, _) => {
                self.shows_tip = false;
                cx.effects.push(Effect::EditFile(self.watch.file.clone()));
            }
            (Command::Restart, _) => cx.replace(Destination::Languages(self.step)),
            (Command::Accept | Command::PlayBoard, Some(level)) => {
                cx.open(tutorial::deal_counterexample(level));
            }
            (Command::Accept, None) => common::go_on(self.step, cx),
            _ if common::is_skip(command) => common::go_on(self.step, cx),
            _ => {}
        }
    }

    fn about(&self) -> &str {
        &self.statement
    }

    fn caption(&self, _: &Context) -> String {
        format!("{} shows the problem's statement.", Command::Help)
    }

    fn draw(&mut self, page: &mut Page, area: Rect, _: &Context) {
        let mut sheet = common::sheet(page, area);
        self.draw_instructions(&mut sheet);
        if sheet.area.height >= sheet.height_of(&self.statement) + VERDICT_HEIGHT {
            sheet.say(&self.statement, Tone::Dim);
            sheet.gap();
        }
        match (self.watch.judge(), &self.outcome) {
            _ if self.shows_tip => self.draw_tip(&mut sheet),
            (Some(judge), _) => {
                let share = judge.percent() as f64 / 100.0;
                let area = sheet.take_narrow(1, GAUGE_WIDTH);
                sheet.page.gauge(area, "Judging…", share, Tone::Accent);
                sheet.line(&format!("Trying {}", judge.stage()), Tone::Dim);
            }
            (None, Some(Ok(judged))) => {
                program_report::draw(&mut sheet, self.step.kind, judged);
                self.draw_offer(&mut sheet);
            }
            (None, Some(Err(trouble))) => {
                sheet.say(trouble, Tone::Bad);
                let advice = format!("{} chooses another language or file.", Command::Restart);
                sheet.aside(&advice, Tone::Text);
            }
            (None, None) => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        if let Some(outcome) = self.watch.update(cx) {
            self.shows_tip &= outcome.is_err();
            self.outcome = Some(outcome);
            if self.has_passed() {
                cx.save([tutorial::done(self.step)]);
                self.next_exercise = tutorial::next_exercise(self.step.kind, &cx.progress);
            }
        }
        Some(READ_EVERY)
    }
}
