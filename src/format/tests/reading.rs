use super::{file, format, lines};
use crate::Lang;
use crate::format::{Format, ProblemFile, Source};

/// A layout, its limits, legal inputs in canonical form, and illegal ones.
#[rustfmt::skip]
pub const FORMS: &[(&str, &str, &[&str], &[&str])] = &[
    ("N K", "1 <= K <= N <= 9", &["3 2", "9 9"], &["2 3", "3", "3 2 1", "3;2", "10 1", "a b", "03 2", "3.0 2", ""]),
    ("N;A[N]", "0 <= N <= 3;-5 <= A <= 5", &["2;-5 5", "0;"], &["2;1", "1;1 2", "1;6", "2;1;2", "-1;"]),
    ("K A[K] x", "0 ≤ K ≤ 3;1 ≤ A, x ≤ 2×10^5", &["2 1 200000 7", "0 1"], &["1 200001 1", "2 1 1"]),
    ("N;A[2 * N - 1];B[2^N];C[N(N-1)/2]", "1 <= N <= 3;0 <= A, B, C <= 1", &["2;0 0 0;1 1 1 1;1"], &["2;0 0;1 1 1 1;1"]),
    ("N M;G[N][M];r c", "1 <= N, M <= 1,000;G in 0, 1, 9;0 <= r < N;0 <= c < M;G[r][c] == 0;count(G, 9) == 1",
        &["2 2;9 0;1 1;0 1"], &["2 2;9 0;1 1;1 0", "2 2;9 0;9 1;0 1", "1 2;9 2;0 1", "1 2;9 0;0 2"]),
    ("H N;G[H][N][2]", "1 <= H, N <= 2;0 <= G <= 1;sum(G) >= 2", &["2 1;0 1;1 0"], &["2 1;0 1;0 0"]),
    ("N M;roads[M]: u v w", "2 <= N <= 100,000;N - 1 <= M <= 2 * 10^5;1 <= u, v <= N;1 <= w <= 10⁹;simple(u, v);connected(N, u, v)",
        &["3 3;1 2 5;2 3 1000000000;3 1 1"], &["3 2;1 2 1;2 1 1", "3 3;1 2 1;2 3 1;3 3 1", "4 3;1 2 1;2 3 1;3 1 1"]),
    ("N;edges[N - 1]: u v", "1 <= N <= 9;0 <= u < v < N;tree(N, u, v)", &["1", "3;0 1;0 2"], &["4;0 1;1 2;0 2", "2;1 0"]),
    ("N M;edges[M]: u v", "1 <= N <= 9;0 <= M <= 9;1 <= u, v <= N;acyclic(u, v)", &["3 3;1 2;1 3;2 3", "1 0"], &["2 2;1 2;2 1", "1 1;1 1"]),
    ("N;U[N - 1];V[N - 1]", "2 <= N <= 9;tree(N, U, V)", &["3;1 2;2 3"], &["3;1 2;2 1", "2;0;1"]),
    ("T;tests[T]:;  N;  A[N]", "1 <= T <= 3;1 <= N <= 4;1 <= A <= N;sum(N) <= 5;distinct(A)", &["2;2;1 2;3;3 1 2"], &["2;3;1 2 3;3;1 2 3", "1;2;1 1"]),
    ("T;tests[T]:;\tN;\tgroups[N]:;\t\tK;\t\trows[K]: a b;\tz", "1 <= T, N, K <= 2;1 <= a, b, z <= 9;distinct(a, b)",
        &["1;2;1;1 1;2;1 1;1 2;7"], &["1;1;2;1 1;1 1;7", "1;1;1;1 1"]),
    ("cases[until \"0 0\"]: a b", "0 <= a, b <= 9;1 <= len(cases) <= 2", &["0 1;1 0;0 0"], &["0 0", "1 1", "1 1;1 1;1 1;0 0", "1 1;0 0;1 1"]),
    ("cases[until \"0\"]:;  N;  A[N]", "1 <= N <= 3;0 <= A <= 1", &["1;0;2;0 0;0"], &["1;0"]),
    ("cases[until \"0\"]: K A[K]", "0 <= K <= 3;1 <= A <= 9;increasing(A)", &["2 1 2;0"], &["2 2 2;0"]),
    ("lines[until \".\"]: S", "S matches \"[a-z ()]*\\.\"", &["a (b).; .;."], &["a.", "a;."]),
    ("N;cases[until end]: a b", "1 <= N, a, b <= 9;len(cases) <= N", &["2;1 2;3 4", "1"], &["1;1 2;3 4", "1;1"]),
    ("lines[until end]: S", "S matches \"[a-z ]*\";len(lines) <= 3", &["a b;; c "], &["A"]),
    ("Q;ops[Q]: \"push\" X | \"pop\"", "1 <= Q <= 9;1 <= X <= 5;distinct(X);sum(X) <= 7", &["3;push 2;pop;push 5", "1;pop"],
        &["1;push", "1;pop 1", "1;top", "1;push 6", "3;push 1;pop;push 1", "2;push 5;push 3"]),
    ("N Q;ops[Q]: \"1\" i x | \"2\" l r | \"3\" i K B[K]", "1 <= N, Q, K <= 3;1 <= i <= N;1 <= l <= r <= N;0 <= x, B <= 9",
        &["2 3;2 1 2;3 1 2 0 9;1 2 0"], &["2 1;2 2 1", "2 1;3 3 1 1", "2 1;3 1 2 1"]),
    ("p q", "0.00 <= p <= 1.00;-1.5 < q < 1.5;p + q >= 0.25", &["0.35 -0.1", "1.00 1.4"], &["0.34 -0.1", "0.355 1.0", "1.00 1.5"]),
    ("N x", "1 <= N <= 2.5 * 10^5;0.0 <= x <= N", &["250000 3.5"], &["250001 1.0", "3 3.1", "2.0 1.0"]),
    ("L;turns[L]: X C", "1 <= L, X <= 9;C in \"L\", \"D\";increasing(X);count(C, \"L\") <= 1;C == \"D\" or X > 1", &["2;1 D;2 L"], &["1;1 L", "2;2 L;3 L", "1;1 R"]),
    ("N M;rows[N]: S", "1 <= N, M <= 3;S matches \"[.#@]+\";len(S) == M;count(S, \"@\") == 1;S[0][0] != \"#\"", &["2 2;.#;@."], &["2 2;@#;@.", "1 2;@", "1 2;#@"]),
    ("N S", "1 <= N <= 9;S matches \"[a-z]+( [a-z]+)*\";1 <= |S| <= 5;S[0] != \"z\"", &["1 ab cd"], &["1 ab  c", "1 abc de", "1 z", "1"]),
    ("N;W[N]", "1 <= N <= 3;W matches \"[가-힣]{1,2}\";sorted(W);sum(len(W)) <= 4", &["2;가나 나"], &["2;나 가", "3;가가 가가 가"]),
    ("N;P[N]", "1 <= N <= 3;1 <= P <= N;permutation(P)", &["3;2 3 1"], &["3;1 1 2"]),
    ("N;P[N]", "1 <= N <= 3;0 <= P < N;permutation(P);P[i] != i", &["2;1 0"], &["2;0 1"]),
    ("N;G[N][N]", "1 <= N <= 3;0 <= G[i][j] <= 9;symmetric(G);G[i][i] == 0", &["2;0 4;4 0"], &["2;0 4;3 0", "2;0 4;4 1"]),
    ("N;rows[N]: S", "1 <= N <= 3;S matches \"[YN]+\";symmetric(S)", &["2;NY;YN"], &["2;NY;NN", "1;NN"]),
    ("N;A[N];B[N]", "1 <= N <= 3;1 <= A <= B <= 9;A[i] < A[i + 1];max(A) - min(A) <= 2", &["2;1 3;1 9", "1;9;9"], &["2;1 4;9 9", "2;2 2;9 9", "1;2;1"]),
    ("N;rows[N]: A[i + 1]", "1 <= N <= 3;0 <= A <= 9", &["2;7;3 8"], &["2;7 1;3 8"]),
    ("N;G[N][i + 1]", "1 <= N <= 3;0 <= G <= 9;sum(G) <= 18", &["2;7;3 8"], &["2;7;3", "2;7;4 8"]),
    ("N x;A[N]", "1 <= N, A, x <= 3;x in A", &["2 3;1 3"], &["2 2;1 3"]),
    ("N M;A[N];e[M]: a b", "1 <= N, M <= 3;A matches \"[a-z]+\";a, b in A;a != b", &["2 2;ab c;c ab;c ab"], &["2 1;ab c;a c", "2 1;ab c;c c"]),
    ("N;A[N];B[N - 1]", "2 <= N <= 4;1 <= A <= 9;drawn(B, A)", &["3;5 2 5;5 5"], &["3;5 2 5;2 2", "2;1 2;3"]),
    ("T;tests[T]:;  N;  A[N];  B[2]", "1 <= T, N, A <= 3;B in A", &["2;1;3;3 3;2;1 2;2 1"], &["2;1;3;3 3;1;1;1 3"]),
    ("a b c", "1 <= a, b, c <= 9, distinct(a, b, c);not (a % 2 == 0 and b < 3)", &["2 3 1"], &["1 2 1", "2 1 3"]),
    ("x", "-2^63 <= x <= 2^63 - 1", &["-9223372036854775808", "9223372036854775807"], &["9223372036854775808"]),
    ("x y", "1 <= x <= 1e3 # guess;1 <= y <= 2x10^3;abs(x - y) <= 1 000;x not in 3, 4", &["1000 2000"], &["999 2000", "3 3"]),
    ("\"START\";N;\"\";\"END OF\" S", "N == 4;S in \"a b\", \"c\"", &["START;4;;END OF a b"], &["START;4;END c", "START;5;END OF c"]),
    ("N;A[N];B[sum(A)]", "1 <= N <= 2;1 <= A, B <= 2", &["2;1 2;1 1 1"], &["2;1 2;1 1"]),
];

