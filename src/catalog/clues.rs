//! The problem numbers and titles in a path, as people and their tools write them.

use std::path::Path;

use super::path_name::Name;
use crate::builtin;

#[derive(Clone, Debug)]
pub struct Clue {
    /// As the path spells it out.
    pub site: Option<&'static str>,
    /// As the way of naming suggests it, where the path spells out none.
    pub likely_site: Option<&'static str>,
    pub number: String,
    /// If not, it may as well be a student's number.
    pub is_clear: bool,
    /// Whether it is a bare number or a title, which another site may have too.
    pub is_guess: bool,
}

impl Clue {
    pub fn address(&self) -> String {
        match self.site.or(self.likely_site) {
            Some(site) => format!("{site}/{}", self.number),
            None => self.number.clone(),
        }
    }

    pub fn built_in(&self) -> Option<&'static builtin::BuiltIn> {
        builtin::named(&self.address())
    }
}

/// What the names of a path have said so far, from its first folder on.
#[derive(Default)]
struct Reading {
    site: Option<&'static str>,
    likely_site: Option<&'static str>,
    /// Numbers that are marked as a problem's, or that are built in.
    marked: Vec<Clue>,
    /// The other numbers of the last name that had any.
    bare: Vec<Clue>,
    /// Whether those stood among other words, as the date in `1012_스터디` does.
    are_bare_among_words: bool,
    /// The number of a folder that is named by nothing else, and looks like no date.
    own_folder: Option<u32>,
    titled: Vec<Clue>,
    /// Years, which a site's problems may also be.
    years: Vec<Clue>,
}

/// One for each problem that the path names.
pub fn clues(path: &Path) -> Vec<Clue> {
    let mut reading = Reading::default();
    let count = path.iter().count();
    for (place, name) in path.with_extension("").iter().enumerate() {
        reading.take_in(&Name::new(&name.to_string_lossy(), place + 1 < count));
    }
    let Reading { marked, bare, titled, years, .. } = reading;
    let kinds = [marked, bare, titled, years];
    let mut found = kinds.into_iter().find(|kind| !kind.is_empty()).unwrap_or_default();
    // Of two with one number, the later knows its site.
    found.reverse();
    found.sort_by(|one, other| one.number.cmp(&other.number));
    found.dedup_by(|one, other| one.number == other.number);
    found
}

impl Reading {
    fn take_in(&mut self, name: &Name) {
        self.site = name.site().or(self.site);
        self.likely_site = name.likely_site().or(self.likely_site).filter(|_| self.site.is_none());
        if name.is_headed() {
            self.marked.clear();
        }
        let title = self.by_title(name);
        let (marked, mut bare) = (name.marked_number(), Vec::new());
        for number in name.numbers() {
            let is_titled = title.as_ref().is_some_and(|title| title.number == number);
            let clue = Clue {
                site: self.site,
                likely_site: self.likely_site,
                number: number.into(),
                is_clear: true,
                is_guess: self.site.is_none() && !name.is_main() && !is_titled,
            };
            if marked == Some(number) || clue.built_in().is_some() && !name.is_headed() {
                self.marked.push(clue);
            } else if Name::is_year(number) && (name.is_folder || self.site.is_none()) {
                if self.site.is_some() && name.only_number().is_some() {
                    self.years = vec![Clue { is_clear: false, is_guess: true, ..clue }];
                }
            } else if !self.is_in_title(name, number) {
                bare.push(Clue { is_clear: self.site.is_some(), ..clue });
            }
        }
        if !bare.is_empty() {
            self.bare = bare;
            self.are_bare_among_words = name.only_number().is_none() && title.is_none();
            self.own_folder = name.only_number().filter(|&number| !is_date_or_range(number));
        } else if title.is_some() && self.are_bare_among_words && self.site.is_none() {
            self.bare.clear();
        }
        self.titled.extend(title);
    }

    /// As 2048 is in `12100/2048（Easy）.py`, and 1001 is not in `1000/1001_A-B.py`.
    fn is_in_title(&self, name: &Name, number: &str) -> bool {
        let both = self.own_folder.zip(number.parse::<u32>().ok());
        name.only_number().is_none()
            && both.is_some_and(|(folder, number)| !(folder..folder + 100).contains(&number))
    }

