//! Turns a source into something that can be run, in a temporary folder.

use std::{
    collections::BTreeMap,
    env::consts::EXE_SUFFIX,
    ffi::{OsStr, OsString},
    fs, io,
    path::{self, Path},
    process::Command,
    rc::Rc,
    time::Duration,
};

use minijinja::Value;
use tempfile::TempDir;

use super::{Language, Source, fill, language::Recipe, tools::Tools};
use crate::judge::{
    Halt, Problem, Style,
    running::{Ending, Runner, Streams, stack_bytes},
};

/// Processor time for one step of a build.
const BUILD_LIMIT: Duration = Duration::from_secs(60);
/// Where the driver of a function writes the answers, so that prints cannot disturb them.
const ANSWERS_FILE: &str = "answers.txt";
/// The innermost calls of a stack trace tell the most.
const MOST_STACK_FRAMES: usize = 3;

/// A solver that is ready to run.
pub struct Program {
    /// The program, then its arguments.
    words: Vec<OsString>,
    /// `None` for the user's own command.
    workspace: Option<Rc<Workspace>>,
    variant: Variant,
}

/// What came of building a program again with sanitizers.
pub enum Sanitized {
    Built(Program),
    /// The language checks itself, or the program is a command.
    NotNeeded,
    NotAvailable,
}

/// What differs between the builds of one source.
#[derive(Clone, Copy, Default)]
struct Variant {
    /// Empty where the language has no choice.
    standard: &'static str,
    has_sanitizers: bool,
}

