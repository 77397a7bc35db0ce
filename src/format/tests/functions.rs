use super::{file, format, lines};
use crate::Lang;
use crate::format::ProblemFile;

#[test]
#[rustfmt::skip]
fn each_type_is_passed_and_read_back() {
    for (parameters, input, limits, text, arguments) in [
        ("n: int, edges: int[][]", "n M;edges[M]: u v", "1 <= n, M <= 9;1 <= u, v <= n", "3 2;1 2;2 3", "3;[[1,2],[2,3]]"),
        ("log: string[], k: int", "N k;log[N]: name action", "1 <= k <= N <= 9;name matches '[a-z]+';action in 'IN', 'OUT'", "2 1;al IN;bo OUT", r#"["al IN","bo OUT"];1"#),
        ("rows: string[][]", "N;rows[N]: \"add\" x | \"pop\"", "0 <= N, x <= 9", "2;add 3;pop", r#"[["add","3"],["pop"]]"#),
        ("ops: int[][]", "N;ops[N]: \"1\" x | \"2\" a b", "0 <= N, x, a, b <= 9", "2;2 3 4;1 5", "[[2,3,4],[1,5]]"),
        ("rows: long[], p: double", "N p;rows[N]: x", "0 <= N <= 9;0 <= x <= 10^12;0.0 <= p <= 1.0", "1 0.5;1000000000000", "[1000000000000];0.5"),
        ("A: int[], B: double[]", "N;A[N];B[N]", "0 <= N, A, B <= 9", "0;;", "[];[]"),
        ("G: bool[][], on: bool", "N M on;G[N][M]", "1 <= N, M <= 9;G in 0, 1;on in 'true', 'false'", "1 2 true;0 1", "[[false,true]];true"),
        ("maps: string[]", "N M;maps[N]: S", "1 <= N, M <= 9;S matches '[.#]+';len(S) == M", "2 3;..#;#..", r##"["..#","#.."]"##),
        ("A: int[][]", "N;rows[N]: K A[K]", "0 <= N, K, A <= 9", "2;0;2 5 6", "[[],[5,6]]"),
        ("u: int[], v: int[]", "N;edges[N - 1]: u v", "1 <= N <= 9;1 <= u, v <= N;tree(N, u, v)", "3;1 2;3 1", "[1,3];[2,1]"),
        ("edges: int[][]", "N M;edges[M]: u v", "1 <= N, M <= 9;1 <= u, v <= N;connected(N, u, v)", "3 2;1 2;3 1", "[[1,2],[3,1]]"),
        ("rows: int[][]", "N M;rows[N]: A[M]", "1 <= N, M, A <= 9", "1 2;7 8", "[[7,8]]"),
        ("A: int[]", "N;A[2^N]", "0 <= N, A <= 9", "2;1 2 3 4", "[1,2,3,4]"),
        ("s: string", "s", "s matches '[a-z \"]*'", "a \"b\" ", r#""a \"b\" ""#),
        ("s: string", "s", "s matches '.*'", "", r#""""#),
        ("words: string[]", "words[until end]: w", "w matches '[가-힣]+'", "뱀;인형", r#"["뱀","인형"]"#),
    ] {
        let format = format(&format!("solution({parameters}) -> int"), input, limits);
        let case = format.read(&(lines(text) + "\n")).unwrap_or_else(|error| panic!("{text}: {error:?}"));
        assert_eq!(case.pasteable(), lines(arguments) + "\n");
        assert_eq!(format.read(&case.pasteable()), Ok(case), "{arguments}");
    }
}

#[test]
fn arguments_are_read_as_sites_and_languages_write_them() {
    let format = format(
        "solution(n: int, words: string[]) -> int",
        "K n;words[K]",
        "1 <= K, n <= 9;words matches \"[a-z]+\"",
    );
    for paste in [
        r#"3, ["a", "b"]"#,
        "n = 3\nwords = ['a', 'b',]",
        "print(solution(3, [“a”, “b”]))",
        r#"solution(3, new String[]{"a", "b"});"#,
        "n\twords\tresult\n3\t[\"a\", \"b\"]\t7\n",
        "입력값 〉\t3, [\"a\", \"b\"]\n기댓값 〉\t7",
        r#"[3, ["a", "b"]]"#,
    ] {
        assert_eq!(
            format.read(paste).map(|case| case.to_string()),
            Ok("2 3\na b\n".into()),
            "{paste}"
        );
    }
    for (paste, marked, cause) in [
        (r#"10, ["a"]"#, "10", "n = 10"),
        (r#"3, ["a", "B"]"#, r#""B""#, "words = \"B\""),
        (r#"3, ["a" "b"]"#, r#""b"]"#, "commas"),
        (r#"3, ["a""#, "[", "]"),
        (r#"3, "a""#, r#""a""#, "A list"),
        (r#"["a"]"#, r#"["a"]"#, "should be 2, but it is 1"),
    ] {
        let error = format.read(paste).unwrap_err();
        assert_eq!(&paste[error.span], marked);
        assert!(error.cause.render(Lang::En).contains(cause), "{paste}: {:?}", error.cause);
    }
}

#[test]
fn a_signature_must_fit_the_layout() {
    for (function, marked, said) in [
        ("f(A: int[], s: string) -> int", "A", "needs the type `long`"),
        ("f(A: long, s: string) -> int", "A", "number of `[]` in its type is 1"),
        ("f(A: long[], s: int) -> int", "s", "needs the type `string`"),
        ("f(a: long[], s: string) -> int", "a", "Did you mean `A`?"),
        ("f(A: long[]) -> int", "s", "Only sizes"),
        ("f(A: list, s: string) -> int", "list", "The types are"),
        ("f(A: long[], s: string)", ")", "looks like"),
    ] {
        let text = file(function, "N s;A[N]", "1 <= N <= 9;1 <= A <= 2^31;s matches \"a+\"");
        let error = ProblemFile::parse(&text).unwrap_err();
        assert_eq!(&text[error.span], marked);
        assert!(error.hint.unwrap().render(Lang::En).contains(said), "{function}");
    }
}
