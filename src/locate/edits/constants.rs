//! Constants: numbers, truth values, characters and the words that are printed.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{Change, Proposals};
use crate::language::Node;
use crate::language::code::COMPARISONS;
use crate::language::code::shapes::{
    Operation, binary, call, integer, is_test, is_text, subscript,
};

/// How many of the program's other constants are tried in the place of one.
const OTHERS: usize = 5;
/// A longer list is data, which holds no slip.
const LONGEST_TABLE: usize = 64;

pub fn propose(all: &mut Proposals) {
    let is_whole = |node: &Node| node.parent().and_then(integer).is_none();
    let is_data = |node: &Node| node.parent().is_some_and(|it| it.children().len() > LONGEST_TABLE);
    let numbers = all.code.nodes().filter(|&it| integer(it).is_some()).collect_vec();
    let numbers = numbers.into_iter().filter(|it| is_whole(it) && !is_data(it)).collect_vec();
    let values: BTreeSet<_> = numbers.iter().copied().filter_map(integer).collect();
    numbers.iter().for_each(|&node| number(all, node, &values));

    // A path stays as it is, so that no edit touches another file.
    let is_path = |node: &Node| {
        let mut tokens =
            node.walk_into(|it| it.kind() != "interpolation").filter(|it| it.is_token());
        node.text().len() > 4 && tokens.any(|it| it.text().contains(['/', '~']))
    };
    let is_block = |node: &Node| node.text().ends_with("'''") || node.text().ends_with("\"\"\"");
    let texts =
        all.code.nodes().filter(|it| is_text(*it) && !is_path(it) && !is_block(it)).collect_vec();
    texts.iter().for_each(|&node| text(all, node, &texts));

    for node in all.code.nodes() {
        let pairs = [["true", "false"], ["True", "False"], ["MAX_VALUE", "MIN_VALUE"]];
        for pair in pairs.iter().filter(|_| node.is_token()) {
            if let Some(at) = pair.iter().position(|it| *it == node.text()) {
                all.replace(12, node, pair[1 - at]);
            }
        }
        if node.kind() == "tuple" && node.children().is_empty() {
            all.replace(15, node, "[]");
        }
    }
}

fn number<'a>(all: &mut Proposals<'a, '_>, node: Node<'a>, values: &BTreeSet<i64>) {
    let Some(own) = integer(node).filter(|own| own.unsigned_abs() < 1 << 31) else { return };
    let operator = node.parent().and_then(binary).map(|Operation { operator, .. }| operator);
    // To test for another value may only move a fault to where no case is.
    let extra = if matches!(operator, Some("==" | "===")) { 7 } else { 0 };
    let others = values
        .iter()
        .copied()
        .filter(|it| it.abs() < 1 << 31)
        .sorted_by_key(|other| other.abs_diff(own))
        .collect_vec();
    let mut new = vec![(12, own + 1), (12, own - 1), (14, -own), (15, 0), (16, 1)];
    new.extend(others.into_iter().skip(1).take(OTHERS).map(|other| (18, other)));
    if own >= 10 {
        // So may a larger bound.
        let far = if operator.is_some_and(|it| COMPARISONS.contains(&it)) { 22 } else { 16 };
        new.extend([(far, own * 10), (far + 1, own * 100), (19, own / 10), (19, own * 2)]);
    }
    let is_first_value = node.parent().is_some_and(|it| {
        binary(it).is_none() && [it.field("value"), it.field("right")].contains(&Some(node))
    });
    if is_first_value && subscript(node.parent().unwrap_or(node)).is_none() {
        // Where a search for the least or the greatest starts.
        new.extend([(20, 2_000_000_000), (20, -2_000_000_000), (19, -1)]);
        for &infinity in all.code.dialect.infinities {
            all.replace(19, node, infinity);
        }
    }
    let suffix = node.text().trim().trim_start_matches(|c: char| !c.is_alphabetic());
    for (cost, value) in new.into_iter().filter(|(_, it)| it.abs() < 1 << 31) {
        // To divide by 1 is only a roundabout way to drop the division.
        let is_idle = value == 1 && matches!(operator, Some("*" | "/" | "//" | "%"));
        if !is_idle && (value >= 0 || !matches!(operator, Some("+" | "-"))) {
            all.replace(cost + extra, node, format!("{value}{suffix}"));
        }
    }
    if operator == Some("/") && all.code.has_fractions() && !all.code.must_stay_int(node) {
        all.replace(14, node, format!("{own}.0"));
    }
}