/// The folder in which a source is built and run. It is removed when this is dropped.
struct Workspace {
    folder: TempDir,
    source: Source,
    tools: Tools,
    recipe: &'static Recipe,
    /// For the recipe's templates.
    values: BTreeMap<&'static str, Value>,
    /// The name of the source's copy.
    copy_name: String,
    /// What stands before the source in the copy.
    before: String,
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
            variant: Variant::default(),
        }
    }

    /// Builds a source under the newest standard that the compiler knows, or else under the fallback.
    pub fn build(
        source: &Source,
        problem: &Problem,
        style: Style,
        tools: &Tools,
        runner: &Runner,
    ) -> Result<Result<Self, CompilerMessages>, Halt> {
        let workspace = Rc::new(Workspace::new(source, problem, style, tools)?);
        workspace.write_files()?;
        let build = |standard| {
            let variant = Variant {
                standard,
                has_sanitizers: false,
            };
            Self::build_variant(&workspace, variant, runner)
        };
        let Some(standards) = &source.language.standards else {
            return build("");
        };

        let mut newest_messages = None;
        for standard in &standards.newest {
            match build(standard)? {
                Ok(program) => return Ok(Ok(program)),
                Err(messages) if standards.unknown.0.is_match(&messages) => {}
                Err(messages) => {
                    newest_messages = Some(messages);
                    break;
                }
            }
        }
        let built = build(&standards.fallback)?;
        Ok(built.map_err(|messages| newest_messages.unwrap_or(messages)))
    }

    pub fn with_sanitizers(&self, runner: &Runner) -> Result<Sanitized, Halt> {
        let Some(workspace) = &self.workspace else {
            return Ok(Sanitized::NotNeeded);
        };
        if workspace.source.language.sanitizer_flags.is_empty() {
            return Ok(Sanitized::NotNeeded);
        }
        let variant = Variant {
            has_sanitizers: true,
            ..self.variant
        };
        let built = Self::build_variant(workspace, variant, runner)?;
        Ok(built.map_or(Sanitized::NotAvailable, Sanitized::Built))
    }

    fn build_variant(
        workspace: &Rc<Workspace>,
        variant: Variant,
        runner: &Runner,
    ) -> Result<Result<Self, CompilerMessages>, Halt> {
        let stem = if variant.has_sanitizers {
            "sanitized"
        } else {
            "solution"
        };
        let executable = workspace.folder.path().join(format!("{stem}{EXE_SUFFIX}"));
        let mut values = workspace.values.clone();
        values.insert("executable", executable.display().to_string().into());
        values.insert("standard", variant.standard.into());
        let fill_all = |words: &[String]| -> Vec<OsString> {
            words
                .iter()
                .map(|word| fill(word, &values).into())
                .collect()
        };

        let mut steps = workspace.recipe.build.clone();
        if variant.has_sanitizers
            && let Some(last) = steps.last_mut()
        {
            last.extend_from_slice(&workspace.source.language.sanitizer_flags);
        }
        for step in &steps {
            let command = workspace.command(&fill_all(step));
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
            words: fill_all(&workspace.recipe.run),
            workspace: Some(workspace.clone()),
            variant,
        }))
    }

    /// The source, if this is its build with sanitizers.
    pub fn sanitized_source(&self) -> Option<&Source> {
        let workspace = self.workspace.as_ref()?;
        self.variant.has_sanitizers.then_some(&workspace.source)
    }

    /// Whether its messages say that an import failed.
    pub fn lacks_a_module(&self, log: &str) -> bool {
        let workspace = self.workspace.as_ref();
        workspace.is_some_and(|workspace| workspace.source.language.says_a_module_is_missing(log))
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
    fn new(source: &Source, problem: &Problem, style: Style, tools: &Tools) -> io::Result<Self> {
        let recipe = match style {
            Style::Function => &source.language.function,
            Style::Contest | Style::OneBoard => &source.language.program,
        };
        let values = template_values(source, problem, tools);
        Ok(Self {
            folder: tempfile::Builder::new().prefix("magrid-").tempdir()?,
            source: source.clone(),
            tools: tools.clone(),
            recipe,
            copy_name: fill(&recipe.source, &values),
            before: fill(&recipe.before, &values),
            values,
        })
    }

    fn write_files(&self) -> io::Result<()> {
        let folder = self.folder.path();
        let language = self.source.language;
        for (new_path, path) in &language.libraries {
            write(&folder.join(new_path), Language::file(path))?;
        }
        for path in &self.recipe.files {
            let name = Path::new(path).file_name().unwrap_or_default();
            write(
                &folder.join(name),
                &fill(Language::file(path), &self.values),
            )?;
        }

        let mut text = self.source.text.clone();
        for edit in language.edits.iter().chain(&self.recipe.edits) {
            text = edit.pattern.0.replace_all(&text, &edit.with).into_owned();
        }
        let after = fill(&self.recipe.after, &self.values);
        write(
            &folder.join(&self.copy_name),
            &format!("{}{text}{after}", self.before),
        )
    }

    fn command(&self, words: &[OsString]) -> Command {
        let mut command = command(words);
        command.current_dir(&self.folder);
        self.tools
            .set_environment(&mut command, self.source.language);
        // A compiler that is cancelled leaves its own temporary files.
        command.env("TMPDIR", self.folder.path());
        command
    }

    /// Takes the temporary folder, the copy's name and the added imports out of a tool's messages.
    fn tidy(&self, messages: &str) -> String {
        let language = self.source.language;
        let mut text = String::new();
        let mut frames = 0;
        for line in messages.lines() {
            if language
                .noise
                .as_ref()
                .is_some_and(|noise| noise.0.is_match(line))
            {
                continue;
            }
            if language
                .stack_frame
                .as_ref()
                .is_some_and(|frame| frame.0.is_match(line))
            {
                frames += 1;
                if frames > MOST_STACK_FRAMES {
                    continue;
                }
            }
            text += line;
            text.push('\n');
        }

        let folder = self.folder.path();
        let real_folder = folder.canonicalize().unwrap_or_else(|_| folder.into());
        for folder in [real_folder.as_path(), folder] {
            let prefix = format!("{}{}", folder.display(), path::MAIN_SEPARATOR);
            text = text.replace(&format!("file://{prefix}"), "");
            text = text.replace(&prefix, "");
        }
        let imports = &self.before;
        if !imports.is_empty() && text.contains(imports) {
            text = text.replace(imports, "");
            // The arrow under the first line was pushed right by as much.
            text = text.replace(&format!("\n{}", " ".repeat(imports.len())), "\n");
        }
        text.replace(&self.copy_name, &self.source.name)
    }
}

/// `words` is not empty.
fn command(words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command
}

fn template_values(
    source: &Source,
    problem: &Problem,
    tools: &Tools,
) -> BTreeMap<&'static str, Value> {
    let language = source.language;
    let mut values = problem.template_values(language);
    if let Some(function) = source.function_name(problem) {
        values.insert("function", function.into());
        values.insert(
            "owner",
            source.owner_of(function).unwrap_or_default().into(),
        );
    }
    values.insert("text", source.text.as_str().into());
    values.insert("source_folder", source.folder.display().to_string().into());
    values.insert("stack_kb", (stack_bytes() / 1024).into());
    for (name, tool) in [("compiler", &tools.compiler), ("runtime", &tools.runtime)] {
        if let Some(tool) = tool {
            values.insert(name, tool.path.display().to_string().into());
        }
    }
    for (name, choice) in &language.choices {
        values.insert(name, choice.text_for(&source.code).into());
    }
    for (name, pattern) in &language.lists {
        let found = pattern.0.captures_iter(&source.code);
        values.insert(name, found.map(|groups| groups[1].to_owned()).collect());
    }
    values
}

fn write(path: &Path, text: &str) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    fs::write(path, text)
}
