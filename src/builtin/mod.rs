//! The built-in problems, a folder each, and the one place that lists them.

pub mod crane;
pub mod snake;

/// A problem, and the other names that the command line accepts for it.
#[cfg(feature = "cli")]
pub struct BuiltIn {
    pub problem: &'static dyn crate::problem::Problem,
    pub site: &'static str,
    pub number: &'static str,
    /// The site's own comes first.
    pub titles: &'static [&'static str],
}

#[cfg(feature = "cli")]
pub const ALL: &[BuiltIn] = &[
    BuiltIn { problem: &snake::Snake, site: "boj", number: "3190", titles: &["뱀"] },
    BuiltIn {
        problem: &crane::Crane,
        site: "programmers",
        number: "64061",
        titles: &["크레인 인형뽑기 게임", "크레인"],
    },
];

#[cfg(feature = "cli")]
impl BuiltIn {
    pub fn is_named(&self, name: &str) -> bool {
        [self.problem.name(), self.number].contains(&name)
            || self.titles.contains(&name)
            || name.split_once('/') == Some((self.site, self.number))
    }
}
