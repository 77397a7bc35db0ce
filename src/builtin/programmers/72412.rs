use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "순위 검색",
    level: "2",
    function: "solution(info: string[], query: string[]) -> int[]",
    input: &[
        "N M",
        "info[N]: language job career food score",
        r#"query[M]: a "and" b "and" c "and" d least"#,
    ],
    limits: &[
        "1 <= N <= 50,000",
        "1 <= M <= 100,000",
        r#"language in "cpp", "java", "python""#,
        r#"job in "backend", "frontend""#,
        r#"career in "junior", "senior""#,
        r#"food in "chicken", "pizza""#,
        r#"a in "cpp", "java", "python", "-""#,
        r#"b in "backend", "frontend", "-""#,
        r#"c in "junior", "senior", "-""#,
        r#"d in "chicken", "pizza", "-""#,
        "1 <= score, least <= 100,000",
    ],
    samples: &[Sample {
        input: r#"["java backend junior pizza 150","python frontend senior chicken 210","python frontend senior chicken 150","cpp backend senior pizza 260","java backend junior chicken 80","python backend senior chicken 50"], ["java and backend and junior and pizza 100","python and frontend and senior and chicken 200","cpp and - and senior and pizza 250","- and backend and senior and - 150","- and - and - and chicken 100","- and - and - and - 150"]"#,
        answer: "[1,1,1,1,2,4]",
    }],
    idea: Text {
        en: "Sort the scores of each of the 24 groups, and bisect in those that a query matches. O((N + 24 M) log N).",
        ko: "24가지 그룹마다 점수를 정렬해 두고, 조건에 맞는 그룹에서 이분 탐색합니다. O((N + 24 M) log N).",
    },
    ..Statement::PLAIN
};

pub fn solution(info: Vec<String>, query: Vec<String>) -> Vec<usize> {
    let people = info
        .iter()
        .map(|line| words(line))
        .map(|[a, b, c, d, score]| ([a, b, c, d], number::<usize>(score)));
    let groups = people.sorted_by_key(|&(_, score)| score).into_group_map();
    let count = |line: &String| {
        let [a, _, b, _, c, _, d, least] = words(line);
        let least = number(least);
        let fits = |group: &[&str; 4]| {
            zip([a, b, c, d], group).all(|(asked, &own)| asked == "-" || asked == own)
        };
        let fitting = groups.iter().filter(|(group, _)| fits(group));
        fitting
            .map(|(_, scores)| scores.len() - scores.partition_point(|&score| score < least))
            .sum()
    };
    query.iter().map(count).collect()
}
