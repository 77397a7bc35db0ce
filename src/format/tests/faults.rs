use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::file;
use super::reading::FORMS;
use crate::Lang;
use crate::format::fuzz::try_problem_file;
use crate::format::{ProblemFile, Source};

/// `said` is in the cause or in the hint.
#[track_caller]
fn assert_refused(text: &str, marked: &str, said: &str) {
    let error = ProblemFile::parse(text).expect_err(text);
    let [english, korean] =
        [Lang::En, Lang::Ko].map(|lang| error.render(Source { path: "problem.toml", text }, lang));
    assert_eq!(&text[error.span.clone()], marked, "{english}");
    assert!(english.contains(said) && english.contains('^'), "{english}");
    assert!(korean.contains("오류"), "{korean}");
}

#[test]
#[rustfmt::skip]
fn a_fault_in_the_layout_or_the_limits_is_marked() {
    for (input, limits, marked, said) in [
        ("N M", "1 <= N <= 9", "M", "`M` has no range"),
        ("N", "N >= 1", "N >= 1", "no upper bound"),
        ("N", "1 <= N <= 10^19", "1 <= N <= 10^19", "64-bit"),
        ("N", "1 <= n <= 9", "n", "Did you mean `N`?"),
        ("N;A[N]", "1 <= N <= 9;1 <= A_i <= 9", "A_i", "Did you mean `A`?"),
        ("C", "C in L, D", "L", "write it in quotes"),
        ("N", "1 <= N <=", "<=", "missing"),
        ("N", "1 <= N <= 9 (자연수)", "(", "should end"),
        ("N", "1 ~ N", "~", "no meaning"),
        ("N", "9 <= N <= 1", "9 <= N <= 1", "No input meets"),
        ("N;A[N]", "0 <= N <= 9;5 <= A <= 3", "5 <= A <= 3", "No input meets"),
        ("N;A[N]", "5 <= N <= 9;1 <= A <= 3;distinct(A)", "distinct(A)", "No input meets"),
        ("N;A[N]", "5 <= N <= 9;1 <= A <= 3;sum(A) < 5", "sum(A) < 5", "No input meets"),
        ("N;e[N]: u v", "N == 5;1 <= u, v <= N;tree(N, u, v)", "tree(N, u, v)", "No input meets"),
        ("A[N];N", "1 <= N, A <= 9", "N", "before the input gives it"),
        ("N;A[N];B[A]", "1 <= N, A, B <= 9", "A", "no single value"),
        ("N;r[N]: K A[sum(K)]", "1 <= N, K, A <= 9", "sum(K)", "no single value"),
        ("N N", "1 <= N <= 9", "N", "used twice"),
        ("N, M", "1 <= N, M <= 9", ",", "with spaces"),
        ("T;tests[T]:;N", "1 <= T, N <= 9", "tests", "indent"),
        ("T;  N", "1 <= T, N <= 9", "N", "indent"),
        ("c[until end]: a;b", "1 <= a, b <= 9", "c", "must come last"),
        ("c[until]: a", "1 <= a <= 9", "]", "should follow `until`"),
        ("N G[N][N]", "1 <= N, G <= 9", "G", "line of its own"),
        ("G[1][1][1][1][1][1][1]", "G == 1", "G", "6 levels"),
        ("N;A[N]", "N == 10^9;1 <= A <= 9", "A", "4,200,000"),
        ("S", "S matches \"a{9999999}\"", "S", "4,200,000"),
        ("S", "S matches \"[a-\"", "\"[a-\"", "regular expression"),
        ("S N", "S matches \"a b\";N == 1", "\"a b\"", "last value"),
        ("S", "S matches \"a+\";1 <= S <= 9", "1 <= S", "len(S)"),
        ("C", "C in \"L\", \"D\";C != \"R\"", "C != \"R\"", "not one of: L, D"),
        ("N M;A[N];B[M]", "1 <= N, M, A, B <= 9;A < B", "A < B", "do not pair up"),
        ("N;A[N]", "1 <= N, A <= 9;distnct(A)", "distnct(A)", "Did you mean `distinct`?"),
        ("N;A[N];B[N]", "1 <= N, A, B <= 9;A in B", "A in B", "do not pair up"),
        ("N;A[N];B[N]", "1 <= N, A, B <= 9;drawn(A, B)", "drawn(A, B)", "drawn(B, A)"),
        ("N;A[N]", "1 <= N, A <= 9;not sorted(A)", "sorted(A)", "of its own"),
        ("N;e[N]: u v", "1 <= N, u, v <= 9;tree(u, v)", "tree(u, v)", "tree(N, u, v)"),
        ("N;e[N]: u v", "1 <= N, u, v <= 9;e > 0", "e", "u, v"),
        ("N;G[N][N]", "1 <= N, G <= 9;G[0] == 1", "G[0]", "must be 2, not 1"),
        ("N", "1 <= N <= 9;sum(N) < 5", "sum(N)", "single value"),
        ("N;A[N]", "1 <= N, A <= 9;A < sum(i)", "sum(i)", "single value"),
        ("N", "1 <= N <= 9 / 0", "9 / 0", "by zero"),
        ("N", "1 <= N <= 9;N + 1", "N + 1", "not a condition"),
        ("N", &format!("N == {}1{}", "(".repeat(99), ")".repeat(99)), "(", "24 levels"),
    ] {
        assert_refused(&file("", input, limits), marked, said);
    }
}

