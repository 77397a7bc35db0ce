//! Where a collection comes from.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::message::{Message, msg};
use crate::storage::files::{cannot_read, shown};

/// The commit of testcase.ac's collection on which banrye's figures were measured.
const PINNED_COMMIT: &str = "3b14093e7951d1c65fb8caac389534e5a00da3b2";
const REPOSITORY: &str = "https://github.com/testcase-ac/testcase-ac";
/// For the progress bar, since GitHub does not tell the size of an archive.
pub const PINNED_BYTES: u64 = 11_300_000;
const PINNED_NAME: &str = "testcase-ac";
const ARCHIVES: [&str; 2] = [".tar.gz", ".tgz"];

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Source {
    TestcaseAc {
        commit: String,
    },
    Archive {
        url: String,
    },
    ArchiveFile {
        path: PathBuf,
    },
    Git {
        url: String,
    },
    /// It is used where it is, and never written to.
    Folder {
        path: PathBuf,
    },
}

impl Source {
    pub fn pinned() -> Self {
        Self::TestcaseAc { commit: PINNED_COMMIT.into() }
    }

    pub fn typed(typed: &str) -> Result<Self, Message> {
        let is_archive = |name: &str| ARCHIVES.iter().any(|end| name.to_lowercase().ends_with(end));
        if typed.contains("://") || typed.starts_with("git@") {
            let is_download = typed.starts_with("http") && is_archive(without_query(typed));
            let url = typed.to_owned();
            return Ok(if is_download { Self::Archive { url } } else { Self::Git { url } });
        }
        match Path::new(typed).canonicalize() {
            Ok(path) if path.is_dir() => Ok(Self::Folder { path }),
            Ok(path) if is_archive(typed) => Ok(Self::ArchiveFile { path }),
            Ok(_) => Err(msg!("collection-bad-source", source = typed)),
            Err(_) if typed == PINNED_NAME => Ok(Self::pinned()),
            Err(error) => Err(cannot_read(typed.as_ref(), &error)),
        }
    }

    /// What an update fetches.
    pub fn newest(&self) -> Self {
        if let Self::TestcaseAc { .. } = self { Self::pinned() } else { self.clone() }
    }

    /// Its URL or its path.
    pub fn place(&self) -> String {
        match self {
            Self::TestcaseAc { commit } => format!("{REPOSITORY}/archive/{commit}.tar.gz"),
            Self::Archive { url } | Self::Git { url } => url.clone(),
            Self::ArchiveFile { path } | Self::Folder { path } => shown(path),
        }
    }

    /// One that any system takes for a folder, and any shell for one word.
    pub fn name(&self) -> String {
        let place = self.place();
        let repository = without_query(&place).split("/archive/").next().unwrap_or_default();
        let last = repository.rsplit(['/', '\\', ':']).find(|part| !part.is_empty());
        let stem = last.unwrap_or_default().split('.').next().unwrap_or_default();
        let name = stem.replace(|c: char| !c.is_alphanumeric() && c != '_', "-");
        match name.trim_matches('-') {
            "" => "problems".into(),
            name => format!("{name:.40}"),
        }
    }
}

fn without_query(url: &str) -> &str {
    url.split('?').next().unwrap_or(url)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_url_gives_a_kind_and_a_plain_name() {
        for (url, is_git, name) in [
            ("https://example.org/kim/problems.git", true, "problems"),
            ("https://example.org/kim/문제집/", true, "문제집"),
            ("git@example.org:week 1.git", true, "week-1"),
            ("https://example.org/kim/set/archive/main.tar.gz", false, "set"),
            ("http://example.org/a.TGZ?token=x/y", false, "a"),
            ("https://example.org/..", true, "problems"),
        ] {
            let source = Source::typed(url).unwrap();
            assert_eq!((matches!(source, Source::Git { .. }), &*source.name()), (is_git, name));
        }
        assert_eq!(Source::pinned().name(), PINNED_NAME);
    }
}
