//! The name of one file or folder, and the marks that sites and their tools leave in it.

use std::sync::LazyLock;

use regex::bytes::Captures;
use regex::{Regex, regex};
use unicode_normalization::UnicodeNormalization;

/// A site, and the words for it. banrye has problems only of the first two.
const SITES: [(&str, &str); 14] = [
    ("boj", "boj bj baekjoon baekjun backjoon beakjoon acmicpc 백준"),
    ("programmers", "programmers programers pgs pg prg prgs pgm 프로그래머스"),
    ("swea", "swea swexpert swexpertacademy"),
    ("leetcode", "leetcode 리트코드"),
    ("codeup", "codeup 코드업"),
    ("jungol", "jungol 정올"),
    ("softeer", "softeer 소프티어"),
    ("codeforces", "codeforces 코드포스"),
    ("cses", "cses"),
    ("atcoder", "atcoder 앳코더"),
    ("codetree", "codetree 코드트리"),
    ("algospot", "algospot 알고스팟"),
    ("goorm", "goorm"),
    ("hackerrank", "hackerrank"),
];
/// How the users of other sites name their files. Capitals count: Jo is also a family name.
const HABITS: [(&str, &str); 5] = [
    ("swea", r"^(?i:sw|d[1-8](?:[ _-]|$))[ _-]?[0-9]{4,5}"),
    ("programmers", r"^Solution[ _-]?(?:1[2-9][0-9]{3}|[3-9][0-9]{4}|[0-9]{6})"),
    ("swea", r"^Solution[ _-]?[0-9]{4}"),
    ("jungol", r"^JO[ _-]?[0-9]{4}"),
    ("codeforces", r"^[0-9]{4}[A-H][12]?(?:$|[ ._-])"),
];

const YEARS: std::ops::RangeInclusive<u32> = 2010..=2040;

pub struct Name {
    text: String,
    /// In lower case: each run of letters, of digits or of Hangul.
    words: Vec<String>,
    pub is_folder: bool,
}

impl Name {
    pub fn new(name: &str, is_folder: bool) -> Self {
        // macOS takes Hangul apart.
        let text: String = without_octal_escapes(name).nfc().collect();
        let words = regex!("[a-z]+|[0-9]+|[가-힣]+")
            .find_iter(&text.to_lowercase())
            .map(|word| word.as_str().into())
            .collect();
        Self { text, words, is_folder }
    }

    pub fn is_year(number: &str) -> bool {
        number.parse().is_ok_and(|number| YEARS.contains(&number))
    }

    pub fn site(&self) -> Option<&'static str> {
        self.site_mark().map(|(_, site)| site)
    }

    /// With the place of its first word. `SW Expert` and `Code Up` take two.
    fn site_mark(&self) -> Option<(usize, &'static str)> {
        let site_of = |word: &str| {
            let found = SITES.iter().find(|(_, all)| all.split(' ').any(|known| known == word));
            found.map(|&(site, _)| site)
        };
        self.words.iter().enumerate().find_map(|(at, word)| {
            let with_next = self.words.get(at + 1).filter(|next| next.len() > 1);
            let site = site_of(word).or_else(|| site_of(&format!("{word}{}", with_next?)));
            Some((at, site?))
        })
    }

    pub fn likely_site(&self) -> Option<&'static str> {
        static FILES: LazyLock<[(&str, Regex); HABITS.len()]> = LazyLock::new(|| {
            HABITS.map(|(site, source)| (site, Regex::new(source).expect("the pattern is fixed")))
        });
        // As LeetHub names a folder: `1004-max-ones`.
        let leethub = regex!(r"^[0-3][0-9]{3}(?:-[a-z0-9]+){2,}$");
        self.numbers().next()?;
        if self.is_folder && leethub.is_match(&self.text) {
            return Some("leetcode");
        }
        FILES.iter().find(|(_, habit)| habit.is_match(&self.text)).map(|&(site, _)| site)
    }

    /// Those that could be a problem's.
    pub fn numbers(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(String::as_str).filter(|word| is_number(word))
    }

    pub fn only_number(&self) -> Option<u32> {
        match &self.words[..] {
            [only] if is_number(only) => only.parse().ok(),
            _ => None,
        }
    }

    /// As `3190. 뱀` is.
    pub fn is_headed(&self) -> bool {
        let parts = self.text.split_once('.');
        parts.is_some_and(|(number, title)| {
            is_number(number) && title.starts_with(char::is_whitespace)
        })
    }

    /// As `Main_3190` is: Baekjoon alone wants that class.
    pub fn is_main(&self) -> bool {
        matches!(&self.words[..], [main, number, ..] if main == "main" && is_number(number) && number.len() < 6)
    }

    /// The number in `3190. 뱀`, `boj_3190`, `3190_boj`, `Main_3190` or `D3_1208`.
    pub fn marked_number(&self) -> Option<&str> {
        let Some((mark, _)) = self.site_mark().filter(|_| !self.is_headed()) else {
            let is_marked = self.is_headed() || self.is_main() || self.likely_site().is_some();
            return self.numbers().next().filter(|_| is_marked);
        };
        let (before, after) = self.words.split_at(mark);
        let mut later = after.iter().map(String::as_str).filter(|word| is_number(word));
        if !self.is_folder {
            return later.next().or(self.numbers().last());
        }
        // A folder may be a user's, such as `kim1234-boj`, or a year's.
        match before {
            [first] if is_number(first) => Some(first),
            _ => later.find(|number| !Self::is_year(number)),
        }
    }

    pub fn has_title(&self, title: &str) -> bool {
        let bare = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).collect::<String>();
        let text = self.text.to_lowercase();
        text.split(['_', '-', '.']).chain([&*text]).any(|part| bare(part) == bare(title))
    }
}

fn is_number(word: &str) -> bool {
    (4..=6).contains(&word.len())
        && !word.starts_with('0')
        && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// git lists 정올 as `\354\240\225\354\230\254`, and some scripts make folders of such lists.
fn without_octal_escapes(name: &str) -> String {
    let escape = regex::bytes::regex!(r"\\([23][0-7][0-7])");
    let byte =
        |found: &Captures| [found[1].iter().fold(0, |byte, digit| byte * 8 + (digit - b'0'))];
    String::from_utf8_lossy(&escape.replace_all(name.as_bytes(), byte)).into_owned()
}
