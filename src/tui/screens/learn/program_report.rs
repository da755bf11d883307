//! Drawing the judge's verdict on a learner's program.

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
    tui::{
        area::short,
        widgets::{Column, Pen, draw_stars, wrap},
    },
};

/// A larger counterexample would teach nothing at a glance.
const MOST_DRAWN_CELLS: usize = 100;
const MOST_ARGUMENT_ROWS: u16 = 3;
const MOST_LOG_ROWS: usize = 8;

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
            let rows = as_rows(messages, sheet.area.width);
            common::draw_short_code(sheet.page, sheet.area, &rows.join("\n"));
        }
        Verdict::Failed(found) => {
            sheet.line(&format!("✗ {name}"), Pen::bold(Tone::Bad));
            draw_failure(sheet, kind, judged, found);
        }
    }
}

fn draw_failure(sheet: &mut Column, kind: Kind, judged: &Judged, found: &Counterexample) {
    let log = as_rows(&found.failing.log, sheet.area.width);
    let room = MOST_LOG_ROWS.min(usize::from(sheet.area.height / 2));
    let log = &log[log.len().saturating_sub(room)..];
    let mut area = sheet.take_all_but(short(log.len()) + u16::from(!log.is_empty()));
    sheet.line("Its prints and errors:", Tone::Dim);
    common::draw_short_code(sheet.page, sheet.area, &log.join("\n"));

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

/// A tool's messages, folded to a width and without blank lines.
fn as_rows(messages: &str, width: u16) -> Vec<String> {
    let lines = messages.lines().map(printable);
    lines
        .flat_map(|line| wrap(line.trim_end(), width))
        .collect()
}