#[test]
fn every_form_reads_its_legal_inputs_and_no_others() {
    for &(input, limits, legal, illegal) in FORMS {
        let format = format("", input, limits);
        for text in legal.iter().map(|text| lines(text) + "\n") {
            let case =
                format.read(&text).unwrap_or_else(|error| panic!("{input}: {text}: {error:?}"));
            assert_eq!(case.to_string(), text);
            assert_eq!(
                format.read(&format!("\u{feff}{}", text.replace('\n', "\r\n"))),
                Ok(case),
                "{text}"
            );
        }
        for text in illegal.iter().map(|text| lines(text)) {
            let error = format.read(&text).expect_err(&format!("{input}: {text}"));
            let file = file("", input, limits);
            error.render(
                Source { path: "1.in", text: &text },
                Source { path: "p", text: &file },
                Lang::Ko,
            );
        }
    }
}

#[test]
fn what_generation_is_told_holds_of_every_legal_input() {
    use crate::format::eval::{Eval, Memo};
    for &(input, limits, legal, _) in FORMS {
        let format = format("", input, limits);
        let model = &*format.model;
        for case in legal.iter().map(|text| format.read(&(lines(text) + "\n")).unwrap()) {
            let data = Format::data(&case);
            for var in 0..model.vars.len() {
                let rows =
                    (0..data.columns[var].len()).filter(|&row| data.is_present(model, var, row));
                assert!({ rows }.all(|row| model.ranges[var].contains(data.measure(model, var, row).into())), "{limits}: {case}");
            }
            let eval = Eval { model, data, memo: &Memo::new(model) };
            // What a draw implies is about any row of its list, and no one row can show it.
            let is_of_draw = |limit| model.draws.iter().any(|draw| draw.limit == limit);
            for rule in model.rules.iter().filter(|rule| !is_of_draw(rule.limit)) {
                let holds = &mut |at: &_| eval.holds(&rule.expr, at).then_some(()).ok_or(());
                assert!(
                    data.each_row(
                        &model.scopes[rule.scope].path,
                        0,
                        &mut Default::default(),
                        holds
                    )
                    .is_ok(),
                    "{rule:?}: {case}"
                );
            }
        }
    }
}

