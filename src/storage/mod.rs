//! The user's files, and what banrye keeps for them in their data folder.

pub mod collections;
pub mod files;
pub mod records;
pub mod source;

use std::env;
use std::path::PathBuf;

/// `BANRYE_DATA`, or else banrye's folder within the system's `usual` one.
fn data_folder(usual: Option<PathBuf>) -> Option<PathBuf> {
    let chosen = env::var_os("BANRYE_DATA").filter(|path| !path.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(usual?.join("banrye")))
}
