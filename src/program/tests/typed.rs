//! Functions of every type, in the languages that declare their types.

use super::*;
use crate::problem::Decimal;

const SCALARS: [Scalar; 5] =
    [Scalar::Int, Scalar::Long, Scalar::Double, Scalar::Bool, Scalar::String];
const C: &str = "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\n";
const CPP: &str = "#include <string>\n#include <vector>\nusing namespace std;\n";

fn kind(scalar: Scalar, depth: u8) -> Type {
    Type { scalar, depth }
}

fn function(parameters: &[Type], returns: Type) -> &'static Function {
    let named = ('a'..).map(String::from).zip(parameters.iter().copied());
    Box::leak(Box::new(Function { name: "solution".into(), parameters: named.collect(), returns }))
}

/// Values that a `double`, a narrow integer or careless quoting would spoil.
fn value(Type { scalar, depth }: Type) -> Value {
    let decimal = |units, places| Value::Decimal(Decimal { units, places });
    let [first, second] = match scalar {
        Scalar::Int => [Value::Int(i32::MIN.into()), Value::Int(0)],
        Scalar::Long => [Value::Int(i64::MAX), Value::Int(i64::MIN)],
        Scalar::Double => [decimal(-1, 1), decimal(1_234_567_890_123_456, 15)],
        Scalar::Bool => [Value::Bool(true), Value::Bool(false)],
        Scalar::String => [Value::Text("뱀 \"\\\n".into()), Value::Text(String::new())],
    };
    let row = |items: [&Value; 2]| Value::List(items.map(Value::clone).to_vec());
    match depth {
        0 => first,
        1 => row([&first, &second]),
        _ => Value::List([[&first, &second], [&second, &first], [&first; 2]].map(row).to_vec()),
    }
}

fn every_type() -> Vec<Type> {
    (0..3).flat_map(|depth| SCALARS.map(|scalar| kind(scalar, depth))).collect()
}

fn json(text: &str) -> Option<serde_json::Value> {
    serde_json::from_str(text).ok()
}

/// What the function returns, which must be the same warm and fresh.
#[track_caller]
fn result(name: &str, text: &str, function: &'static Function, input: &Input) -> Option<String> {
    let mut sample = sample(name, text);
    sample.setup.function = Some(function);
    sample.setup.example = &|| None;
    let program = sample.program()?;
    let [fresh, warm] = [RunMode::Fresh, RunMode::Warm].map(|mode| {
        let run = program.runner(mode).run(input, &sample.setup.limits).unwrap();
        run.returned.unwrap_or_else(|| panic!("{text}\n{:?}\n{}", run.ending, run.stderr))
    });
    assert!(fresh == warm, "{text}");
    Some(fresh)
}

#[track_caller]
fn assert_returns(name: &str, text: &str, function: &'static Function, expected: Value) {
    let arguments = function.parameters.iter().map(|(_, kind)| value(*kind)).collect();
    let input = Input { text: String::new(), arguments, expected: Some(expected.clone()) };
    let Some(result) = result(name, text, function, &input) else { return };
    assert_eq!(json(&result), json(&expected.to_string()), "{text}\n{result}");
}

/// The signature that the learner is shown, with a body.
fn defined(language: Language, function: &Function, body: &str) -> String {
    let shown = english(&language.lacks(function));
    format!("{} {{ {body} }}", shown.split_once(": ").unwrap().1.trim_end_matches(" }"))
}

#[test]
fn signatures_are_the_sites() {
    let parameters = [kind(Scalar::String, 1), kind(Scalar::Long, 2), kind(Scalar::Bool, 0)];
    for (language, signature) in [
        (
            Language::C,
            "char** solution(const char* a[], size_t a_len, long long** b, size_t b_rows, size_t b_cols, bool c)",
        ),
        (
            Language::Cpp,
            "vector<string> solution(vector<string> a, vector<vector<long long>> b, bool c)",
        ),
        (
            Language::Java,
            "class Solution { public String[] solution(String[] a, long[][] b, boolean c) }",
        ),
    ] {
        let shown = english(&language.lacks(function(&parameters, parameters[0])));
        assert!(shown.ends_with(signature), "{shown}");
    }
}

#[test]
fn c_takes_and_returns_every_type() {
    for (name, returns) in ('a'..).zip(every_type()) {
        let function = function(&every_type(), returns);
        let body = format!("return f_len == 2 && o_rows == 3 && o_cols == 2 ? {name} : 0;");
        let text = C.to_owned() + &defined(Language::C, function, &body);
        assert_returns("a.c", &text, function, value(returns));
    }
}

#[test]
fn cpp_takes_and_returns_every_type() {
    for scalar in SCALARS {
        let function = function(&[0, 1, 2].map(|depth| kind(scalar, depth)), kind(scalar, 2));
        let text = CPP.to_owned() + &defined(Language::Cpp, function, "return {b, c[1], {a, a}};");
        assert_returns("a.cpp", &text, function, value(kind(scalar, 2)));
    }
}

