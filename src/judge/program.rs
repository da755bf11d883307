//! Turns a source into something that can be run, in a temporary folder.

use std::{
    collections::BTreeMap,
    env::{self, consts::EXE_SUFFIX},
    ffi::{OsStr, OsString},
    fs, io,
    path::{self, Path, PathBuf},
    process::Command,
    time::Duration,
};

use tempfile::TempDir;

use super::{
    Halt, Problem, Source, Style,
    language::{Language, Recipe},
    runner::{Ending, Runner, Streams},
};

/// Processor time for one step of a build.
const BUILD_LIMIT: Duration = Duration::from_secs(60);
/// Where the driver of a function writes the answers, so that prints cannot disturb them.
const ANSWERS_FILE: &str = "answers.txt";

/// A solver that is ready to run.
pub struct Program {
    /// The program, then its arguments.
    words: Vec<OsString>,
    /// `None` for the user's own command.
    workspace: Option<Workspace>,
}

/// The folder in which a source is built and run. It is removed when this is dropped.
struct Workspace {
    folder: TempDir,
    language: &'static Language,
    recipe: &'static Recipe,
    placeholders: BTreeMap<&'static str, String>,
    /// By the names of their variables.
    tool_folders: BTreeMap<&'static str, PathBuf>,
    /// The name of the user's own file.
    source_name: String,
}

/// What a compiler said against a source.
pub type CompilerMessages = String;

impl Program {
    pub fn command(program: &OsStr, arguments: &[OsString]) -> Self {
        let mut words = vec![program.to_owned()];
        words.extend_from_slice(arguments);
        Self {
            words,
            workspace: None,
        }
    }

    /// Builds a source with the user's own tools.
    pub fn build(
        source: &Source,
        problem: &Problem,
        style: Style,
        runner: &mut Runner,
    ) -> Result<Result<Self, CompilerMessages>, Halt> {
        let workspace = Workspace::new(source, problem, style)?;
        workspace.write_files(&source.text)?;
        for step in &workspace.recipe.build {
            let command = workspace.command(&workspace.fill_all(step));
            let run = runner.run(command, "", Streams::Merged, BUILD_LIMIT)?;
            match run.ending {
                Ending::Exited(status) if status.success() => {}
                Ending::Exited(_) => return Ok(Err(workspace.tidy(&run.log))),
                _ => {
                    let messages = workspace.tidy(&run.log);
                    return Ok(Err(format!("The compiler did not finish.\n{messages}")));
                }
            }
        }
        Ok(Ok(Self {
            words: workspace.fill_all(&workspace.recipe.run),
            workspace: Some(workspace),
        }))
    }

    /// The command that starts one run.
    pub fn start(&self) -> Command {
        match &self.workspace {
            Some(workspace) => workspace.command(&self.words),
            None => command(&self.words),
        }
    }

    /// What a function's driver wrote in the last run. It is gone afterwards.
    pub fn take_answers(&self) -> String {
        let Some(workspace) = &self.workspace else {
            return String::new();
        };
        let path = workspace.folder.path().join(ANSWERS_FILE);
        // There is no file if the function ended the program.
        let bytes = fs::read(&path).unwrap_or_default();
        let _ = fs::remove_file(path);
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// Messages of the program as they would be if it had been run from the user's own file.
    pub fn tidy(&self, messages: String) -> String {
        match &self.workspace {
            Some(workspace) => workspace.tidy(&messages),
            None => messages,
        }
    }
}

impl Workspace {
    fn new(source: &Source, problem: &Problem, style: Style) -> Result<Self, Halt> {
        let language = source.language;
        let folder = tempfile::Builder::new().prefix("magrid-").tempdir()?;
        let executable = folder.path().join(format!("solution{EXE_SUFFIX}"));
        let function = source.function_name(problem);
        let function = function.unwrap_or(&problem.signature.name);
        let has_letters = !problem.kind.profile().alphabet.is_spaced();

        let mut placeholders = BTreeMap::from([
            ("executable", executable.display().to_string()),
            ("source_folder", source.folder.display().to_string()),
            ("function", function.into()),
            ("has_letters", u8::from(has_letters).to_string()),
        ]);
        let mut tool_folders = BTreeMap::new();
        for (placeholder, names) in &language.tools {
            let tool = find_tool(language, names)?;
            tool_folders.extend(folders_near(&tool, language));
            placeholders.insert(placeholder, tool.display().to_string());
        }
        for (placeholder, choice) in &language.choices {
            placeholders.insert(placeholder, choice.text_for(&source.code));
        }
        Ok(Self {
            folder,
            language,
            recipe: match style {
                Style::Function => &language.function,
                Style::Contest | Style::OneBoard => &language.program,
            },
            placeholders,
            tool_folders,
            source_name: source.name.clone(),
        })
    }

