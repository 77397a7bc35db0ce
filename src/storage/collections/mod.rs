//! The collections of problems that the user has added.
//!
//! ```text
//! fetch ─▶ .draft/ ─▶ unpack ─▶ the user's own files ─▶ a new folder ─▶ list.json ─▶ the old one goes
//! ```
//!
//! Only the list says which folder is in use, and one rename replaces it. So until that moment the
//! old copy is whole, whatever fails.

mod fetch;
mod list;
mod manifest;
mod source;
mod unpack;

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::{io, iter};

pub use self::fetch::OnProgress;
pub use self::list::{Collection, all};
use self::manifest::Manifest;
pub use self::source::Source;
use super::files::cannot_write;
use crate::message::{Message, msg};

const DRAFT: &str = ".draft";

/// Where their problems are. [`all`] says why a list cannot be read.
pub fn folders() -> Vec<PathBuf> {
    all().unwrap_or_default().iter().map(Collection::folder).collect()
}

/// The right to change the collections, which one process has at a time.
pub struct Shelf<'a> {
    home: PathBuf,
    count_problems: fn(&Path) -> usize,
    on_progress: OnProgress<'a>,
    _lock: File,
}

pub struct Installed {
    pub collection: Collection,
    /// False if it was there as it is.
    pub is_new: bool,
    /// The files that the user had added to the old copy or changed, which the new one has too.
    pub carried: Vec<PathBuf>,
}

