//! Lists the message files and the exercises, so that a new one needs no listing by hand.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    for lang in ["en", "ko"] {
        let files = files_in(&Path::new("locales").join(lang), "ftl")?;
        let texts = files.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
        fs::write(out.join(format!("{lang}.ftl")), texts.join("\n"))?;
    }
    fs::write(out.join("exercises.rs"), exercises()?)
}

/// A module for each `src/builtin/SITE/NUMBER.rs`, and the list of them.
fn exercises() -> io::Result<String> {
    let (mut modules, mut entries) = (String::new(), Vec::new());
    for site in ["programmers", "boj"] {
        for file in files_in(&env::current_dir()?.join("src/builtin").join(site), "rs")? {
            let number = file.file_stem().unwrap_or_default().to_string_lossy();
            let name = format!("{site}_{number}");
            modules += &format!("#[path = {file:?}] mod {name};\n");
            entries.push(format!(
                "Exercise::new({site:?}, {number:?}, &{name}::STATEMENT, |all| {name}::solution.call_with(all))"
            ));
        }
    }
    let (count, entries) = (entries.len(), entries.join(",\n"));
    Ok(format!("{modules}pub static EXERCISES: [Exercise; {count}] = [{entries}];"))
}

fn files_in(folder: &Path, ending: &str) -> io::Result<Vec<PathBuf>> {
    println!("cargo::rerun-if-changed={}", folder.display());
    let files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut files = files.collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|own| own == ending));
    files.sort();
    Ok(files)
}
