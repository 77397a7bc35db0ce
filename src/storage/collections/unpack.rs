//! Unpacks a .tar.gz that anyone may have made. It writes plain files only, and all in one folder.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use flate2::read::MultiGzDecoder;
use tar::{Archive, EntryType};
use walkdir::WalkDir;

use super::fetch::{MOST_BYTES, OnProgress, Watched};
use super::manifest::Manifest;
use crate::message::{Message, msg};
use crate::storage::files::{cannot_read, cannot_write};

/// What the smallest file takes on a disk.
const BLOCK_BYTES: u64 = 4096;

struct Unpacker<'a> {
    /// Where the archive came from, for a message.
    source: &'a str,
    folder: &'a Path,
    manifest: Manifest,
    bytes: u64,
}

struct Link {
    path: PathBuf,
    target: PathBuf,
}

pub fn unpack(
    archive: &Path,
    source: &str,
    folder: &Path,
    on_progress: OnProgress,
) -> Result<Manifest, Message> {
    let reader = File::open(archive).map_err(|error| cannot_read(archive, &error))?;
    let total = reader.metadata().ok().map(|found| found.len());
    let watched =
        Watched { reader, doing: msg!("collection-unpacking"), done: 0, total, on_progress };
    let mut archive = Archive::new(MultiGzDecoder::new(watched).take(2 * MOST_BYTES));
    let mut unpacker = Unpacker { source, folder, manifest: Manifest::default(), bytes: 0 };
    let damaged = |error: io::Error| msg!("collection-damaged", source, cause = error.to_string());
    let mut links = Vec::new();
    for entry in archive.entries().map_err(damaged)? {
        let mut entry = entry.map_err(damaged)?;
        let named = entry.path().map_err(damaged)?.into_owned();
        let path =
            inside(&named).ok_or_else(|| msg!("collection-escapes", source, path = &named))?;
        let target = entry.link_name().map_err(damaged)?.unwrap_or_default().into_owned();
        match entry.header().entry_type() {
            EntryType::Regular => {
                unpacker.make_room(entry.size())?;
                let mut bytes = Vec::new();
                entry.read_to_end(&mut bytes).map_err(damaged)?;
                unpacker.write(&path, &bytes)?;
            }
            EntryType::Symlink => links.push(Link { target: path.with_file_name(target), path }),
            EntryType::Link => links.push(Link { path, target }),
            _ => {}
        }
    }
    // The checksum comes last.
    io::copy(&mut archive.into_inner(), &mut io::sink()).map_err(damaged)?;
    links.iter().try_for_each(|link| unpacker.copy_target(link))?;
    Ok(unpacker.manifest)
}

/// The path without `.` and `..`. None if it leads out of the folder that it starts in.
fn inside(path: &Path) -> Option<PathBuf> {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            // After `C:`, Windows would start anew.
            Component::Normal(name) if !name.as_encoded_bytes().contains(&b':') => plain.push(name),
            Component::CurDir => {}
            Component::ParentDir if plain.pop() => {}
            _ => return None,
        }
    }
    Some(plain)
}

impl Unpacker<'_> {
    fn make_room(&mut self, bytes: u64) -> Result<(), Message> {
        self.bytes = self.bytes.saturating_add(bytes.max(BLOCK_BYTES));
        if self.bytes > MOST_BYTES {
            return Err(msg!("collection-too-large", source = self.source, gib = MOST_BYTES >> 30));
        }
        Ok(())
    }

    fn write(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Message> {
        self.manifest.add(path, bytes);
        let file = self.folder.join(path);
        let folder = file.parent().unwrap_or(self.folder);
        let written = fs::create_dir_all(folder).and_then(|()| fs::write(&file, bytes));
        written.map_err(|error| cannot_write(&file, &error))
    }

    /// Windows lets few users make a link. One that leads out, or to a folder above it, is dropped.
    fn copy_target(&mut self, link: &Link) -> Result<(), Message> {
        let target = inside(&link.target).filter(|target| !link.path.starts_with(target));
        let Some(target) = target.map(|target| self.folder.join(target)) else { return Ok(()) };
        let found = WalkDir::new(&target).into_iter().flatten();
        for file in Vec::from_iter(found.filter(|it| it.file_type().is_file())) {
            let bytes = fs::read(file.path()).map_err(|error| cannot_read(file.path(), &error))?;
            let below = file.path().iter().skip(target.iter().count());
            self.make_room(bytes.len() as u64)?;
            self.write(&PathBuf::from_iter(link.path.iter().chain(below)), &bytes)?;
        }
        Ok(())
    }
}
