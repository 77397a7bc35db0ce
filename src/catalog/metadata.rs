//! A problem folder's metadata.yaml, and the limits that follow from it.

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use serde::Deserialize;

use crate::engine::Limits;
use crate::language::{Allowance, Language};
use crate::message::{Message, msg};

pub const FILE: &str = "metadata.yaml";
const MOST_MILLISECONDS: u64 = 3_600_000;
const MOST_MIB: u64 = 1 << 20;
const BUILT_IN_MIB: u64 = 512;
/// Programmers states no limit, and accepts programs that need about 500 MB.
const PROGRAMMERS_MIB: u64 = 1024;
/// On Baekjoon, right programs often passed only under PyPy where a case takes this much.
const WORK_FOR_PYPY: u64 = 1_000_000;

/// Other keys are for the collection's own site.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Metadata {
    pub title: Option<String>,
    external_link: Option<String>,
    time_limit_ms: Option<u64>,
    memory_limit_mb: Option<u64>,
    pub is_special_judge: Option<bool>,
    pub output_only: bool,
    /// The language's version, by a program's file name.
    pub codes: Option<HashMap<String, String>>,
}

/// Whose rules hold for a problem's limits and spacing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Site {
    Baekjoon,
    Other,
    #[default]
    Unknown,
}

impl Metadata {
    /// As in the collection, the folder that a problem lies under decides. Else its link does.
    pub fn site(&self, folder: &Path) -> Site {
        let whole = Path::new(".").join(folder).canonicalize().unwrap_or_default();
        if whole.parent().is_some_and(|parent| parent.ends_with("boj")) {
            return Site::Baekjoon;
        }
        let is_other_kind = |above: &Path| {
            above.ends_with("koi")
                || above.parent().is_some_and(|parent| parent.ends_with("testcase"))
        };
        if whole.ancestors().skip(1).any(is_other_kind) {
            return Site::Other;
        }
        match &self.external_link {
            Some(link) if link.contains("acmicpc.net") || link.contains("boj.kr") => Site::Baekjoon,
            Some(_) => Site::Other,
            None => Site::Unknown,
        }
    }

    pub fn parse(text: &str) -> Result<Self, Message> {
        let parsed: Option<Self> = serde_saphyr::from_str(text).map_err(|error| {
            let line = error.location().map_or(1, |place| place.line());
            msg!("folder-bad-metadata", line, cause = error.without_snippet().to_string())
        })?;
        let parsed = parsed.unwrap_or_default();
        let limits = [
            ("timeLimitMs", parsed.time_limit_ms, MOST_MILLISECONDS),
            ("memoryLimitMb", parsed.memory_limit_mb, MOST_MIB),
        ];
        match limits.into_iter().find(|&(_, limit, most)| limit > Some(most)) {
            Some((key, _, most)) => Err(msg!("folder-limit-too-high", key, most)),
            None => Ok(parsed),
        }
    }
}

/// A problem.toml's limits hold as they stand. Those of the metadata grow for a slower language,
/// unless the problem is known not to be Baekjoon's.
#[derive(Default)]
pub struct StatedLimits {
    pub exact: (Option<Duration>, Option<u64>),
    pub base: (Option<Duration>, Option<u64>),
    pub site: Site,
}

impl StatedLimits {
    /// To the format, 0 means that there is no limit.
    pub fn of(metadata: &Metadata) -> Self {
        let time = metadata.time_limit_ms.filter(|&it| it > 0).map(Duration::from_millis);
        Self { base: (time, metadata.memory_limit_mb.filter(|&it| it > 0)), ..Self::default() }
    }

    /// Baekjoon gives a slower language more, and Programmers gives all the same.
    pub fn of_site(site: &str, time: Option<Duration>, language: Option<Language>) -> Limits {
        if site != "boj" || time.is_none() {
            let mib = (site == "programmers" && time.is_some()).then_some(PROGRAMMERS_MIB);
            return Self { exact: (time, mib), ..Self::default() }.limits(language);
        }
        let stated = Self { base: (time, Some(BUILT_IN_MIB)), ..Self::default() };
        let is_python = language.is_none_or(|it| it == Language::Python);
        Limits { near_work: is_python.then_some(WORK_FOR_PYPY), ..stated.limits(language) }
    }

    pub fn limits(&self, language: Option<Language>) -> Limits {
        let (usual, allowance) = (Limits::default(), language.map(Language::allowance));
        let mut allowance = allowance.unwrap_or(Allowance::WIDEST);
        if self.site == Site::Other {
            allowance = Allowance { mib_if_tight: allowance.mib_if_tight, ..Allowance::NONE };
        }
        let time = self.exact.0.or(self.base.0.map(|time| allowance.time(time)));
        let exact_bytes = self.exact.1.map(|mib| mib << 20);
        let bytes = exact_bytes.or(self.base.1.map(|mib| allowance.memory_bytes(mib)));
        Limits {
            time: time.unwrap_or(usual.time),
            memory_bytes: bytes.unwrap_or(usual.memory_bytes),
            faster_runtime: language.map_or(Allowance::WIDEST, Language::allowance).faster_runtime,
            ..usual
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_gets_its_allowance() {
        for (text, language, seconds, mib) in [
            ("timeLimitMs: 2000\nmemoryLimitMb: 128", Some(Language::Cpp), 2.0, 128),
            ("timeLimitMs: 2000\nmemoryLimitMb: 128", Some(Language::Python), 8.0, 288),
            ("timeLimitMs: 500\nmemoryLimitMb: 128", Some(Language::Java), 2.0, 272),
            ("timeLimitMs: 1000\nmemoryLimitMb: 128", Some(Language::JavaScript), 5.0, 256),
            ("timeLimitMs: 1000\nmemoryLimitMb: 128", None, 5.0, 768),
            ("timeLimitMs: 2000\nmemoryLimitMb: 128", Some(Language::Kotlin), 5.0, 272),
            ("timeLimitMs: 2000\nmemoryLimitMb: 128", Some(Language::Go), 4.0, 640),
            ("timeLimitMs: 2000\nmemoryLimitMb: 128", Some(Language::CSharp), 5.0, 272),
            ("timeLimitMs: 1000\nmemoryLimitMb: 8", Some(Language::Java), 3.0, 512),
            ("timeLimitMs: 1000\nmemoryLimitMb: 4", Some(Language::C), 1.0, 16),
            ("timeLimitMs: 0\ntitle: 2048\ncodes:\nauthors: {a: b}", Some(Language::C), 3.0, 512),
            ("# nothing", Some(Language::Python), 3.0, 512),
        ] {
            let limits = StatedLimits::of(&Metadata::parse(text).unwrap()).limits(language);
            assert_eq!((limits.time.as_secs_f64(), limits.memory_bytes >> 20), (seconds, mib));
        }
    }

    #[test]
    fn a_fault_has_its_place() {
        for (text, part) in [
            ("title: a\ntimeLimitMs: 2s", "line 2"),
            ("title: \"a\n", "line 1"),
            ("memoryLimitMb: 9999999999", "memoryLimitMb"),
        ] {
            let said = Metadata::parse(text).err().unwrap().render(crate::Lang::En);
            assert!(said.contains(part), "{said}");
        }
    }
}
