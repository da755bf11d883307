//! `magrid completions`: clap's script for a shell, which also offers puzzles, level ids and methods.

use std::io::Write;

use clap::{Command, builder::PossibleValuesParser};
use clap_complete::Shell;

use super::failure::Done;
use crate::{puzzles, store::campaign};

/// The ids of the arguments `[PUZZLE] [SOURCE]`.
const PUZZLE_OR_SOURCE: &str = "first";
const SOURCE: &str = "second";

pub fn run(shell: Shell, command: Command, out: &mut dyn Write) -> Done {
    let mut command = command.mut_subcommands(with_suggestions);
    // Given the real output, clap_complete would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "magrid", &mut script);
    let mut script = String::from_utf8_lossy(&script).into_owned();

    if shell == Shell::Zsh {
        // A list of values has taken the place of the files.
        for words in [puzzles_and_levels(), level_ids()] {
            let list = format!("({})", words.join(" "));
            script = script.replace(
                &format!(":{list}"),
                &format!(":{{_alternative \"names:name:{list}\" files:file:_files}}"),
            );
        }
    }
    for subcommand in command.get_subcommands() {
        script = with_first_argument(script, shell, subcommand);
    }
    Ok(out.write_all(script.as_bytes())?)
}

fn level_ids() -> Vec<&'static str> {
    campaign::LEVELS
        .iter()
        .map(|level| level.id.as_str())
        .collect()
}

fn puzzles_and_levels() -> Vec<&'static str> {
    let mut words = Vec::from(puzzles::ALL.map(|kind| kind.name()));
    words.extend(level_ids());
    words
}

fn method_names() -> Vec<&'static str> {
    let methods = puzzles::ALL.iter().flat_map(|kind| kind.profile().methods);
    let mut names: Vec<_> = methods.map(|method| method.name).collect();
    names.sort_unstable();
    names.dedup();
    names
}

/// The real command takes any word for these arguments, so only this copy lists their usual values.
fn with_suggestions(subcommand: Command) -> Command {
    subcommand.mut_args(|argument| {
        let words = match argument.get_id().as_str() {
            PUZZLE_OR_SOURCE => puzzles_and_levels(),
            SOURCE => level_ids(),
            "method" => method_names(),
            _ => return argument,
        };
        argument.value_parser(PossibleValuesParser::new(words))
    })
}

/// For these shells clap_complete offers no positional values at all, so they are added here.
fn with_first_argument(script: String, shell: Shell, subcommand: &Command) -> String {
    let name = subcommand.get_name();
    let first = subcommand.get_positionals().next();
    let mut values = first
        .map(|argument| argument.get_possible_values())
        .unwrap_or_default();
    if values.is_empty() {
        return script;
    }
    // PowerShell and Elvish get no values of options either.
    let takes_method = subcommand
        .get_arguments()
        .any(|argument| argument.get_id() == "method");
    if takes_method && shell != Shell::Fish {
        values.extend(method_names().into_iter().map(Into::into));
    }

    let words = values.iter().map(|value| value.get_name());
    let (heading, lines): (String, String) = match shell {
        Shell::Fish => {
            let words = words.collect::<Vec<_>>().join(" ");
            return format!(
                "{script}complete -c magrid -n \"__fish_seen_subcommand_from {name}\" -a \"{words}\"\n"
            );
        }
        Shell::PowerShell => (
            format!("'magrid;{name}' {{\n"),
            words
                .map(|word| format!("            [CompletionResult]::new('{word}')\n"))
                .collect(),
        ),
        Shell::Elvish => (
            format!("&'magrid;{name}'= {{\n"),
            words
                .map(|word| format!("            cand {word} ''\n"))
                .collect(),
        ),
        _ => return script,
    };
    script.replace(&heading, &format!("{heading}{lines}"))
}
