//! Finds the compiler and the runtime of a language among the user's programs.

use std::{
    env,
    path::{self, Path, PathBuf},
    process::Command,
    time::Duration,
};

use super::language::{Language, ToolNames};
use crate::judge::{
    Halt,
    running::{Runner, Streams},
};

/// Processor time for a tool to tell its version.
const VERSION_LIMIT: Duration = Duration::from_secs(20);

/// An installed program that has been seen to run.
#[derive(Clone, Debug)]
pub struct Tool {
    pub name: &'static str,
    pub version: String,
    pub path: PathBuf,
}

/// The tools of one language.
#[derive(Clone)]
pub struct Tools {
    pub compiler: Option<Tool>,
    pub runtime: Option<Tool>,
}

impl Tools {
    pub fn find(language: &'static Language, runner: &Runner) -> Result<Self, Halt> {
        let find = |names: &'static Option<ToolNames>| {
            names
                .as_ref()
                .map(|names| first_that_runs(language, names, runner))
                .transpose()
        };
        Ok(Self {
            compiler: find(&language.compiler)?,
            runtime: find(&language.runtime)?,
        })
    }

    /// Gives a command the variables that the language's tools need.
    pub fn set_environment(&self, command: &mut Command, language: &Language) {
        for tool in self.compiler.iter().chain(&self.runtime) {
            set_environment(command, language, &tool.path);
        }
    }
}

/// A program of the right name may be a mere stub, as `python3` often is on Windows and `java` on macOS.
fn first_that_runs(
    language: &'static Language,
    wanted: &'static ToolNames,
    runner: &Runner,
) -> Result<Tool, Halt> {
    for name in &wanted.names {
        for path in which::which_all(name).into_iter().flatten() {
            // It will be started from another folder.
            let path = path::absolute(path)?;
            let mut command = Command::new(&path);
            command
                .arg(&wanted.version_argument)
                .current_dir(env::temp_dir());
            set_environment(&mut command, language, &path);
            match runner.run(command, "", Streams::Merged, VERSION_LIMIT) {
                Ok(run) if run.has_succeeded() => {
                    let version = version_in(&run.log).into();
                    return Ok(Tool {
                        name,
                        version,
                        path,
                    });
                }
                Ok(_) | Err(Halt::MissingProgram(_) | Halt::Refused(..)) => {}
                Err(halt) => return Err(halt),
            }
        }
    }
    Err(Halt::MissingTool {
        language: &language.title,
        names: &wanted.names,
    })
}

fn set_environment(command: &mut Command, language: &Language, tool: &Path) {
    command.envs(&language.environment);
    for (variable, way) in &language.tool_folders {
        let folder = tool.with_file_name(way);
        if env::var_os(variable).is_none() && folder.is_dir() {
            command.env(variable, folder);
        }
    }
}

/// The first number with a dot in it, or else the last number.
fn version_in(text: &str) -> &str {
    let pieces = text.split(|c: char| !c.is_ascii_digit() && c != '.');
    let mut numbers = pieces
        .map(|piece| piece.trim_matches('.'))
        .filter(|number| !number.is_empty());
    let dotted = numbers.clone().find(|number| number.contains('.'));
    dotted
        .or(numbers.next_back())
        .unwrap_or("of unknown version")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_is_found_in_what_each_tool_says() {
        for (text, version) in [
            ("x86_64-linux-gnu-g++ (Debian 12.2.0-14) 12.2.0", "12.2.0"),
            ("go version go1.19.8 linux/amd64", "1.19.8"),
            ("javac 25\n", "25"),
            ("v20.20.2", "20.20.2"),
        ] {
            assert_eq!(version_in(text), version);
        }
    }
}