#[test]
fn a_fault_in_a_key_is_marked() {
    for (line, marked, said) in [
        ("referense = 'a.py'", "referense", "Did you mean `reference`?"),
        ("[notes]", "notes", "These exist"),
        ("version = 2", "2", "version = 1"),
        ("time_limit = '2초'", "'2초'", "seconds"),
        ("time_limit = nan", "nan", "seconds"),
        ("memory_limit = -1", "-1", "MiB"),
        ("tolerance = -0.1", "-0.1", "0 or more"),
        ("title = 1753", "1753", "in quotes"),
        ("reference = \"C:\\right.py\"", "\"C:\\right.py\"", "`/`"),
        ("reference = right.py", "right.py", "not valid TOML"),
        ("input = 'M'", "input", "only once"),
    ] {
        assert_refused(&format!("input = 'N'\nlimits = 'N == 1'\n{line}\n"), marked, said);
    }
    assert_refused("reference = 'a.py'\n", "reference = 'a.py'", "does not describe the input");
    assert_refused(
        "input = \"S\"\r\nlimits = \"\"\"\r\nS matches \\\"\\u0061\\\"\r\n길이 < 3\r\n\"\"\"",
        "길이",
        "no name",
    );
}

#[test]
fn every_key_is_read() {
    let text = "\u{feff}version = 1\ntitle = '뱀'\nreference = 'r.py'\nchecker = 'c.cpp'\ntolerance = 1e-6\ntime_limit = 2\nmemory_limit = 1_024\n\
        input = 'N M'\nlimits = '''\n# guess nothing here\nN == 1  # Guess\nM == 1 # from the statement\n'''";
    let file = ProblemFile::parse(text).unwrap();
    assert_eq!(
        (file.title.as_deref(), file.tolerance, file.time_limit, file.memory_limit),
        (Some("뱀"), Some(1e-6), Some(2.0), Some(1024))
    );
    assert_eq!(
        [file.reference, file.checker].map(|program| &text[program.unwrap().1]),
        ["'r.py'", "'c.cpp'"]
    );
    assert_eq!(file.guesses.into_iter().map(|span| &text[span]).collect::<Vec<_>>(), ["N == 1"]);
}

#[test]
fn a_file_copied_from_a_blog_is_read() {
    let text = "```toml\ninput\u{a0}=\u{3000}'''\nT\ntests[T]:\n\u{a0}\u{a0}a\n  b\n'''\u{a0}\nlimits = '1\u{a0}<= T, a, b <= 2'\n```\n";
    assert_eq!(
        ProblemFile::parse(text).unwrap().format.read("1\n2\n1").unwrap().to_string(),
        "1\n2\n1\n"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_damaged_file_is_refused_in_place_or_reads_what_it_writes(form in 0..FORMS.len(), other in 0..FORMS.len(), cuts: [prop::sample::Index; 2], lengths in [0..6usize, 0..9]) {
        let [text, donor] = [form, other].map(|form| file("", FORMS[form].0, FORMS[form].1));
        let [mut text, donor] = [text, donor].map(|text| text.chars().collect::<Vec<_>>());
        let (start, from) = (cuts[0].index(text.len() - lengths[0]), cuts[1].index(donor.len() - lengths[1]));
        text.splice(start..start + lengths[0], donor[from..from + lengths[1]].iter().copied());
        let text = String::from_iter(text);
        let inputs = FORMS[form].2.iter().chain(FORMS[form].3).map(|input| super::lines(input));
        try_problem_file(&[text].into_iter().chain(inputs).collect::<Vec<_>>().join("\0"));
    }
}