    fn write_files(&self, source: &str) -> io::Result<()> {
        let recipe = self.recipe;
        for name in &recipe.files {
            let template = self.language.file(name).ok_or(io::ErrorKind::NotFound)?;
            write(&self.folder.path().join(name), &self.fill(template))?;
        }
        let source = match &recipe.remove {
            Some(pattern) => pattern.0.replace_all(source, ""),
            None => source.into(),
        };
        let path = self.folder.path().join(self.fill(&recipe.source));
        write(&path, &format!("{}{source}", recipe.imports))
    }

    /// Replaces the placeholders in a text.
    fn fill(&self, template: &str) -> String {
        let mut text = template.to_owned();
        for (name, value) in &self.placeholders {
            text = text.replace(&format!("{{{{{name}}}}}"), value);
        }
        text
    }

    fn fill_all(&self, words: &[String]) -> Vec<OsString> {
        words.iter().map(|word| self.fill(word).into()).collect()
    }

    fn command(&self, words: &[OsString]) -> Command {
        let mut command = command(words);
        command.current_dir(&self.folder);
        command.envs(&self.language.environment);
        command.envs(&self.tool_folders);
        // A compiler that is cancelled leaves its own temporary files.
        command.env("TMPDIR", self.folder.path());
        command
    }

    /// Takes the temporary folder, the copy's name and the added imports out of a tool's messages.
    fn tidy(&self, messages: &str) -> String {
        let noise = self.language.noise.as_ref();
        let mut text = String::new();
        for line in messages.lines() {
            if !noise.is_some_and(|noise| noise.0.is_match(line)) {
                text += line;
                text.push('\n');
            }
        }

        let folder = self.folder.path();
        let real_folder = folder.canonicalize().unwrap_or_else(|_| folder.into());
        for folder in [real_folder.as_path(), folder] {
            let prefix = format!("{}{}", folder.display(), path::MAIN_SEPARATOR);
            text = text.replace(&format!("file://{prefix}"), "");
            text = text.replace(&prefix, "");
        }
        let imports = &self.recipe.imports;
        if !imports.is_empty() && text.contains(imports) {
            text = text.replace(imports, "");
            // The arrow under the first line was pushed right by as much.
            text = text.replace(&format!("\n{}", " ".repeat(imports.len())), "\n");
        }
        text.replace(&self.fill(&self.recipe.source), &self.source_name)
    }
}

/// `words` is not empty.
fn command(words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command
}

fn find_tool(language: &'static Language, names: &'static [String]) -> Result<PathBuf, Halt> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    let tool = found.ok_or(Halt::MissingTool {
        language: &language.title,
        names,
    })?;
    // It will be started from another folder.
    Ok(path::absolute(tool)?)
}

fn write(path: &Path, text: &str) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    fs::write(path, text)
}

/// The language's folders that exist near a tool, but for those that the user has named already.
fn folders_near(tool: &Path, language: &'static Language) -> Vec<(&'static str, PathBuf)> {
    let mut folders = Vec::new();
    for (variable, way) in &language.tool_folders {
        let folder = tool.with_file_name(way);
        if env::var_os(variable).is_none() && folder.is_dir() {
            folders.push((variable.as_str(), folder));
        }
    }
    folders
}
