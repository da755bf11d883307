//! What a miss and a result both have: a button for what Enter does next, and the codes to pass on.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout,
};

use crate::{
    grid::Dir,
    modes::ScoredGame,
    render::Tone,
    store::{code, game_code},
    tui::{
        context::{Context, Effect},
        input::{Command, Offer, Target},
        widgets::{Column, Pen, text_height, wrapped},
    },
};

const MORE: &str = "More commands";

/// Which button Enter presses. No arrow opens the list of commands by itself, since a player who has
/// just finished a game may still be pressing arrows.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Button {
    #[default]
    Next,
    More,
}

impl Button {
    /// These go before a screen's own offers, since they may take over Enter.
    pub fn offers(self) -> Vec<Offer> {
        match self {
            Self::Next => Vec::new(),
            Self::More => vec![
                Offer::command_list(Command::ListCommands),
                Offer::group([Command::Move(Dir::Down)], "back").in_footer(),
                Offer::hidden([Command::Dismiss, Command::Move(Dir::Up)]),
            ],
        }
    }

    /// The arrow that leads to the other commands.
    pub fn more_offer() -> Offer {
        Offer::group([Command::Move(Dir::Up)], "more commands").in_footer_as("more")
    }

    /// Follows a command, and tells whether that was all it asked for.
    pub fn run(&mut self, command: Command) -> bool {
        *self = match command {
            Command::Move(Dir::Up) => Self::More,
            _ => Self::Next,
        };
        matches!(
            command,
            Command::Move(Dir::Up | Dir::Down) | Command::Dismiss
        )
    }

    /// Takes the last rows of a panel. `next` says what the first button does.
    pub fn draw(self, column: &mut Column, next: &str) {
        let more_rows = u16::from(self == Self::More);
        let next_rows = text_height(next, column.area.width.saturating_sub(2)) + 2;
        let [rest, more, button] =
            Layout::vertical([Fill(1), Length(more_rows), Length(next_rows)]).areas(column.area);
        column.area = rest;

        let page = &mut *column.page;
        let (frame, pen) = match self {
            Self::Next => {
                page.target(button, Target::Command(Command::Accept));
                let key = page.span(format!(" {} ", Command::Accept), Pen::lit());
                (
                    page.frame(Tone::Accent).title(key.into_centered_line()),
                    Pen::bold(Tone::Text),
                )
            }
            Self::More => {
                page.fill(more, Tone::Token);
                page.write_centred(more, MORE, Pen::lit());
                page.target(more, Target::Command(Command::ListCommands));
                (page.frame(Tone::Faint), Tone::Dim.into())
            }
        };
        page.render(
            wrapped(page.span(next, pen)).centered().block(frame),
            button,
        );
    }
}

/// Terminals refuse a very long text for the clipboard.
const MOST_COPIED_CELLS: usize = 10_000;
/// A longer code would not fit under the board.
const LONGEST_CODE_SHOWN: usize = 149;

pub fn code_offer() -> Offer {
    Offer::new(Command::CopyCode, "show and copy the code").in_footer_as("code")
}

/// Which code the key gives. It gives each in turn.
#[derive(Clone, Copy, Default)]
pub enum NextCode {
    /// It gives no move away, so it comes first.
    #[default]
    Board,
    Game,
}

impl NextCode {
    /// Shows the code, and hands it to the terminal for the clipboard.
    pub fn copy(&mut self, scored: &ScoredGame, cx: &mut Context) {
        let level = scored.level();
        if level.board.size().cells() > MOST_COPIED_CELLS {
            return cx.say("To share a board this large: magrid export SOURCE --format code");
        }
        let key = Command::CopyCode;
        let code = match self {
            Self::Board => code::encode(level),
            Self::Game => game_code::encode(&scored.game),
        };
        let shown = match self {
            _ if code.len() <= LONGEST_CODE_SHOWN => &code,
            Self::Board => "If not, use magrid export SOURCE --format code",
            Self::Game => "It is too long to show.",
        };
        // A terminal never tells whether it took the text.
        cx.say(match self {
            Self::Board => format!(
                "Copied the board, if this terminal allows it ({key} again: with your moves). {shown}"
            ),
            Self::Game => format!("Copied your game, if this terminal allows it. {shown}"),
        });
        cx.effects.push(Effect::Copy(code));
        *self = match self {
            Self::Board => Self::Game,
            Self::Game => Self::Board,
        };
    }
}
