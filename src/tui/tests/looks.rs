use ratatui::{
    buffer::Cell,
    style::{Color, Modifier},
};

use super::*;
use crate::{
    engine::puzzle::Level,
    store::{ThemeName, campaign, code},
    tui::{input::command, widgets::theme},
};

const THEMES: [ThemeName; 6] = [
    ThemeName::Auto,
    ThemeName::Dark,
    ThemeName::Light,
    ThemeName::ColourBlind,
    ThemeName::Monochrome,
    ThemeName::Ascii,
];

#[test]
fn the_menu_at_two_sizes() {
    let mut player = Player::new(Launch::Menu);
    insta::assert_snapshot!("menu", player.text());
    player.resize(160, 45).sees("▀█");
    player.resize(56, 16).sees("Settings");
    player.resize(20, 5).sees("too small");
}

#[test]
fn every_campaign_level_fits_80x24_from_start_to_result() {
    for level in campaign::LEVELS
        .iter()
        .filter(|level| level.twist.is_none())
    {
        let mut player = Player::playing(&level.id);
        player.misses("At (1,1) of").misses("…");
        if let Some(tip) = &level.tip {
            let tip = command::with_keys(tip);
            assert!(!tip.contains('{'), "{tip} names no command");
            player.sees(tip.split(' ').next_back().unwrap());
        }
        player.play_by_tips().wait(2);
        for word in level.level.lesson.split(' ') {
            player.sees(word);
        }
        player.misses("…");
    }
}

fn looks_light(cell: &Cell, terminal: TerminalFeatures) -> bool {
    match cell.bg {
        Color::Reset => terminal.is_light != cell.modifier.contains(Modifier::REVERSED),
        colour => theme::is_light(colour),
    }
}

#[test]
fn black_and_white_stay_black_and_white() {
    let maze = "puzzle = 'maze'\ngrid = [[0,0,0],[1,1,0],[1,1,0],[1,1,0]]";
    for name in THEMES {
        for colours in [Colours::Full, Colours::Sixteen, Colours::None] {
            for is_light in [false, true] {
                let terminal = TerminalFeatures {
                    colours,
                    is_light,
                    ..FULL_COLOUR
                };
                let mut player = Player::with(opening(Purpose::Play, maze), terminal);
                player.app.cx.settings.theme = name;
                let (_, third_row) = player.wait(0).find(if name == ThemeName::Ascii {
                    "3|"
                } else {
                    "3│"
                });
                let ruler = if name == ThemeName::Ascii {
                    "-3-"
                } else {
                    "─3─"
                };
                let (third_column, _) = player.find(ruler);

                let white = &player.buffer[(third_column, third_row)];
                let black = &player.buffer[(third_column - 7, third_row)];
                assert!(
                    looks_light(white, terminal),
                    "{name:?} {colours:?} {is_light}"
                );
                assert!(
                    !looks_light(black, terminal),
                    "{name:?} {colours:?} {is_light}"
                );
            }
        }
    }
}

#[test]
fn colours_stay_within_what_the_terminal_has() {
    let allows = |colours, colour| match colour {
        Color::Rgb(..) => colours == Colours::Full,
        Color::Indexed(_) => matches!(colours, Colours::Indexed | Colours::Full),
        named => named == Color::Reset || colours == Colours::Sixteen,
    };
    for colours in [
        Colours::Full,
        Colours::Indexed,
        Colours::Sixteen,
        Colours::None,
    ] {
        let terminal = TerminalFeatures {
            colours,
            ..FULL_COLOUR
        };
        let mut player = Player::with(opening(Purpose::Play, "harry/06"), terminal);
        player.resize(160, 45).press("→→↓↓").wait(2);
        for cell in &player.buffer.content {
            assert!(
                allows(colours, cell.fg) && allows(colours, cell.bg),
                "{colours:?}"
            );
        }
    }
}

#[test]
fn the_dailys_previews_show_their_pieces_without_colour() {
    let terminal = TerminalFeatures {
        colours: Colours::None,
        ..FULL_COLOUR
    };
    Player::with(Launch::Mode(crate::modes::daily::start, None), terminal)
        .sees("- -")
        .sees("+")
        .sees(" B ");
}

#[test]
fn the_terminals_answer_picks_the_light_theme() {
    let mut player = Player::new(Launch::Menu);
    assert!(!theme::is_light(player.buffer[(0, 1)].bg));
    player.send(Input::TerminalFeatures(TerminalFeatures {
        is_light: true,
        ..FULL_COLOUR
    }));
    assert!(theme::is_light(player.buffer[(0, 1)].bg));
}

#[test]
fn every_symbol_has_an_ascii_stand_in() {
    for (id, keys) in [
        ("maze/12", "↓→→↑←↓↓ Solution"),
        ("harry/14", "↓↓↓↓→→→→→"),
        ("duel/08", "↓"),
        ("maze/12", "Pencil → Yes → No → 12"),
        ("harry/03", "→↓→→↓ Solution"),
        ("maze/06", "WatchMethod →→→→"),
    ] {
        let terminal = TerminalFeatures {
            unicode: false,
            ..FULL_COLOUR
        };
        let mut player = Player::with(opening(Purpose::Play, id), terminal);
        let screen = player.press(keys).wait(1).wait(2).text();
        // A symbol without a stand-in would show as a question mark.
        let screen = screen.replace("? help", "").replace("? gives", "");
        assert!(screen.is_ascii() && !screen.contains('?'), "{screen}");
    }
}

#[test]
fn wide_numbers_and_wide_letters_keep_the_layout() {
    let title = "迷宫".repeat(40);
    let mut player = Player::playing(&format!(
        "puzzle = 'harry'\ntitle = '{title}'\ngrid = [[0, -1000000000], [1000000000, -999999999]]"
    ));
    player.sees("-1000000000").sees("+1000000000");
    player
        .press("→↓")
        .wait(2)
        .sees("Yours 2000000000 Best 1")
        .sees("… ★☆☆");
}

#[test]
fn the_token_does_not_hide_the_strategys_move() {
    let mut player = Player::playing("duel/19");
    let screen = player.press("Solution").wait(9).text();
    assert!(screen.contains("▶●") || screen.contains("▼●"), "{screen}");
}

#[test]
fn a_mistakes_cross_has_no_toll_beside_it() {
    let mut player = Player::playing("maze/20");
    player.press(&"→".repeat(23)).press(&"↓".repeat(14));
    let screen = player.wait(9).press("Solution").wait(9).text();
    let mut after_crosses = screen.split('✗').skip(1);
    assert!(screen.matches('✗').count() > 5);
    assert!(!after_crosses.any(|rest| rest.starts_with(|c: char| c == '…' || c.is_ascii_digit())));
}

#[test]
fn every_puzzle_is_drawn_at_every_zoom_in_blocks_and_in_ascii() {
    for kind in crate::puzzles::ALL {
        let source = code::encode(&Level::example(kind));
        for unicode in [true, false] {
            let terminal = TerminalFeatures {
                unicode,
                ..FULL_COLOUR
            };
            let mut player = Player::with(opening(Purpose::Play, &source), terminal);
            for keys in ["↓ Tab", "Solution", "Values"] {
                player.press(keys).wait(2).press(&"ZoomOut ".repeat(16));
                for _ in 0..16 {
                    let screen = player.press("ZoomIn").text().replace("? help", "");
                    // A symbol without a stand-in would show as a question mark.
                    assert!(!screen.contains('?'), "{screen}");
                    assert!(unicode || screen.is_ascii(), "{screen}");
                }
            }
        }
    }
}
