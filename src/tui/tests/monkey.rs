use std::collections::HashSet;

use super::*;
use crate::puzzles::ALL;

/// Saving is left out, since a random file name could land anywhere.
fn random_input(dice: &mut Dice, area: Rect) -> Input {
    let dir = dice.pick(Dir::ALL);
    match dice.below(100) {
        0..35 => Input::Key(if dice.percent(10) {
            Key::Shift(dir)
        } else {
            dir.into()
        }),
        35..55 => Input::Key(dice.pick(&NAMED_KEYS)),
        55..82 => Input::Key(char::from(dice.pick(b"abcefgimnoprtuvxyz?+-.0129")).into()),
        82..84 => Input::Paste(
            dice.pick(&[
                "0 1\n1 0",
                "-9",
                "A",
                "....",
                "[[1000000000],[-1000000000]]",
                "迷\u{1b}[",
                "",
            ])
            .into(),
        ),
        84..87 => Input::Tick,
        _ => Input::Mouse {
            gesture: dice.pick(&[
                Gesture::Press,
                Gesture::Press,
                Gesture::Drag,
                Gesture::Wheel(dir),
            ]),
            x: dice.below(usize::from(area.width) + 2) as u16,
            y: dice.below(usize::from(area.height) + 2) as u16,
        },
    }
}

#[test]
fn thousands_of_random_inputs_at_random_sizes_never_panic() {
    let (mut headings, folder) = (HashSet::new(), tempfile::tempdir().unwrap());
    for seed in 0..120 {
        let (mut dice, kind) = (Dice::new(seed), ALL[seed as usize % ALL.len()]);
        let wide = format!("{}\n", "0 -7 12 ".repeat(20)).repeat(30);
        let mut player = Player::new(match seed / 3 % 8 {
            0 => Launch::Lesson(kind, Vec::new()),
            1 => opening(Purpose::Edit(None), &format!("{kind}/08")),
            2 => opening(Purpose::Play, &format!("{kind}/02")),
            3 => opening(
                dice.pick(&[
                    &Purpose::Play,
                    &Purpose::Edit(None),
                    &Purpose::Demo(Vec::new()),
                ])
                .clone(),
                &wide,
            ),
            _ => Launch::Menu,
        });
        player.app.cx.levels_folder = folder.path().into();
        for _ in 0..250 {
            if dice.percent(3) {
                let (width, height) =
                    dice.pick(&[(0, 0), (60, 20), (70, 20), (90, 30), (90, 30), (170, 50)]);
                player.resize(
                    width / 2 + dice.below(usize::from(width)) as u16,
                    height / 2 + dice.below(usize::from(height)) as u16,
                );
            }
            player.now += Duration::from_millis(dice.below(300) as u64);
            let input = random_input(&mut dice, player.buffer.area);
            let is_saving = matches!(
                player.app.cx.modal,
                Some(crate::tui::modal::Modal::Prompt {
                    label: "Save as",
                    ..
                })
            );
            let text = player
                .send(if is_saving {
                    Input::Key(Key::Esc)
                } else {
                    input
                })
                .text();
            assert!(!text.contains(|c: char| c.is_control() && c != '\n'));
            headings.extend(text.split_whitespace().nth(2).map(String::from));
        }
        player
            .resize(500, 160)
            .resize(0, 0)
            .resize(80, 24)
            .sees("magrid");
    }
    for screen in [
        "Levels",
        "New",
        "Daily",
        "Practice",
        "Call",
        "Demos",
        "Editor",
        "Statistics",
        "Settings",
        "Which",
        "Maze",
        "Harry",
        "Duel",
    ] {
        assert!(headings.contains(screen), "never reached {screen}");
    }
}
