//! The facts that a trigger may name.

use super::{format, random};
use crate::message::Lang;

#[test]
fn a_case_has_the_facts_that_are_true_of_it() {
    let array = ("N K;A[N]", "1 <= K <= N <= 9999;-2 * 10^9 <= A <= 2 * 10^9");
    let graph = ("N M;edges[M]: u v", "1 <= N, M <= 99;1 <= u, v <= N");
    let tests = ("T;tests[T]:;  N;  A[N]", "1 <= T, N <= 9;0.0 <= A <= 99.9");
    let lines = ("Q;ops[Q]: \"push\" S | \"pop\"", "1 <= Q <= 9;S matches \"[a-z]+\"");
    for ((input, limits), fact, with, without) in [
        (array, "A has a repeated value", "3 1;5 7 5", "3 1;5 7 6"),
        (array, "N is at least 3", "3 1;5 7 5", "2 1;5 7"),
        (array, "some A is at least 1,001", "1 1;1001", "1 1;1000"),
        (array, "N is at most 1", "1 1;5", "2 1;5 7"),
        (array, "K equals N", "2 2;5 7", "2 1;5 7"),
        (array, "every value of A is negative", "2 1;-5 -7", "2 1;-5 0"),
        (array, "some A is -7 or less", "2 1;9 -7", "2 1;9 -6"),
        (
            array,
            "the sum of A does not fit in a 32-bit int",
            "2 1;147483648 2000000000",
            "2 1;147483647 2000000000",
        ),
        (graph, "some v equals u", "2 1;2 2", "2 1;1 2"),
        (graph, "the graph is not connected", "3 1;1 2", "3 2;1 2;3 1"),
        (graph, "a vertex has 3 or more edges", "4 3;1 2;3 1;1 4", "4 3;1 2;2 3;3 4"),
        (tests, "T is at least 2", "2;1;0.0;1;0.0", "1;1;0.0"),
        (tests, "A has a repeated value", "1;2;1.5 1.5", "2;1;1.5;1;1.5"),
        (tests, "some A is at most 2", "1;1;1.5", "1;1;2.5"),
        (lines, "there is a line `\"pop\"`", "1;pop", "1;push a"),
        (lines, "S has the character `z`", "1;push az", "1;pop"),
    ] {
        let format = format(input, limits);
        let [with, without] =
            [with, without].map(|text| format.read(&text.replace(';', "\n")).unwrap().features());
        let says = |it: &crate::problem::Feature| {
            it.fact.clone().with("value", it.level.abs()).render(Lang::En) == fact
        };
        let place = with.iter().position(says).expect(fact);
        assert!(with[place].level > without[place].level, "{fact}");
    }
}

#[test]
fn every_case_has_the_same_facts_in_both_languages() {
    let format = format(
        "N M;S;rows[N]: C x;ops[M]: \"add\" u v | \"end\"",
        "0 <= N, M <= 9;S matches \"[A-Za-z0-9 ]+\";C in \"L\", \"D\";-9 <= x <= 9;1 <= u, v <= N",
    );
    let facts = |index| {
        Vec::from_iter(
            random(&format, 0, index, 60).unwrap().features().into_iter().map(|it| it.fact),
        )
    };
    let first = facts(0);
    (1..50).for_each(|index| assert_eq!(facts(index), first));
    for fact in first.into_iter().map(|fact| fact.with("value", 3)) {
        assert!(fact.render(Lang::En).is_ascii() && !fact.render(Lang::Ko).is_ascii(), "{fact:?}");
    }
}
