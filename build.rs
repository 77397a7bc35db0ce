//! Joins each language's message files into one, so that a new file needs no listing.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    for lang in ["en", "ko"] {
        let mut files = fs::read_dir(Path::new("locales").join(lang))?
            .map(|entry| Ok(entry?.path()))
            .collect::<io::Result<Vec<_>>>()?;
        files.retain(|file| file.extension().is_some_and(|ext| ext == "ftl"));
        files.sort();
        let texts = files.iter().map(fs::read_to_string);
        let joined = texts.collect::<io::Result<Vec<_>>>()?.join("\n");
        fs::write(Path::new(&out).join(format!("{lang}.ftl")), joined)?;
    }
    Ok(())
}
