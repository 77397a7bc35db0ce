use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Draft, tidy};
use crate::format::ProblemFile;
use crate::problem::Declared;

/// `;` stands for a line break.
fn samples(all: &[&str]) -> Vec<String> {
    all.iter().map(|sample| tidy(&sample.replace(';', "\n"))).collect()
}

#[test]
#[rustfmt::skip]
fn the_usual_layouts_are_found() {
    for (texts, layout, limit) in [
        (&["5;3 1 4 1 5"][..], "N;A[N]", "1 <= A <= 5"),
        (&["3 4;0 1 0 0;1 1 0 1;0 0 0 1"], "N M;G[N][M]", "0 <= G <= 1"),
        (&["3 4;.#..;S.#.;...#"], "N M;rows[N]: S", "len(S) == M"),
        (&["5 6;1;5 1 1;1 2 2;1 3 3;2 3 4;2 4 5;3 4 6"], "N M;K;edges[M]: u v w", "1 <= u, v <= N"),
        (&["5;1 2;1 3;3 4;3 5"], "N;edges[N - 1]: u v", "tree(N, u, v)"),
        (&["2;3;7 1 9;2;40 4"], "T;tests[T]:;  N;  A[N]", "1 <= T <= 3"),
        (&["7 8;12 3;9 9;0 0"], "rows[until \"0 0\"]: a b", "1 <= len(rows) <= 5"),
        (&["1 1;2 3;3 4;9 8;5 2"], "rows[until end]: a b", "1 <= len(rows) <= 5"),
        (&["5 3;1 1 3;2 2 5;1 4 5"], "N M;edges[M]: a u v", "1 <= M <= 20"),
        (&["3;7;3 8;8 1 0"], "N;G[N][i + 1]", "0 <= G <= 8"),
        (&["1 1;0;3 2;1 1 1;0 1 1;2 3;1 0;0 1;1 1;0 0"], "tests[until \"0 0\"]:;  N M;  G[M][N]", "0 <= G <= 1"),
        (&["4;push 1;push 20;pop;top"], "N;ops[N]: \"push\" X | \"pop\" | \"top\"", "1 <= X <= 20"),
        (&["3;2 10 20;1 7;3 4 4 9"], "N;rows[N]: K A[K]", "1 <= K <= 10"),
    ] {
        let draft = Draft::of_text(&samples(texts)).unwrap();
        assert_eq!(draft.input.join(";"), layout);
        assert!(draft.limits.iter().any(|found| found == limit), "{:?}", draft.limits);
    }
}

#[test]
#[rustfmt::skip]
fn a_call_gives_the_types_and_the_layout() {
    for (names, sample, function, layout) in [
        (&["n", "wires"][..], "4, [[1,2],[2,3],[2,4]], 0", "solution(n: int, wires: int[][]) -> int", "n;wires[n - 1]: u v"),
        (&["log", "k"], r#"["ann IN", "bo OUT", "ann OUT"] 2 [1]"#, "solution(log: string[], k: int) -> int[]", "k;log_len;log[log_len]: s t"),
        (&["maps"], r#"["S..X", "..X.", "X..E"]"#, "solution(maps: string[]) -> int", "maps_len;maps_width;maps[maps_len]: S"),
        (&["s", "on"], r#""1 2", true, "a""#, "solution(s: string, on: bool) -> string", "s;on"),
        (&["in", "p"], "[5000000000, 1], 0.5", "solution(arg1: long[], p: double) -> int", "p;arg1_len;arg1[arg1_len]"),
        (&["lists"], "[[], [7, 8], [9]]", "solution(lists: int[][]) -> int", "lists_len;rows[lists_len]: K lists[K]"),
        (&["t"], "[[7], [3, 8], [8, 1, 0]]", "solution(t: int[][]) -> int", "t_len;t[t_len][i + 1]"),
        (&["g"], "[[1,0,1],[0,0,1],[1,1,1]]", "solution(g: int[][]) -> int", "g_len;g[g_len][g_len]"),
        (&["a"], "[]", "solution(a: int[]) -> int", "a_len;a[a_len]"),
    ] {
        let parameters = names.iter().map(|&name| (name.into(), None)).collect();
        let draft = Draft::of_function(&Declared { name: "solution".into(), parameters, returns: None }, &samples(&[sample])).expect(sample);
        assert!(draft.file(None).contains(function), "{}", draft.file(None));
        assert_eq!(draft.input.join(";"), layout);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 80, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_sample_gets_a_file_that_accepts_it(sample in "(([0-3]|-?[0-9]{1,20}|[01]\\.[0-9]{1,3}|[a-c#.]{1,3}|[!-~가\u{1}]{1,4}) {1,2}\n?){1,9}") {
        let sample = tidy(&sample);
        let draft = Draft::of_text(std::slice::from_ref(&sample)).unwrap();
        let file = ProblemFile::parse(&draft.file(Some("a\\b\".py"))).unwrap();
        prop_assert!(file.format.read(&sample).is_ok());
        prop_assert_eq!(file.guesses.len(), draft.limits.len());
    }
}
