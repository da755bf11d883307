//! Drawing the judge's verdict on a learner's program.

use ratatui::widgets::{Paragraph, Wrap};

use super::{
    common::{self, aligned, draw_answer},
    watch::Judged,
};
use crate::{
    engine::{
        play::Stars,
        puzzle::{Kind, SolvedLevel},
        scene::Scene,
    },
    format::{printable, words::grouped, write},
    judge::{Counterexample, Fault, Verdict, explain},
    render::Tone,
    tui::widgets::{Column, Page, Pen, draw_stars, short},
};

/// A larger counterexample would teach nothing at a glance.
const MOST_DRAWN_CELLS: usize = 100;
const MOST_ARGUMENT_ROWS: u16 = 3;
const MOST_LOG_ROWS: u16 = 8;

pub fn draw(sheet: &mut Column, kind: Kind, judged: &Judged) {
    let judgement = &judged.judgement;
    let name = judgement.verdict.name();
    match &judgement.verdict {
        Verdict::Passed { boards, notes, .. } => {
            sheet.gap();
            draw_stars(sheet, Stars::THREE, 1.0);
            sheet.centred_line(&format!("✦ {name} ✦"), Pen::bold(Tone::Gold));
            let boards = grouped(*boards as u64);
            let text = format!("Right on all {boards} boards, and fast enough.");
            sheet.centred_line(&text, Tone::Text);
            for note in notes {
                sheet.aside(&explain::note(kind, note), Tone::Dim);
            }
        }
        Verdict::DoesNotCompile(messages) | Verdict::NoFunction(messages) => {
            sheet.line(&format!("✗ {name}"), Pen::bold(Tone::Bad));
            sheet.gap();
            // The first error is the one to mend.
            let messages = folded(sheet.page, messages);
            let area = sheet.take(short(messages.line_count(sheet.area.width)));
            sheet.page.render(messages, area);
        }
        Verdict::Failed(found) => {
            sheet.line(&format!("✗ {name}"), Pen::bold(Tone::Bad));
            draw_failure(sheet, kind, judged, found);
        }
    }
}

fn draw_failure(sheet: &mut Column, kind: Kind, judged: &Judged, found: &Counterexample) {
    // The end of the log says where the program was.
    let log = folded(sheet.page, &found.failing.log);
    let all_rows = if found.failing.log.trim().is_empty() {
        0
    } else {
        short(log.line_count(sheet.area.width))
    };
    let rows = all_rows.min(MOST_LOG_ROWS).min(sheet.area.height / 2);
    let mut area = sheet.take_all_but(rows + u16::from(rows > 0));
    sheet.line("Its prints and errors:", Tone::Dim);
    sheet
        .page
        .render(log.scroll((all_rows - rows, 0)), sheet.area);

    let solved = judged.counterexample.as_ref();
    let small = solved.filter(|solved| solved.board().size().cells() <= MOST_DRAWN_CELLS);
    if let Some(solved) = small {
        let scene = Scene::new(&solved.level).with_best(solved.solution());
        area = common::draw_with_panel(sheet.page, area, &scene);
    }

    let mut column = Column::new(sheet.page, area);
    if let Some(solved) = small {
        let argument = write::brackets(solved.board(), kind.profile().alphabet);
        if column.height_of(&argument) <= MOST_ARGUMENT_ROWS {
            column.say(&format!("On {}", argument.trim_end()), Tone::Text);
            column.gap();
        }
    }
    if let (Fault::WrongAnswer { given, .. }, Some(solved)) = (&found.failing.fault, solved) {
        draw_answers(&mut column, solved, given);
        column.gap();
    }
    for sentence in explain::fault(kind, judged.judgement.style, found) {
        column.say(&sentence, Tone::Text);
    }
    if let Some(method) = found.matches {
        let text = format!(
            "Your answers are those of {}, a tempting idea. Demos shows why it fails.",
            method.name
        );
        column.say(&text, Tone::Gold);
    }
}

fn draw_answers(column: &mut Column, solved: &SolvedLevel, given: &str) {
    let expected = solved.answer();
    let words = given
        .split(' ')
        .map(|word| format!("{:5}", printable(word)));
    let given = match given {
        "" => "nothing".into(),
        _ => words.collect::<String>(),
    };
    common::draw_answer_heading(column, expected);
    draw_answer(column, "Your answer", &given, Tone::Bad);
    draw_answer(column, "Right answer", &aligned(expected), Tone::Good);
}

/// A tool's messages, without blank lines, and with long ones folded.
fn folded(page: &Page, messages: &str) -> Paragraph<'static> {
    let lines = messages.lines().map(str::trim_end);
    let lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
    common::code(page, &lines.join("\n")).wrap(Wrap { trim: false })
}
