//! The files outside its folder that a build read. The cache serves it only while they are the same.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::cache::identity;
use super::source::original;

/// A line for each file of a `make` rule, and a line for its identity. None if one is gone or was
/// changed since `start`, as the build may then have read something else.
pub fn stamp(rule: &[u8], start: SystemTime) -> Option<Vec<u8>> {
    let during = start..=SystemTime::now();
    let stamped = paths(&original::decode(rule)?).into_iter().map(|path| {
        let is_settled = !during.contains(&path.metadata().ok()?.modified().ok()?);
        is_settled.then(|| format!("{}\n{}\n", path.display(), identity(&path)))
    });
    stamped.collect::<Option<String>>().map(String::into_bytes)
}

pub fn is_current(stamped: &[u8]) -> bool {
    let lines: Vec<_> = str::from_utf8(stamped).unwrap_or_default().lines().collect();
    lines.chunks_exact(2).all(|pair| identity(Path::new(pair[0])) == pair[1])
}

/// The build's own files have relative paths, and are in its key.
fn paths(rule: &str) -> Vec<PathBuf> {
    let rule =
        rule.replace("\\\n", " ").replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    let words = rule.split_ascii_whitespace().filter(|word| !word.ends_with(':'));
    words
        .map(|word| PathBuf::from(word.replace('\0', " ")))
        .filter(|path| path.has_root())
        .collect()
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_rule_gives_the_files_from_outside() {
        let rule = "a.o: a.c /usr/include/stdio.h \\\n /내\\ 풀이/\\#1$$.h own-0-a.h\n/usr/x.h:\n";
        assert_eq!(paths(rule), ["/usr/include/stdio.h", "/내 풀이/#1$.h"].map(PathBuf::from));
    }

    #[test]
    fn a_list_holds_until_a_file_changes_and_is_not_made_if_one_did_during_the_build() {
        let folder = tempfile::tempdir().unwrap();
        let header = folder.path().join("a.h");
        fs::write(&header, "1").unwrap();
        let rule = format!("a.o: {}", header.display().to_string().replace(' ', "\\ "));
        let (written, second) =
            (header.metadata().unwrap().modified().unwrap(), Duration::from_secs(1));
        assert_eq!(stamp(rule.as_bytes(), written - second), None);
        let stamped = stamp(rule.as_bytes(), written + second).unwrap();
        assert!(is_current(&stamped));
        fs::write(&header, "22").unwrap();
        assert!(!is_current(&stamped));
    }
}
