use super::Learner;

/// The sentence on where the program leaves the true game, if there is one.
fn divergence(learner: &Learner) -> Option<String> {
    let result = learner.rejected("snake", &["--repair-time=0"]);
    let mut hints = result["hints"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
    hints.find(|it| it.contains("your `") || it.contains("true game")).map(Into::into)
}

/// It turns the wrong way at second 3. Its names tell nothing, and it counts from 0.
const WRONG_TURN: &str = "n = int(input())
apples = {tuple(int(v) - 1 for v in input().split()) for _ in range(int(input()))}
turns = dict(input().split() for _ in range(int(input())))
body, p, q, u, v, t = [(0, 0)], 0, 0, 0, 1, 0
while True:
    t += 1
    p, q = p + u, q + v
    if not (0 <= p < n and 0 <= q < n) or (p, q) in body:
        break
    body.append((p, q))
    if (p, q) in apples:
        apples.remove((p, q))
    else:
        body.pop(0)
    if str(t) in turns:
        u, v = (v, -u) if turns[str(t)] == 'D' and t != 3 else (-v, u)
print(t)
";

#[test]
fn the_first_wrong_value_is_shown_with_the_line_that_set_it() {
    let Some(learner) = Learner::new("a.py", WRONG_TURN) else { return };
    let sentence = divergence(&learner).unwrap();
    assert!(
        sentence.contains("your `(u, v)` is") && sentence.ends_with("Line 16 set it."),
        "{sentence}"
    );
}

#[test]
fn nothing_is_said_where_the_state_is_right_or_is_not_kept() {
    let right_game =
        WRONG_TURN.replace(" and t != 3", "").replace("print(t)", "print(t + (t == 4))");
    for text in [&right_game, "for i in range(int(input())):\n    t = i + 2\nprint(t)\n"] {
        let Some(learner) = Learner::new("a.py", text) else { return };
        assert_eq!(divergence(&learner).filter(|it| it.contains("your `")), None, "{text}");
    }
}

#[test]
fn a_variable_that_fits_only_the_shortest_games_is_no_match() {
    let crash = "time += 1;\nif (time === 3) null.length;";
    let Some(learner) = Learner::slipped("snake/right/dev_stdin.js", "time += 1;", crash) else {
        return;
    };
    assert_eq!(divergence(&learner), None);
}