#[test]
fn every_form_gives_inputs_that_read_back() {
    for &(input, limits, ..) in FORMS {
        let format = format("", input, limits);
        assert_eq!(format.satisfiable(), Ok(()), "{input}");
        let cases = format.small_cases(0);
        assert!(cases.len() > 1, "{input}");
        for case in cases {
            assert_eq!(format.read(&case.to_string()), Ok(case), "{input}");
        }
    }
}

#[test]
fn spacing_never_changes_a_case() {
    let format = format(
        "",
        "N;A[N];p S",
        "0 <= N <= 3;-9 <= A <= 9;0.00 <= p <= 9.00;S matches \"[a-z]+( [a-z]+)*\"",
    );
    for (text, canonical) in [
        ("\n 2 \n\n\t+1\u{a0}−2 \r\n1.5   a b  \n\n", "2\n1 -2\n1.50 a b\n"),
        ("0\n1 a", "0\n\n1.00 a\n"),
    ] {
        assert_eq!(format.read(text).unwrap().to_string(), canonical);
    }
}

#[test]
fn a_faulty_input_is_marked_with_its_cause() {
    let (input, limits) =
        ("N M;edges[M]: u v", "2 <= N <= 9;1 <= M <= 9;1 <= u, v <= N;simple(u, v);sum(u) <= 9");
    let (format, file) = (format("", input, limits), file("", input, limits));
    for (text, marked, cause, limit) in [
        ("3 2;1 2;2 4", "4", "`1 <= u, v <= N`: v = 4, N = 3.", "1 <= u, v <= N"),
        ("3 999999999999;1 2", "999999999999", "M = 999999999999", "1 <= M <= 9"),
        ("3 2;1 2;2 1", "1", "u = 2, v = 1", "simple(u, v)"),
        ("9 2;8 2;7 1", "9 2", "sum(u) = 15", "sum(u) <= 9"),
        ("3 2;1 2;;", "2", "ends here, but `u v` should follow", ""),
        ("3 1;1 2;;2 3", "2 3", "should have ended", ""),
        ("3 1;1 둘", "둘", "This cannot be `v`. `둘` is not an integer.", ""),
    ] {
        let error = format.read(&lines(text)).unwrap_err();
        assert_eq!(&lines(text)[error.span], marked, "{text}");
        assert!(error.cause.render(Lang::En).contains(cause), "{:?}", error.cause.render(Lang::En));
        assert_eq!(error.limit.map_or("", |span| &file[span]), limit);
    }
}

#[test]
fn a_count_past_the_size_limit_is_refused_at_once() {
    let error = format("", "N;G[N][0]", "1 <= N <= 10^18;G == 1").read("4200001\n").unwrap_err();
    assert!(error.cause.render(Lang::En).contains("4,200,000"));
}

#[test]
fn cases_rank_by_values_counts_magnitudes_and_order() {
    let format = format("", "N M;A[N];rows[M]: B[0]", "0 <= N, M <= 9;-9 <= A, B <= 9");
    let rising =
        ["1 0;9", "1 1;0", "3 0;0 0 1", "3 0;0 1 0", "3 0;0 0 -1", "3 0;1 3 2", "3 0;2 1 3"];
    let ranks = rising.map(|text| format.read(&lines(text)).unwrap().size_rank());
    assert!(ranks.is_sorted_by(|a, b| a < b), "{ranks:?}");
}

#[test]
fn a_file_with_only_a_generator_reads_any_text() {
    let file = ProblemFile::parse("generator = 'gen.py'").unwrap();
    let case = file.format.read("2  a\n\n 뱀\n").unwrap();
    assert_eq!((file.has_input, &*case.to_string(), case.items()), (false, "2  a\n\n 뱀\n", 7));
}
