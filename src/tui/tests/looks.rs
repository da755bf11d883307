use ratatui::style::{Color, Modifier};

use super::*;
use crate::{
    store::{ThemeName, campaign},
    tui::theme,
};

#[test]
fn the_menu_at_two_sizes() {
    let mut player = Player::new(Launch::Menu);
    insta::assert_snapshot!("menu", player.text());
    player
        .resize(160, 45)
        .sees("▀█")
        .resize(56, 16)
        .sees("Settings")
        .resize(20, 5)
        .sees("too small");
}

#[test]
fn every_campaign_level_fits_80x24_from_start_to_result() {
    for stage in campaign::LEVELS.iter() {
        let mut player = Player::playing(&stage.id);
        let tip = stage.tip.iter().flat_map(|tip| tip.split(' ').next_back());
        tip.fold(player.misses("At (1,1) of").misses("…"), Player::sees);
        player
            .play_by_tips()
            .wait(2)
            .sees(&stage.level.lesson)
            .misses("…");
    }
}

#[test]
fn black_and_white_stay_black_and_white() {
    let themes = [
        ThemeName::Auto,
        ThemeName::Dark,
        ThemeName::Light,
        ThemeName::ColourBlind,
        ThemeName::Monochrome,
        ThemeName::Ascii,
    ];
    for (name, colours) in themes.into_iter().flat_map(|name| {
        [Colours::Full, Colours::Sixteen, Colours::None].map(|colours| (name, colours))
    }) {
        for is_light in [false, true] {
            let mut player = Player::with(
                opening(
                    Purpose::Play,
                    "puzzle = 'maze'\ngrid = [[0,0,0],[1,1,0],[1,1,0],[1,1,0]]",
                ),
                Abilities {
                    colours,
                    is_light,
                    unicode: true,
                },
            );
            player.app.cx.settings.theme = name;
            let (_, y) = player.wait(0).find("3 ");
            let (x, _) = player.find(if name == ThemeName::Ascii {
                "-3-"
            } else {
                "─3─"
            });
            let looks_light = |x| match &player.buffer[(x, y)] {
                cell if cell.bg == Color::Reset => {
                    is_light != cell.modifier.contains(Modifier::REVERSED)
                }
                cell => theme::is_light(cell.bg),
            };
            assert_eq!(
                [looks_light(x), looks_light(x - 10)],
                [true, false],
                "{name:?} {colours:?} {is_light}"
            );
        }
    }
}

#[test]
fn colours_stay_within_what_the_terminal_has() {
    let allows = |colours, colour| match colour {
        Color::Rgb(..) => colours == Colours::Full,
        Color::Indexed(_) => colours == Colours::Indexed,
        named => named == Color::Reset || colours == Colours::Sixteen,
    };
    for colours in [
        Colours::Full,
        Colours::Indexed,
        Colours::Sixteen,
        Colours::None,
    ] {
        let mut player = Player::with(
            opening(Purpose::Play, "harry/06"),
            Abilities {
                colours,
                ..FULL_COLOUR
            },
        );
        player.resize(160, 45).press("→→↓↓").wait(2);
        assert!(
            player
                .buffer
                .content
                .iter()
                .all(|cell| allows(colours, cell.fg) && allows(colours, cell.bg)),
            "{colours:?}"
        );
    }
}

#[test]
fn the_terminals_answer_picks_the_light_theme() {
    let mut player = Player::new(Launch::Menu);
    assert!(!theme::is_light(player.buffer[(0, 1)].bg));
    assert!(theme::is_light(
        player
            .send(Input::Abilities(Abilities {
                is_light: true,
                ..FULL_COLOUR
            }))
            .buffer[(0, 1)]
            .bg
    ));
}

#[test]
fn every_symbol_has_an_ascii_stand_in() {
    for (id, keys) in [
        ("maze/12", "↓→→↑←↓↓o"),
        ("harry/14", "↓↓↓↓→→→→→"),
        ("duel/08", "↓"),
        ("maze/06", "m→→→→"),
    ] {
        let mut player = Player::with(
            opening(Purpose::Play, id),
            Abilities {
                unicode: false,
                ..FULL_COLOUR
            },
        );
        let text = player
            .press(keys)
            .wait(1)
            .wait(2)
            .text()
            .replace("? help", "")
            .replace("? gives", "");
        assert!(text.is_ascii() && !text.contains('?'), "{text}");
    }
}

#[test]
fn wide_numbers_and_wide_letters_keep_the_layout() {
    let title = "迷宫".repeat(40);
    let mut player = Player::playing(&format!(
        "puzzle = 'harry'\ntitle = '{title}'\ngrid = [[0, -1000000000], [1000000000, -999999999]]"
    ));
    player
        .sees("-1000000000")
        .sees("+1000000000")
        .press("→↓")
        .wait(2)
        .sees("Yours 2000000000 Best 1")
        .sees("… ★☆☆");
}
