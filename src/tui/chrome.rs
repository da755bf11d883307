//! What surrounds every screen: the heading, the message, the footer, and any modal.

use ratatui::layout::{Margin, Rect};

use super::{
    context::Context,
    input::Key,
    keys::Binding,
    modal::{self, Modal},
    page::{Page, Pen, Target, centred, cut_columns, cut_rows, row, short, width},
    screen::Screen,
    widgets::{Column, bar, wrap},
};
use crate::render::Tone;

const LEAST: (u16, u16) = (56, 16);
const KEY_COLUMN: u16 = 12;

pub fn draw(
    page: &mut Page,
    screen: Option<&mut dyn Screen>,
    bindings: &[Binding],
    cx: &mut Context,
) {
    let area = page.area();
    if area.width < LEAST.0 || area.height < LEAST.1 {
        let area = centred(area, area.width, 2);
        page.write_centred(area, "too small", Pen::bold(Tone::Text));
        return page.write_centred(
            row(area, 1),
            &format!("needs {}x{}", LEAST.0, LEAST.1),
            Tone::Dim,
        );
    }
    let (top, rest) = cut_rows(area, 1);
    let (rest, bottom) = cut_rows(rest, rest.height - 1);
    let (text, tone) = match (&cx.message, &screen) {
        (Some(message), _) => (message.text.as_str(), message.tone),
        (None, screen) => (
            screen.as_ref().map_or("", |screen| screen.caption(cx)),
            Tone::Dim,
        ),
    };
    let lines = wrap(text, area.width - 1);
    let (body, below) = cut_rows(rest, rest.height - short(lines.len()).clamp(1, 4));
    let below = cut_columns(below, 1).1;
    if !asking(page, below, cx) {
        (0..)
            .zip(&lines)
            .for_each(|(index, line)| page.write_centred(row(below, index), line, tone));
    }
    let Some(screen) = screen else { return };
    heading(page, top, &screen.heading(cx));
    footer(page, bottom, bindings, cx);

    let aside_width = match cx.modal {
        Some(Modal::Commands { .. }) => 32,
        Some(Modal::Help { .. } | Modal::Trouble(_)) => (area.width * 5 / 8).min(70),
        _ => return screen.draw(page, body, cx),
    };
    let (board, aside) = cut_columns(body, body.width - aside_width);
    screen.draw_board(page, board, cx);
    page.frame(aside, Tone::Faint);
    let inside = aside.inner(Margin::new(2, 1));
    let title = match &mut cx.modal {
        Some(Modal::Help { scroll }) => help(page, inside, screen.about(), bindings, scroll),
        Some(Modal::Commands { selected }) => commands(page, inside, bindings, *selected),
        Some(Modal::Trouble(cause)) => trouble(page, inside, cause),
        _ => "",
    };
    page.write(cut_columns(aside, 2).1, title, Pen::bold(Tone::Accent));
}

/// In ASCII an arrow would look like the key `v`, so arrows are named.
fn spelled(page: &Page, label: &str) -> String {
    let names = [
        ("←↑↓→", "Arrows"),
        ("→↓", "Arrows"),
        ("←→", "Lt/Rt"),
        ("↑↓", "Up/Dn"),
        ("←", "Left"),
        ("↑", "Up"),
        ("↓", "Down"),
        ("→", "Right"),
    ];
    names
        .iter()
        .filter(|_| page.theme.is_ascii)
        .fold(label.into(), |label, (arrows, name)| {
            label.replace(arrows, name)
        })
}

fn heading(page: &mut Page, area: Rect, [left, right]: &[String; 2]) {
    page.fill(area, Tone::Card);
    let area = page.write_right(
        area,
        &format!(" {right} "),
        Pen::from(Tone::Gold).on(Tone::Card),
    );
    let area = page.write(area, " magrid", Pen::bold(Tone::Accent).on(Tone::Card));
    if !left.is_empty() {
        page.write(
            area,
            &format!(" · {left}"),
            Pen::from(Tone::Text).on(Tone::Card),
        );
    }
}

fn footer(page: &mut Page, mut area: Rect, bindings: &[Binding], cx: &Context) {
    let is_unseen = |modal: &&Modal| matches!(modal, Modal::Busy { since, .. } if cx.now < *since + Modal::BLINK);
    let entries: Vec<(Key, &str, &str)> = match cx.modal.as_ref().filter(|modal| !is_unseen(modal))
    {
        Some(modal) => modal.footer().into(),
        None => bindings
            .iter()
            .filter_map(|key| Some((key.key, &*key.label, key.brief.as_deref()?)))
            .collect(),
    };
    let mut entries: Vec<_> = entries
        .into_iter()
        .map(|(key, label, what)| (key, spelled(page, label), what))
        .collect();
    // Help and quit come last, and stay however narrow the window is.
    while entries.len() > 2
        && entries
            .iter()
            .map(|(_, label, what)| width(label) + width(what) + 3)
            .sum::<u16>()
            > area.width + 1
    {
        entries.remove(entries.len() - 3);
    }
    page.fill(area, Tone::Card);
    area = cut_columns(area, 1).1;
    for (key, label, what) in entries {
        page.hit(
            cut_columns(area, width(&label) + 1 + width(what)).0,
            Target::Key(key),
        );
        area = page.write(area, &label, Pen::bold(Tone::Accent).on(Tone::Card));
        area = cut_columns(
            page.write(
                area,
                &format!(" {what}"),
                Pen::from(Tone::Dim).on(Tone::Card),
            ),
            2,
        )
        .1;
    }
}

