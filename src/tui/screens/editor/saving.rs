use std::{fs, path::PathBuf};

use super::Editor;
use crate::{
    format::printable,
    store::{self, level_file},
    tui::{context::Context, screen::on, screens::open::typed_path},
};

impl Editor {
    pub(super) fn ask_to_save(&mut self, cx: &mut Context) {
        let words: Vec<_> = self
            .level()
            .title
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .take(6)
            .collect();
        let name = if words.is_empty() {
            format!("my-{}", self.level().kind)
        } else {
            words.join("-").to_lowercase()
        };
        let path = self
            .file
            .clone()
            .unwrap_or(cx.levels_folder.join(name + ".toml"));
        cx.prompt("Save as", path.to_string_lossy().into(), |text| {
            on(move |editor: &mut Self, cx| {
                let path = typed_path(&text);
                editor.save(editor.file.as_ref() == Some(&path), path, cx);
            })
        });
    }

    fn save(&self, may_overwrite: bool, path: PathBuf, cx: &mut Context) {
        let (level, folder, shown) = (
            self.level().clone(),
            cx.levels_folder.clone(),
            printable(&path.to_string_lossy()),
        );
        cx.work("Saving", move |_| {
            if path.is_file() && !may_overwrite {
                let question = format!(
                    "Overwrite {}?",
                    printable(&path.file_name().unwrap_or_default().to_string_lossy())
                );
                return Ok(on(move |_: &mut Self, cx| {
                    cx.confirm(
                        question,
                        on(|editor: &mut Self, cx| editor.save(true, path, cx)),
                    )
                }));
            }
            let ready = if path.starts_with(&folder) {
                fs::create_dir_all(&folder)
            } else {
                Ok(())
            };
            let written = ready.and_then(|()| {
                store::files::replace(
                    &path,
                    level_file::write(std::slice::from_ref(&level)).as_bytes(),
                )
            });
            written.map_err(|error| format!("Cannot save {shown}: {}", error.kind()))?;
            Ok(on(move |editor: &mut Self, cx| {
                (editor.draft.saved, editor.file) = (level, Some(path));
                cx.say(format!("Saved as {shown}"));
            }))
        });
    }
}
