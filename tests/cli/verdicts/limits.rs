//! The limits of the sites, and banrye's own.

use super::*;

/// Takes this many seconds of CPU time.
fn busy(seconds: f64) -> String {
    format!("import time\nwhile time.process_time() < {seconds}: pass\n")
}

#[test]
#[ignore = "takes over six seconds"]
fn python_gets_a_multiple_of_the_limit_on_a_heavy_case_and_no_more() {
    let Some(folder) = Folder::of(&[]) else { return };
    folder.command("gen migration --out t --count 1").run().exits(0);
    let answer = |path: &std::path::Path| std::fs::read_to_string(path).unwrap().trim().to_owned();
    let tests = std::fs::read_dir(folder.at("t")).unwrap().map(|entry| entry.unwrap().path());
    let answers = tests.filter(|path| path.extension().unwrap() == "out");
    let longest = answers.max_by_key(|path| answer(path).parse::<u32>().unwrap()).unwrap();
    std::fs::copy(longest.with_extension("in"), folder.at("heavy.txt")).unwrap();
    let check = "migration mine.py --input heavy.txt --only --time-limit 0.3 --csv a.csv";
    folder.write("mine.py", &format!("{}print({})", busy(0.7), answer(&longest)));
    folder.check(check).run().exits(0);
    assert_has(folder.read("a.csv"), "Python gets 5 times as long");
    folder.write("mine.py", &busy(20.0));
    assert_has(folder.check(check).run().exits(1).stdout, "Time limit");
}

#[test]
fn only_baekjoon_gives_a_slower_language_more() {
    let Some(folder) = Folder::of(&[("mine.py", TWICE)]) else { return };
    for (problem, limit) in [("boj/1", "of 5 s"), ("koi/2020/1", "of 1 s")] {
        for (name, text) in
            [("correct.py", TWICE), ("1.in", "1"), ("metadata.yaml", "timeLimitMs: 1000")]
        {
            folder.write(&format!("all/testcase/{problem}/{name}"), text);
        }
        assert_has(folder.check(&format!("{problem} mine.py")).run().exits(0).stdout, limit);
    }
}

#[test]
fn a_reference_may_print_what_the_collection_allows() {
    let program = "print(('1' * 999 + '\\n') * 1000 * int(input()))";
    let Some(folder) = Folder::of(&[("p/correct.py", program), ("p/1.in", "70")]) else { return };
    folder.judged("p", program, 0);
}

#[test]
fn a_huge_input_is_refused_by_its_count() {
    let Some(folder) = Folder::of(&[("huge.txt", &"1 ".repeat(5_000_000))]) else { return };
    assert_has(folder.command("solve vacuum huge.txt").run().exits(2).stderr, "limit of 4,200,000");
    assert_has(folder.command("solve snake huge.txt").run().exits(2).stderr, "line 1");
}

#[test]
fn a_slow_pattern_is_refused_for_a_long_text() {
    let Some(folder) = Folder::of(&[("p/right.py", "print(1)")]) else { return };
    for (pattern, length, code) in
        [("(a*)*b", 100_001, 2), ("(a*)*b", 9, 0), ("([a-z]+ )*[a-z]+", 100_001, 0)]
    {
        let limits = format!("S matches \"{pattern}\"\nlen(S) <= {length}");
        folder.write(
            "p/problem.toml",
            &format!("reference = 'right.py'\ninput = 'S'\nlimits = '''\n{limits}'''"),
        );
        let said = folder.command("gen p").run().exits(code).stderr;
        assert_eq!(said.contains("too slow"), code == 2, "{said}");
    }
}