impl<'a> Shelf<'a> {
    pub fn open(
        count_problems: fn(&Path) -> usize,
        on_progress: OnProgress<'a>,
    ) -> Result<Self, Message> {
        let home = list::home().ok_or_else(|| msg!("collection-no-home"))?;
        let lock = fs::create_dir_all(&home).and_then(|()| File::create(home.join(".lock")));
        let lock = lock.map_err(|error| cannot_write(&home, &error))?;
        // Where a disk has no locks, the user is trusted to run one at a time.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(msg!("collection-busy"));
        }
        Ok(Self { home, count_problems, on_progress, _lock: lock })
    }

    /// Adds a collection, or brings the one from this source up to date.
    pub fn install(&self, source: &Source) -> Result<Installed, Message> {
        let mut collections = all()?;
        let place = collections.iter().position(|known| known.source.newest() == *source);
        let old = place.map(|place| collections.remove(place));
        let unchanged =
            |collection| Ok(Installed { collection, is_new: false, carried: Vec::new() });
        let name = old.as_ref().map_or_else(
            || first_free(&source.name(), |name| collections.iter().all(|it| it.name != name)),
            |old| old.name.clone(),
        );
        let (folder, carried) = match (source, &old) {
            (Source::Folder { .. }, Some(old)) => return unchanged(old.clone()),
            (Source::Folder { path }, None) => {
                self.expect_problems(path, source)?;
                (path.clone(), Vec::new())
            }
            (Source::TestcaseAc { .. }, Some(old)) if old.source == *source && is_whole(old) => {
                return unchanged(old.clone());
            }
            _ => {
                let (draft, manifest) = self.draft(source)?;
                if let Some(old) = &old
                    && old.source == *source
                    && Manifest::of(&old.folder()) == manifest
                    && manifest.is_all_in(&old.folder())
                {
                    return unchanged(old.clone());
                }
                let folder = first_free(&name, |folder| !self.home.join(folder).exists());
                let carried = self.settle(&draft, &manifest, old.as_ref(), &folder)?;
                (folder.into(), carried)
            }
        };
        let collection = Collection { name, source: source.clone(), folder };
        collections.insert(place.unwrap_or(0), collection.clone());
        list::save(collections)?;
        if let Some(old) = old.map(|old| old.folder()).filter(|old| *old != collection.folder()) {
            carried.iter().for_each(|path| drop(fs::remove_file(old.join(path))));
            self.delete(&old);
        }
        Ok(Installed { collection, is_new: true, carried })
    }

    /// Gives the user's own files, which stay in its folder.
    pub fn remove(&self, collection: &Collection) -> Result<Vec<PathBuf>, Message> {
        list::save(all()?.into_iter().filter(|known| known.name != collection.name).collect())?;
        Ok(if collection.is_copy() { self.delete(&collection.folder()) } else { Vec::new() })
    }

    /// The folder of a new copy, and what is in it.
    fn draft(&self, source: &Source) -> Result<(PathBuf, Manifest), Message> {
        let (draft, place) = (self.home.join(DRAFT), source.place());
        let (packed, files) = (draft.join("packed"), draft.join("files"));
        let _ = fs::remove_dir_all(&draft);
        let made = fs::create_dir(&draft).and_then(|()| fs::create_dir(&files));
        made.map_err(|error| cannot_write(&draft, &error))?;
        let download = |bytes| fetch::download(&place, bytes, &packed, self.on_progress);
        match source {
            Source::TestcaseAc { .. } => download(Some(source::PINNED_BYTES))?,
            Source::Archive { .. } => download(None)?,
            Source::Git { url } => fetch::clone(url, &packed)?,
            Source::ArchiveFile { .. } | Source::Folder { .. } => {}
        }
        let archive = if let Source::ArchiveFile { path } = source { path } else { &packed };
        let manifest = unpack::unpack(archive, &place, &files, self.on_progress)?;
        // An archive's one top folder is named anew in each version.
        let top = Vec::from_iter(fs::read_dir(&files).into_iter().flatten().flatten());
        if let [only] = &top[..]
            && !matches!(source, Source::Git { .. })
            && (self.count_problems)(&only.path()) > 0
        {
            return Ok((only.path(), manifest.within(only.file_name().as_ref())));
        }
        self.expect_problems(&files, source)?;
        Ok((files, manifest))
    }

    /// Makes a draft the copy in `folder`, with the user's files from the old one, which it gives.
    fn settle(
        &self,
        draft: &Path,
        manifest: &Manifest,
        old: Option<&Collection>,
        folder: &str,
    ) -> Result<Vec<PathBuf>, Message> {
        let mut carried = Vec::new();
        if let Some(old) = old.map(Collection::folder) {
            carried = Manifest::of(&old).own_files(&old);
            carried.retain(|path| old.join(path).is_file());
            for path in &carried {
                copy(&old.join(path), &draft.join(path))
                    .map_err(|error| cannot_write(&draft.join(path), &error))?;
            }
        }
        let folder = self.home.join(folder);
        let moved = manifest.save(draft).and_then(|()| fs::rename(draft, &folder));
        moved.map(|()| carried).map_err(|error| cannot_write(&folder, &error))
    }

    fn delete(&self, copy: &Path) -> Vec<PathBuf> {
        (self.on_progress)(&msg!("collection-deleting"), 0, None);
        Manifest::of(copy).delete(copy)
    }

    fn expect_problems(&self, folder: &Path, source: &Source) -> Result<(), Message> {
        if (self.count_problems)(folder) == 0 {
            return Err(msg!("collection-empty", source = source.place()));
        }
        Ok(())
    }
}

impl Drop for Shelf<'_> {
    /// This also clears what an interrupted run has left.
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(self.home.join(DRAFT));
    }
}

fn is_whole(copy: &Collection) -> bool {
    let manifest = Manifest::of(&copy.folder());
    manifest != Manifest::default() && manifest.is_all_in(&copy.folder())
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(super::files::folder_of(to))?;
    fs::copy(from, to).map(drop)
}

/// `name`, `name-2`, `name-3` and so on.
fn first_free(name: &str, is_free: impl Fn(&str) -> bool) -> String {
    let mut names =
        iter::once(name.to_owned()).chain((2..).map(|number| format!("{name}-{number}")));
    names.find(|name| is_free(name)).expect("the names have no end")
}
