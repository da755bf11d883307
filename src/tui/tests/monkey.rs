//! Random keys, clicks, pastes and window sizes.

use std::collections::HashSet;

use ratatui::layout::Rect;

use super::{
    script::{NAMED_COMMANDS, NAMED_KEYS},
    *,
};
use crate::{engine::generate::Tier, puzzles, store::Home, tui::input::Command};

const PASTES: [&str; 7] = [
    "0 1\n1 0",
    "-9",
    "A",
    "....",
    "[[1000000000],[-1000000000]]",
    "迷\u{1b}[",
    "",
];
/// Windows are from a half to one and a half times these.
const WINDOWS: [(u16, u16); 6] = [(0, 0), (60, 20), (70, 20), (90, 30), (90, 30), (170, 50)];
/// The first word of each screen's heading.
const SCREENS: &str = "Levels Storm Twists Daily Practice Learn Demos Editor Statistics Settings Which Maze Harry Duel Arrows Hills Coins";
const MENU_ITEMS: [&str; 11] = [
    "Levels",
    "Daily",
    "Storm",
    "Sequel",
    "Learn",
    "Practice",
    "Statistics",
    "Demos",
    "Editor",
    "Settings",
    "Duel",
];

fn random_input(random: &mut Random, area: Rect) -> Input {
    let dir = random.pick(Dir::ALL);
    let gestures = [
        Gesture::Press,
        Gesture::Press,
        Gesture::Drag,
        Gesture::Wheel(dir),
    ];
    match random.below(100) {
        0..4 => Input::Key(Key::Shift(dir)),
        4..35 => Input::Key(Key::Arrow(dir)),
        35..40 => Input::Key(Key::Enter),
        40..55 => Input::Key(random.pick(&NAMED_KEYS)),
        55..73 => Input::Key(random.pick(NAMED_COMMANDS).key()),
        73..75 => Input::Key(Command::SaveLevel.key()),
        75..82 => Input::Key(Key::Char(random.pick(b"ab-./0129").into())),
        82..84 => Input::Paste(random.pick(&PASTES).into()),
        84..87 => Input::Tick,
        _ => Input::Mouse {
            gesture: random.pick(&gestures),
            x: random.below(usize::from(area.width) + 2) as u16,
            y: random.below(usize::from(area.height) + 2) as u16,
        },
    }
}

fn random_launch(random: &mut Random) -> Launch {
    let kind = random.pick(&puzzles::ALL);
    let wide_board = format!("{}\n", "0 -7 12 ".repeat(20)).repeat(30);
    match random.below(20) {
        0 => Launch::Lesson(kind, Vec::new()),
        1 => opening(Purpose::Edit(None), &format!("{kind}/08")),
        2 => opening(Purpose::Play, &format!("{kind}/02")),
        3 => opening(Purpose::Play, &wide_board),
        4 => opening(Purpose::Edit(None), &wide_board),
        5 => opening(Purpose::Demo(Vec::new()), &wide_board),
        6 => Launch::Mode(crate::modes::storm::start, None),
        7 => opening(Purpose::Play, "maze/26"),
        8 => Launch::Demos,
        11 => Launch::Twists(None, Tier::Easy),
        9 | 10 => Launch::Learn(Some(kind)),
        _ => Launch::Menu,
    }
}

#[test]
fn thousands_of_random_inputs_at_random_sizes_never_panic() {
    let mut headings = HashSet::new();
    let mut saved_levels = 0;
    let mut menus = 0;
    for seed in 0..150 {
        let mut random = Random::new(seed);
        let mut player = Player::new(random_launch(&mut random));
        // Random keys seldom get far into the menu.
        if player.has(MENU_ITEMS[0]) {
            player.click(MENU_ITEMS[menus % MENU_ITEMS.len()]);
            headings.extend(player.text().split_whitespace().nth(2).map(String::from));
            menus += 1;
        }
        for _ in 0..250 {
            if random.percent(3) {
                let (width, height) = random.pick(&WINDOWS);
                let width = width / 2 + random.below(width.into()) as u16;
                let height = height / 2 + random.below(height.into()) as u16;
                player.resize(width, height);
            }
            player.now += Duration::from_millis(random.below(300) as u64);
            // Long enough for a storm to end.
            if random.percent(1) {
                player.now += Duration::from_secs(200);
            }
            let input = random_input(&mut random, player.buffer.area);
            let screen = player.send(input).text();
            assert!(!screen.contains(|c: char| c.is_control() && c != '\n'));
            headings.extend(screen.split_whitespace().nth(2).map(String::from));
        }
        player
            .resize(500, 160)
            .resize(0, 0)
            .resize(80, 24)
            .sees("magrid");
        saved_levels += Home::files(player.folder()).len();
    }
    for screen in SCREENS.split(' ') {
        assert!(headings.contains(screen), "never reached {screen}");
    }
    assert!(saved_levels > 0, "never saved a level");
}
