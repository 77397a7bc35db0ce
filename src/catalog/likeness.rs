//! Guesses, without running it, which other built-in problem a file may solve.

use crate::builtin::{BuiltIn, unspaced};
use crate::problem::Problem;

/// The first of those that the file says most of. None unless `named` is built in.
pub fn likeliest_other(named: &Problem, path: &str, code: &str) -> Option<&'static Problem> {
    let text = format!("{path}\n{code}").to_lowercase();
    let joined = unspaced(&text);
    Some(&super::others(named).rev().max_by_key(|it| clues(it, &text, &joined))?.problem)
}

fn clues(known: &BuiltIn, text: &str, joined: &str) -> usize {
    let is_titled = known.titles.iter().any(|title| joined.contains(&unspaced(title)));
    let is_declared = known.problem.about.function.as_ref().is_some_and(|function| {
        let start = format!("{}(", function.name);
        let mut lists = text.split(&start).skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        lists.any(|list| function.parameters.iter().all(|(name, _)| list.contains(name)))
    });
    let is_numbered = text.split(|c: char| !c.is_ascii_digit()).any(|it| it == known.number);
    let strong = [is_titled, is_declared, is_numbered].into_iter().filter(|&it| it).count();
    2 * strong + usize::from(text.contains(known.name))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::builtin::ALL;

    #[test]
    fn a_number_a_title_or_a_signature_tells_the_problem() {
        for (path, code, name) in [
            ("boj_16236.py", "", "shark"),
            ("Main.java", "// 인구이동", "migration"),
            ("a.py", "def solution(m, n, board):", "blocks"),
            ("a.py", "dust = []", "dust"),
            ("1162360.py", "", "crane"),
        ] {
            assert_eq!(likeliest_other(&ALL[0].problem, path, code).unwrap().about.name, name);
        }
    }
}