fn text<'a>(all: &mut Proposals<'a, '_>, node: Node<'a>, texts: &[Node<'a>]) {
    let own = node.text();
    let Some((open, close)) = own.find(['"', '\'', '`']).zip(own.len().checked_sub(1)) else {
        return;
    };
    let Some(inner) = own.get(open + 1..close) else { return };
    let with = |inner: &str| [&own[..=open], inner, &own[close..]].concat();
    let is_short = |it: &&Node| it.text().len() <= 12 && !it.text().contains(['%', '.']);
    if is_short(&&node) {
        let others = texts.iter().filter(|it| it.kind() == node.kind()).filter(is_short);
        let others =
            others.sorted_by_key(|it| it.span().start.abs_diff(node.span().start)).collect_vec();
        others.iter().take(2 * OTHERS).for_each(|other| all.replace(14, node, other.text()));
        if !inner.contains(['\\', '{']) {
            // To compare with a text that no input has only turns the test off.
            let is_possible = |new: &String| !is_compared(node) || all.clues.inputs.contains(new);
            let cases = [inner.to_uppercase(), inner.to_lowercase()];
            for new in cases.into_iter().filter(is_possible).collect_vec() {
                all.replace(13, node, with(&new));
            }
        }
    }
    if !node.is_string() {
        return;
    }
    if inner.contains("%d,") || inner.contains("%f,") {
        all.replace(12, node, with(&inner.replace(", ", " ").replace(',', " ")));
    }
    if inner.contains("%d%d") {
        all.replace(12, node, with(&inner.replace("d%", "d %")));
    }
    for end in [" ", "\\n"].into_iter().filter(|end| !inner.ends_with(end)) {
        all.replace(21, node, with(&format!("{inner}{end}")));
    }
    let Some((got, expected)) = &all.clues.words else { return };
    if expected.contains(['"', '\'', '`', '\\', '{', '}', '$', '%', '/']) {
        return;
    }
    let is_literal = |c: char| !c.is_ascii_digit() && c != '-';
    let words = [(got.clone(), expected.clone())].into_iter().chain(
        // Around a number that the program computes.
        [false, true].map(|from_end| {
            [got, expected]
                .map(|word| {
                    if from_end {
                        word.rsplit(|c| !is_literal(c)).next().unwrap_or_default().to_owned()
                    } else {
                        word.split(|c| !is_literal(c)).next().unwrap_or_default().to_owned()
                    }
                })
                .into()
        }),
    );
    for (got, expected) in words.filter(|(got, _)| !got.is_empty() && inner.contains(got.as_str()))
    {
        all.replace(11, node, with(&inner.replacen(&got, &expected, 1)));
        // The same word, wherever it is printed.
        let alike = texts.iter().filter(|it| it.is_string() && it.text().contains(got.as_str()));
        all.add(12, alike.map(|&it| Change::Replace(it, it.text().replacen(&got, &expected, 1))));
        all.replace(13, node, with(&inner.replacen(&got, &format!("{expected} "), 1)));
    }
    let Some((_, places)) = expected.split_once('.') else { return };
    if all.code.dialect.has_printf
        && let Some(at) = inner.find('%')
        && let Some(length) = inner[at..].find('f')
    {
        let format = format!("%.{}", places.len());
        all.replace(11, node, with(&[&inner[..at], &format, &inner[at + length..]].concat()));
    }
    if let Some(at) = inner.find(":.")
        && let Some(length) = inner[at..].find('}')
    {
        let format = format!(":.{}f", places.len());
        all.replace(11, node, with(&[&inner[..at], &format, &inner[at + length..]].concat()));
    }
}

fn is_compared(text: Node) -> bool {
    let is_equals = |it: Node| call(it).is_some_and(|it| it.name.text() == "equals");
    text.parent().is_some_and(is_test) || text.ancestors().take(2).any(is_equals)
}
