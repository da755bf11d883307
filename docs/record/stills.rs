//! The manual's pictures.

use std::{fs, path::Path, process::Command};

use crate::{
    Result, drawing,
    game::Theme,
    screens::{Export, List, Screen, Still},
};

pub fn write(program: &Path, folder: &Path) -> Result<()> {
    let list = List::read()?;
    fs::create_dir_all(folder)?;
    for still in &list.stills {
        let picture = photograph(program, still, &list.screens)?;
        save(&picture, &still.screen, folder)?;
    }
    for export in &list.exports {
        save(&run_export(program, export)?, &export.name, folder)?;
    }
    Ok(())
}

fn photograph(program: &Path, still: &Still, screens: &[Screen]) -> Result<String> {
    let name = &still.screen;
    let screen = screens.iter().find(|screen| screen.name == *name);
    let screen = screen.ok_or(format!("there is no screen `{name}` for a still"))?;
    let visit = screen.visit(program, Theme::DARK, still.size)?;
    visit.check?;
    let command = format!("magrid {}", screen.args);
    let contents = drawing::title(still.size, command.trim()) + &visit.snapshot.rows.join("\n");
    Ok(drawing::window(
        still.size,
        &visit.snapshot.paper,
        &contents,
    ))
}

fn run_export(program: &Path, export: &Export) -> Result<String> {
    let arguments = export.args.split_whitespace();
    let output = Command::new(program).args(arguments).output()?;
    if !output.status.success() {
        let errors = String::from_utf8_lossy(&output.stderr);
        return Err(format!("{}: {errors}", export.name).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

fn save(picture: &str, name: &str, folder: &Path) -> Result<()> {
    let file = folder.join(format!("{name}.svg"));
    fs::write(&file, picture)?;
    println!("{}", file.display());
    Ok(())
}
