use super::super::{
    blocks, bridge, conveyor, dust, keypad, migration, parking, rotation, shark, vacuum,
};
use super::*;
use crate::Lang;

fn holds<T: Definition>(parts: Simulation<T>) {
    for (case, answer) in parts.samples() {
        assert_eq!(parts.expected(&case).unwrap().answer.to_string(), answer, "{case}");
    }
    assert!(T::MISTAKES.len() >= 4 && T::HEAVY.len() <= 3, "{}", T::NAME);
    for (name, make) in &parts.cases(0).heavy {
        assert!(make().unwrap().is_some(), "{} {name} is illegal", T::NAME);
    }
}

#[test]
fn each_gives_the_official_answers_and_its_heavy_cases_are_legal() {
    holds(vacuum::Parts::parse().0);
    holds(shark::Parts::parse().0);
    holds(dust::Parts::parse().0);
    holds(migration::Parts::parse().0);
    holds(conveyor::Parts::parse().0);
    holds(parking::Parts::parse().0);
    holds(bridge::Parts::parse().0);
    holds(blocks::Parts::parse().0);
    holds(keypad::Parts::parse().0);
    holds(rotation::Parts::parse().0);
}

#[test]
fn an_input_that_breaks_a_promise_is_refused() {
    let room = |rows: [&str; 6]| rows.map(|it| format!("{it} 0 0 0 0\n")).concat();
    let dust = |rows| format!("6 6 1\n{}", room(rows));
    let parking = |records| format!("[1, 1, 1, 1], [{records}]");
    let faults: [(Problem, String, &str); 13] = [
        (vacuum::Parts::problem(), "3 3\n1 1 0\n1 0 1\n1 0 1\n1 1 1".into(), "room[0][j] == 1"),
        (vacuum::Parts::problem(), "3 3\n1 1 0\n1 1 1\n1 1 1\n1 1 1".into(), "room[r][c] == 0"),
        (shark::Parts::problem(), "2\n9 9\n0 0".into(), "count(sea, 9) == 1"),
        (dust::Parts::problem(), dust(["0 0", "-1 0", "-1 0", "0 0", "0 0", "0 0"]), "purifier"),
        (dust::Parts::problem(), dust(["0 0", "0 0", "0 -1", "0 -1", "0 0", "0 0"]), "purifier"),
        (dust::Parts::problem(), dust(["0 0", "0 0", "-1 0", "-1 0", "0 -1", "0 0"]), "purifier"),
        (parking::Parts::problem(), parking(r#""01:00 0001 OUT""#), "Record 1"),
        (parking::Parts::problem(), parking(r#""23:59 0001 IN""#), "Record 1"),
        (parking::Parts::problem(), parking(r#""01:00 0001 IN", "01:00 0001 OUT""#), "Record 2"),
        (parking::Parts::problem(), parking(r#""01:00 0001 IN", "02:00 0001 IN""#), "Record 2"),
        (parking::Parts::problem(), parking(r#""02:00 0001 IN", "01:00 0002 IN""#), "sorted"),
        (bridge::Parts::problem(), "2, 10, [11]".into(), "weight"),
        (rotation::Parts::problem(), "3, 3, [[1, 1, 1, 2]]".into(), "x1 < x2"),
    ];
    for (problem, text, words) in faults {
        let said = problem.inputs.read(text.as_bytes(), Strictness::Official).err().unwrap();
        assert!(said.message(Lang::En).contains(words), "{text}: {}", said.message(Lang::En));
    }
}