/// Draws a modal that lives in the message row, and tells whether there is one.
fn asking(page: &mut Page, area: Rect, cx: &Context) -> bool {
    match &cx.modal {
        Some(Modal::Prompt { label, text, .. }) => {
            let area = page.write(area, &format!("{label}: "), Pen::bold(Tone::Accent));
            // The end of a long text is the part that is being typed.
            let starts = text.char_indices().rev().map(|(at, _)| at);
            let start = starts
                .take_while(|&at| width(&text[at..]) + 1 < area.width)
                .last()
                .unwrap_or(text.len());
            let area = page.write(area, &text[start..], Tone::Text);
            page.write(area, " ", Pen::from(Tone::Text).on(Tone::Token));
        }
        Some(Modal::Confirm { question, yes, .. }) => {
            let (words, mut area) = cut_columns(area, (width(question) + 2).min(area.width - 10));
            page.write(words, question, Pen::bold(Tone::Gold));
            for (key, answer, is_chosen) in [('y', " yes ", *yes), ('n', " no ", !yes)] {
                page.hit(cut_columns(area, width(answer)).0, Target::Key(key.into()));
                area = page.write(area, answer, Pen::item(Tone::Text, is_chosen));
            }
        }
        Some(Modal::Busy {
            label,
            meter,
            since,
            ..
        }) if cx.now >= *since + Modal::BLINK => {
            let progress = match meter.percent() {
                0 => "·".repeat((cx.now.as_millis() / 300 % 3 + 1) as usize),
                percent => format!("{} {percent}%", bar(percent as f64 / 100.0, 30)),
            };
            page.write(area, &format!("{label} {progress}"), Tone::Accent);
        }
        _ => return false,
    }
    true
}

fn entry(page: &mut Page, area: Rect, label: &str, what: &str) {
    page.write(area, &spelled(page, label), Tone::Accent);
    page.write(cut_columns(area, KEY_COLUMN).1, what, Tone::Text);
}

fn help(
    page: &mut Page,
    area: Rect,
    about: &str,
    bindings: &[Binding],
    scroll: &mut usize,
) -> &'static str {
    let mut prose = wrap(about.trim_end(), area.width);
    prose.extend((!prose.is_empty()).then(String::new));
    let keys = bindings
        .iter()
        .filter(|binding| !binding.label.is_empty())
        .map(|binding| (&*binding.label, &*binding.what));
    let keys: Vec<_> = keys
        .chain([
            ("hjkl wasd", "the same as the arrows"),
            ("paste", "open a board or a share code"),
        ])
        .collect();
    let hidden = (prose.len() + keys.len()).saturating_sub(area.height.into());
    *scroll = hidden.min(*scroll);
    for (index, line) in (0..area.height).zip(*scroll..) {
        match (prose.get(line), keys.get(line.wrapping_sub(prose.len()))) {
            (Some(text), _) => drop(page.write(row(area, index), text, Tone::Text)),
            (None, Some((label, what))) => entry(page, row(area, index), label, what),
            (None, None) => {}
        }
    }
    if *scroll < hidden {
        page.write_right(
            Rect {
                y: area.bottom(),
                ..area
            },
            " ↓ more ",
            Tone::Accent,
        );
    }
    " Help "
}

fn commands(page: &mut Page, area: Rect, bindings: &[Binding], selected: usize) -> &'static str {
    let first = (selected + 1).saturating_sub(area.height.into());
    for (line, (index, binding)) in
        (0..area.height).zip(modal::commands(bindings).enumerate().skip(first))
    {
        let key = spelled(page, &binding.label);
        page.item(
            row(area, line),
            index,
            &binding.what,
            (&key, Tone::Accent),
            index == selected,
        );
    }
    " Commands "
}

fn trouble(page: &mut Page, area: Rect, cause: &str) -> &'static str {
    let (mut lines, mut column) = (cause.lines(), Column::new(page, area));
    column
        .say(lines.next().unwrap_or_default(), Tone::Bad)
        .gap();
    // An excerpt keeps its caret in line.
    lines.for_each(|line| column.line(line, Tone::Text));
    " That did not work "
}