    fn by_title(&self, name: &Name) -> Option<Clue> {
        let site = self.site.or(self.likely_site);
        let mut known = builtin::ALL.iter().filter(|it| site.is_none_or(|site| site == it.site));
        let known = known.find(|it| it.titles.iter().any(|title| name.has_title(title)))?;
        Some(Clue {
            site: Some(known.site),
            likely_site: None,
            number: known.number.into(),
            is_clear: true,
            is_guess: true,
        })
    }
}

/// As 1012 and 241012 may be, and 11000.
fn is_date_or_range(number: u32) -> bool {
    let (month, day) = (number / 100 % 100, number % 100);
    let is_date = !(10_000..100_000).contains(&number)
        && (1..=12).contains(&month)
        && (1..=31).contains(&day);
    is_date || number.is_multiple_of(1000)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bare_number_or_a_title_is_only_a_guess() {
        for (path, is_guess) in [
            ("3190.py", true),
            ("뱀.py", true),
            ("3190_뱀.py", false),
            ("boj/3190.py", false),
            ("Main_3190.java", false),
        ] {
            assert_eq!(clues(path.as_ref())[0].is_guess, is_guess, "{path}");
        }
    }

    #[test]
    fn a_path_names_its_problem() {
        for (path, named) in [
            ("백준/Gold/3190.\u{2005}뱀/뱀.py", "boj/3190"),
            (
                "프로그래머스/1/64061.\u{2005}크레인\u{2005}인형뽑기\u{2005}게임/크레인.java",
                "programmers/64061",
            ),
            ("백준/Gold/12100.\u{2005}2048\u{2005}（Easy）/2048\u{2005}（Easy）.py", "boj/12100"),
            ("백준/Platinum/10875. 뱀/뱀.py", "boj/10875"),
            ("SWEA/D3/3190. 다른 문제/a.py", "swea/3190"),
            ("kim15788-baekjoon/boj_3190.py", "boj/3190"),
            ("boj_1004/백준/Gold/3190. 뱀/뱀.py", "boj/3190"),
            ("boj_3190.py", "boj/3190"),
            ("240312_BOJ3190_2.cpp", "boj/3190"),
            ("BOJ_12100_2048.java", "boj/12100"),
            ("Main_3190_뱀.java", "3190"),
            ("2024/3190.cpp", "3190"),
            ("3190/20231234.py", "3190"),
            ("3190/1001.py", "3190"),
            ("baekjoon/2024/1753/a.py", "boj/1753"),
            ("boj/17679.py", "boj/17679"),
            ("김철수_아기 상어.py", "boj/16236"),
            ("\u{1107}\u{1162}\u{11b7}.py", "boj/3190"),
            ("4991_로봇청소기.py", "4991?"),
            ("class/1001.py", "1001?"),
            ("3190/14503.py", "14503 3190"),
            ("131900.py", "131900?"),
            ("2024_kim/0312/뱀파이어.py", ""),
            ("SW Expert Academy/D3/1208.py", "swea/1208"),
            ("sw_1208.py", "swea/1208"),
            ("D3_1208.py", "swea/1208"),
            ("Solution_1208.java", "swea/1208"),
            ("Solution_64061.java", "programmers/64061"),
            ("백준/Solution_1208.java", "boj/1208"),
            ("백준/D3_1208.py", "boj/1208"),
            ("삼성 SW 역량테스트/14503.py", "14503"),
            ("Codeforces/1520A.py", "codeforces/1520"),
            ("1520A.py", "codeforces/1520"),
            ("CSES/1068.py", "cses/1068"),
            ("JO_1037_x.py", "jungol/1037"),
            ("jo_3190.py", "3190"),
            ("1004-max-ones/1004-max-ones.py", "leetcode/1004"),
            ("1260-dfs-bfs.py", "1260?"),
            ("1012_스터디/뱀.py", "boj/3190"),
            ("10875/뱀.py", "10875?"),
            ("10875_뱀/뱀.py", "10875?"),
            (r"\354\240\225\354\230\254/1037.py", "jungol/1037"),
            ("백준/2011.py", "boj/2011"),
            ("백준/2011/Main.java", "boj/2011?"),
            ("백준/2024/뱀.py", "boj/3190"),
            ("백준/Gold/12100/2048（Easy）.py", "boj/12100"),
            ("백준/1100/1152_단어의 개수.py", "boj/1152"),
            ("백준/1012/2606_바이러스.py", "boj/2606"),
        ] {
            let shown = |it: &Clue| it.address() + if it.is_clear { "" } else { "?" };
            assert_eq!(
                Vec::from_iter(clues(path.as_ref()).iter().map(shown)).join(" "),
                named,
                "{path}"
            );
        }
    }
}
