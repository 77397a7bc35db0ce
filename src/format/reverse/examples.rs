//! What legal inputs, and the validator's own comments, tell of its sites.

use std::collections::BTreeMap;

use itertools::Itertools;
use regex::regex;
use serde::{Deserialize, Serialize};

use super::run::{Kind, Run, Runner, Site};

/// A legal input, value by value.
pub struct Example {
    pub run: Run,
    values: BTreeMap<String, Vec<String>>,
    /// The roles and the values of its last row.
    last_row: Vec<(String, String)>,
}

pub struct Examples {
    /// The largest first. Never none.
    pub all: Vec<Example>,
    source: String,
}

/// A number that follows from a site that was read earlier: `times` × its value + `plus`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub role: String,
    pub times: i64,
    pub plus: i64,
}

impl Example {
    fn read(runner: &Runner, text: &str) -> Option<Self> {
        let run = Run::of_example(runner, text)?;
        let in_order =
            run.values().map(|(site, value)| (site.role.clone(), value.to_owned())).collect_vec();
        let is_one_line = run.sites.iter().any(|site| site.kind == Kind::Line);
        let words = if is_one_line { 1 } else { text.lines().last()?.split(' ').count() };
        let last_row = in_order[in_order.len().saturating_sub(words)..].to_vec();
        let values = in_order.into_iter().into_group_map().into_iter().collect();
        Some(Self { run, values, last_row })
    }

    pub fn words(&self, role: &str) -> &[String] {
        self.values.get(role).map_or(&[], Vec::as_slice)
    }

    pub fn numbers(&self, role: &str) -> impl Iterator<Item = i64> {
        self.words(role).iter().filter_map(|word| word.parse().ok())
    }
}

impl Examples {
    /// None if the validator follows none of them to its end.
    pub fn read(runner: &Runner, texts: &[&str], source: &str) -> Option<Self> {
        let all = texts.iter().filter_map(|text| Example::read(runner, text));
        let all = all.sorted_by_key(|example| usize::MAX - example.run.reads()).collect_vec();
        (!all.is_empty()).then(|| Self { all, source: source.to_owned() })
    }

    /// Those of the largest example that has the site.
    pub fn words(&self, role: &str) -> &[String] {
        let mut columns = self.all.iter().map(|example| example.words(role));
        columns.find(|words| !words.is_empty()).unwrap_or_default()
    }

    pub fn numbers(&self, role: &str) -> Vec<i64> {
        self.words(role).iter().filter_map(|word| word.parse().ok()).collect()
    }

    /// The links to these sites that give `measure` in every example that has one.
    pub fn links(&self, sites: &[Site], measure: impl Fn(&Example) -> Option<i64>) -> Vec<Link> {
        const FORMS: [(i64, i64); 6] = [(1, 0), (1, -1), (1, 1), (2, 0), (2, -1), (2, 1)];
        let measured =
            self.all.iter().filter_map(|example| Some((example, measure(example)?))).collect_vec();
        let holds = |link: &Link| {
            !measured.is_empty()
                && measured.iter().all(|(example, measure)| {
                    example.numbers(&link.role).next().map(|value| link.of(value)) == Some(*measure)
                })
        };
        let singles = sites.iter().rev().filter(|site| site.kind == Kind::Whole && site.calls == 1);
        let links = FORMS.into_iter().cartesian_product(singles);
        let links =
            links.map(|((times, plus), site)| Link { role: site.role.clone(), times, plus });
        links.filter(holds).collect()
    }

    /// The row that ends every example, if the validator may be reading until it comes.
    pub fn sentinel(&self) -> &[(String, String)] {
        let last_row = &self.all[0].last_row;
        let is_repeated = |example: &Example| {
            last_row.first().is_some_and(|(role, _)| example.words(role).len() > 1)
        };
        let may_be_one = regex!(r"while *\(|break;|setTestCase").is_match(&self.source)
            && is_repeated(&self.all[0])
            && self.all.iter().all(|example| example.last_row == *last_row);
        if may_be_one { last_row } else { &[] }
    }

    /// Whether the first number of an input says how many tests follow.
    pub fn counts_tests(&self, first: &Site) -> bool {
        let names_tests = regex!(r"(?i)^(t|tc|tt)$|test|case|data.?set").is_match(first.name());
        let is_called_so = regex!(r"(?i)test.?case|number of (test|case|data.?set)");
        first.kind == Kind::Whole
            && (names_tests
                || self.all[0].run.marks_tests
                || is_called_so.is_match(&self.comment_on(first)))
    }

    /// Whether the validator's author says that the site's range is not the statement's.
    pub fn has_invented_range(&self, site: &Site) -> bool {
        let admits = regex!(
            r"(?is)CHECK:.*\b(bound|limit|cap|range)|no (explicit |upper )*(bound|limit)|unspecified|not (specif|give|state|bound)|assum|reasonabl|practical"
        );
        admits.is_match(&self.comment_on(site))
    }

    /// The site's line, and the comment just above it.
    fn comment_on(&self, site: &Site) -> String {
        let lines = self.source.lines().take(site.line()).collect_vec();
        let Some((own, above)) = lines.split_last() else { return String::new() };
        let comments = above.iter().rev().take_while(|line| line.trim_start().starts_with("//"));
        lines[above.len() - comments.count()..above.len()].join("\n") + own
    }
}

impl Link {
    pub fn of(&self, value: i64) -> i64 {
        value.saturating_mul(self.times).saturating_add(self.plus)
    }
}
