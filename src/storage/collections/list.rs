//! The list of the collections that the user has added.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::{fs, path};

use serde::{Deserialize, Serialize};

use super::source::Source;
use crate::message::{Message, msg};
use crate::storage::{data_folder, files};

const FILE: &str = "list.json";
const VERSION: u32 = 1;

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Collection {
    pub name: String,
    pub source: Source,
    /// That of a copy is within [`home`], so that the data folder may move.
    pub(super) folder: PathBuf,
}

#[derive(Deserialize, Serialize)]
struct List {
    version: u32,
    collections: Vec<Collection>,
}

impl Collection {
    pub fn folder(&self) -> PathBuf {
        home().unwrap_or_default().join(&self.folder)
    }

    pub fn is_copy(&self) -> bool {
        !matches!(self.source, Source::Folder { .. })
    }
}

/// On Windows it is the local folder, since the roaming one is copied at each login.
pub(super) fn home() -> Option<PathBuf> {
    path::absolute(data_folder(dirs::data_local_dir())?.join("collections")).ok()
}

/// The one added last comes first.
pub fn all() -> Result<Vec<Collection>, Message> {
    let Some(path) = home().map(|home| home.join(FILE)) else { return Ok(Vec::new()) };
    let bytes = match fs::read(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        read => read.map_err(|error| files::cannot_read(&path, &error))?,
    };
    match serde_json::from_slice(&bytes) {
        Ok(List { version: VERSION, collections }) => Ok(collections),
        Ok(_) => Err(msg!("collection-newer-list", path = &path)),
        Err(error) => Err(msg!("collection-bad-list", path = &path, cause = error.to_string())),
    }
}

pub(super) fn save(collections: Vec<Collection>) -> Result<(), Message> {
    let path = home().unwrap_or_default().join(FILE);
    let bytes = serde_json::to_vec_pretty(&List { version: VERSION, collections });
    files::replace(&path, &bytes.map_err(|error| files::cannot_write(&path, &error.into()))?)
}
