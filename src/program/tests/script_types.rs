//! Every type of argument and result, in Python and JavaScript.

use super::*;
use crate::problem::Decimal;

/// What a function of `x` returns, in a new process and twice on a warm runner.
#[track_caller]
fn check(file: &str, body: &str, (scalar, depth): (Scalar, u8), argument: &Value, result: &str) {
    let kind = Type { scalar, depth };
    let function =
        Function { name: "f".into(), parameters: vec![("x".into(), kind)], returns: kind };
    let start = if file == "a.py" { "def f(x): return" } else { "const f = (x) =>" };
    let mut sample = sample(file, format!("{start} {body}"));
    sample.setup.function = Some(Box::leak(function.into()));
    sample.setup.example = &|| None;
    let Some(program) = sample.program() else { return };
    let input = Input { text: String::new(), arguments: vec![argument.clone()], expected: None };
    for (mode, cases) in [(RunMode::Fresh, 1), (RunMode::Warm, 2)] {
        let mut runner = program.runner(mode);
        for _ in 0..cases {
            let run = runner.run(&input, &Limits::default()).unwrap();
            assert!(
                run.returned.as_deref() == Some(result),
                "{file} {body}: {:.500}",
                format!("{run:?}")
            );
        }
    }
    Some(program).stays_warm(0, true);
}

#[test]
fn every_type_comes_back_as_it_went_in() {
    let text = |text: &str| Value::Text(text.into());
    for (scalar, items) in [
        (Scalar::Int, vec![Value::Int(-7), Value::Int(0)]),
        (Scalar::Long, vec![Value::Int(1 << 60)]),
        (Scalar::Double, vec![Value::Decimal(Decimal { units: -125, places: 3 })]),
        (Scalar::Bool, vec![Value::Bool(true), Value::Bool(false)]),
        (Scalar::String, vec![text("뱀 🐍\"\\\n"), text(""), text("0")]),
    ] {
        let list = Value::List(items.clone());
        let rows = Value::List(vec![Value::List(vec![]), list.clone()]);
        for (depth, value) in (0..).zip([&items[0], &list, &rows]) {
            for file in ["a.py", "a.js"] {
                check(file, "x", (scalar, depth), value, &value.to_string());
            }
        }
    }
}

#[test]
fn a_million_values_go_both_ways() {
    let list = Value::List((0..1_000_000).map(Value::Int).collect());
    for file in ["a.py", "a.js"] {
        check(file, "x", (Scalar::Int, 1), &list, &list.to_string());
    }
}

#[test]
fn only_a_result_of_the_declared_type_is_json() {
    let imitation = "type('N', (), {'__repr__': lambda _: '[7]'})()";
    for (file, body, scalar, result) in [
        ("a.py", "(14 / 2, 10**20)", Scalar::Int, "[7.0,100000000000000000000]"),
        ("a.py", "[True]", Scalar::Int, "[True]"),
        ("a.py", "[1]", Scalar::Bool, "[1]"),
        ("a.py", "'ab'", Scalar::String, "'ab'"),
        ("a.py", "{7}", Scalar::Int, "{7}"),
        ("a.py", "[float('inf')]", Scalar::Double, "[inf]"),
        ("a.py", imitation, Scalar::Int, "N([7])"),
        ("a.js", "[-0, 10n ** 20n]", Scalar::Long, "[0,100000000000000000000]"),
        ("a.js", "new Int32Array(1)", Scalar::Int, "[0]"),
        ("a.js", "['7']", Scalar::Int, "[ '7' ]"),
        ("a.js", "Array(1)", Scalar::Int, "[ <1 empty item> ]"),
        ("a.js", "[NaN]", Scalar::Double, "[ NaN ]"),
    ] {
        check(file, body, (scalar, 1), &Value::List(vec![]), result);
    }
}