#[test]
fn java_takes_and_returns_every_type() {
    let function = function(&every_type(), kind(Scalar::Int, 0));
    let body = "return java.util.Arrays.asList(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o);";
    let text = defined(Language::Java, function, body).replace("public int", "Object") + "}";
    let all = Value::List(every_type().into_iter().map(value).collect());
    assert_returns("a.java", &text, function, all);
}

#[test]
fn types_that_differ_from_the_sites_are_converted() {
    let (int, list) = (kind(Scalar::Int, 0), kind(Scalar::Int, 1));
    let wide = Value::List(vec![Value::Int(-(1 << 62) - 1), Value::Int(0)]);
    let java = "class Solution { Long[] solution(long a, int... b) { return new Long[] {-a * b[0] - 1, 0L}; } }";
    assert_returns("a.java", java, function(&[int, list], list), wide.clone());
    let cpp = "#include <vector>\nstd::vector<long double> solution(long long& a, std::vector<long long> b) { return {-1.0L * (a * b[0] + 1), 0}; }";
    if cfg!(target_arch = "x86_64") {
        assert_returns("a.cpp", cpp, function(&[int, list], list), wide);
    }
    let truth = function(&[int], kind(Scalar::Bool, 0));
    assert_returns("a.c", "int solution(int a) { return 1; }", truth, Value::Bool(true));
    let number = function(&[int], int);
    assert_returns("a.c", "_Bool solution(int a) { return 1; }", number, Value::Int(1));
}

#[test]
fn a_c_array_is_read_as_far_as_the_expected_answer_goes() {
    let text = format!(
        "{C}char** solution(int a) {{ static char* words[] = {{\"a\", 0, (char*)8}};
        if (a == 0) return 0; char** small = malloc(1);
        for (int i = 0; i < a; i++) small[i] = \"b\"; return a == 1 ? words : small; }}"
    );
    let function = function(&[kind(Scalar::Int, 0)], kind(Scalar::String, 1));
    for (argument, length, shown) in [
        (0, Some(0), "[]"),
        (0, Some(2), "null"),
        (1, Some(1), r#"["a"]"#),
        (1, Some(4), r#"["a", null, (invalid memory)]"#),
        (1, None, "(pointer)"),
        // The site's template allocates one byte, and programs that leave it so pass there.
        (5, Some(5), r#"["b", "b", "b", "b", "b"]"#),
    ] {
        let expected = length.map(|length| Value::List(vec![Value::Text("b".into()); length]));
        let input = Input { text: String::new(), arguments: vec![Value::Int(argument)], expected };
        let Some(result) = result("a.c", &text, function, &input) else { return };
        assert_eq!(result, shown);
    }
}

#[test]
fn a_function_that_returns_a_c_array_cannot_be_a_reference() {
    for (name, returned, depth, is_fit) in [
        ("a.c", "int*", 1, false),
        ("a.cpp", "int**", 2, false),
        ("a.c", "char*", 0, true),
        ("a.cpp", "vector<int>", 1, true),
    ] {
        let (start, value) = if name == "a.c" { (C, "0") } else { (CPP, "{}") };
        let mut sample =
            sample(name, format!("{start}{returned} solution() {{ return {value}; }}"));
        let scalar = if depth == 0 { Scalar::String } else { Scalar::Int };
        sample.setup.function = Some(function(&[], kind(scalar, depth)));
        let Some(program) = sample.program() else { return };
        assert_eq!(!program.needs_lengths(), is_fit, "{returned}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn c_finds_no_trace_of_the_request_in_its_heap() {
    let text = format!(
        "{C}char* solution(int a[], size_t n) {{ char* s = malloc(200); s[0] = 'a'; return s; }}"
    );
    let function = function(&[kind(Scalar::Int, 1)], kind(Scalar::String, 0));
    let input = Input {
        text: String::new(),
        arguments: vec![Value::ints(&[1234567; 2000])],
        expected: None,
    };
    assert!(result("a.c", &text, function, &input).is_none_or(|result| result == "\"a\""));
}

#[test]
fn a_million_values_go_in_and_come_back() {
    let list = kind(Scalar::Long, 1);
    let items = Value::List((0..1_000_000).map(|item| Value::Int(item << 20)).collect());
    let (function, expected) = (function(&[list], list), items.to_string().replace(',', ", "));
    let input =
        Input { text: String::new(), arguments: vec![items.clone()], expected: Some(items) };
    for (language, start, end) in
        [(Language::C, C, ""), (Language::Cpp, CPP, ""), (Language::Java, "", "}")]
    {
        let text = format!("{start}{}{end}", defined(language, function, "return a;"));
        let result = result(&format!("a.{}", language.extension()), &text, function, &input);
        assert!(result.is_none_or(|result| result == expected), "{language:?}");
    }
}
