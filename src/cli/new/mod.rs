//! `banrye new`: a problem's folder, from its samples and perhaps a right solution.

mod drafting;
mod samples;

use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use self::drafting::Reference;
use self::samples::Samples;
use super::console::{Console, Status, Stop};
use crate::encoding::read_up_to;
use crate::file_name::has_extension;
use crate::message::{Message, msg};
use crate::report::style::printable;
use crate::storage::files::{self, NewFiles};

const MOST_MIB: usize = 8;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[arg(long, value_name = "FILE")]
    reference: Option<PathBuf>,
    #[arg(long, value_name = "FILE", required = true, num_args = 1..)]
    sample: Vec<PathBuf>,
}

pub fn run(Args { folder, reference, sample }: Args, console: Console) -> Result<Status, Stop> {
    let reference = reference.map(Reference::read).transpose()?;
    let paths = sample.into_iter().flat_map(files::matching).collect_vec();
    let samples = Samples::read(&paths, reference.as_ref().is_none_or(Reference::may_be_function))?;
    let draft = drafting::draft(reference.as_ref(), &samples)?;

    let name =
        reference.as_ref().map(|it| it.path.file_name().unwrap_or_default().to_string_lossy());
    let (file, text) = (folder.join("problem.toml"), draft.file(name.as_deref()));
    let mut all = vec![(file.clone(), text.as_bytes())];
    // What is in the folder already needs no copy.
    let is_there = |path: &Path| {
        files::destination(path)
            == files::destination(&folder.join(path.file_name().unwrap_or_default()))
    };
    if let Some((reference, name)) =
        reference.as_ref().zip(name).filter(|(it, _)| !is_there(&it.path))
    {
        all.push((folder.join(&*name), &reference.source.bytes));
    }
    for (number, sample) in (1..).zip(&samples.all) {
        if !sample
            .path
            .as_deref()
            .is_some_and(|path| has_extension(path, &["in"]) && is_there(path))
        {
            all.push((folder.join(format!("sample{number}.in")), sample.input.as_bytes()));
            let answer = sample.answer.as_ref().map(String::as_bytes);
            all.extend(answer.map(|answer| (folder.join(format!("sample{number}.out")), answer)));
        }
    }
    write(&folder, &all)?;

    if draft.is_partial {
        console.warn(&msg!("new-layout-unsure"));
    }
    if draft.call.is_some() && draft.returns.is_none() {
        console.warn(&msg!("new-return-unsure"));
    }
    let written = console.render(&msg!("new-written", path = &file));
    let folder = folder.display().to_string();
    let folder = if folder.contains(' ') { format!("\"{folder}\"") } else { folder };
    let next = match reference {
        Some(reference) => msg!("new-next", folder, extension = reference.language.extension()),
        None => msg!("new-next-unanswered", folder),
    };
    let next = console.render(&next);
    console.print(&format!("{written}\n\n{}\n{next}\n", printable(&text))).map(|()| Status::Done)
}

fn contents(path: &Path) -> Result<Vec<u8>, Message> {
    let bytes = File::open(path).and_then(|file| read_up_to(file, MOST_MIB << 20));
    let bytes = bytes.map_err(|error| files::cannot_read(path, &error))?;
    if bytes.len() > MOST_MIB << 20 {
        return Err(msg!("new-too-long", path, most = MOST_MIB));
    }
    Ok(bytes)
}

/// Writes all the files or none.
fn write(folder: &Path, all: &[(PathBuf, &[u8])]) -> Result<(), Message> {
    if let Some((taken, _)) = all.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(msg!("gen-would-overwrite", path = taken));
    }
    let mut written = NewFiles::default();
    written.folder(folder).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists | ErrorKind::NotADirectory => {
            msg!("gen-not-a-folder", path = folder)
        }
        _ => files::cannot_write(folder, &error),
    })?;
    all.iter().try_for_each(|(path, contents)| written.write(path, contents))?;
    written.keep();
    Ok(())
}
