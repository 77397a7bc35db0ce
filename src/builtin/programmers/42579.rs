use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "베스트앨범",
    level: "3",
    function: "solution(genres: string[], plays: int[]) -> int[]",
    input: &["N", "genres[N]", "plays[N]"],
    limits: &["1 <= N <= 10,000", r#"genres matches "[a-z]{1,20}""#, "1 <= plays <= 100,000"],
    promise: Some(Text {
        en: "There are fewer than 100 genres, and no two have the same total of plays.",
        ko: "장르는 100개 미만이고, 장르별 총 재생 횟수는 모두 다릅니다.",
    }),
    samples: &[Sample {
        input: r#"["classic","pop","classic","classic","pop"], [500,600,150,800,2500]"#,
        answer: "[4,1,3,0]",
    }],
    traps: &[Trap {
        input: r#"["a","a","a"], [5,5,5]"#,
        answer: "[0,1]",
        why: Text {
            en: "Among equal plays, the lower number comes first.",
            ko: "재생 횟수가 같으면 고유 번호가 낮은 곡이 먼저입니다.",
        },
    }],
    idea: Text {
        en: "Sort the genres by their totals, and take the top two songs of each. O(N log N).",
        ko: "장르를 총 재생 횟수로 정렬하고, 장르마다 위의 두 곡을 고릅니다. O(N log N).",
    },
    source: Source::Mixed(make),
    ..Statement::PLAIN
};

pub fn solution(genres: Vec<String>, plays: Vec<i64>) -> Option<Vec<usize>> {
    let ranked = (0..plays.len()).sorted_by_key(|&song| Reverse(plays[song]));
    let groups = ranked.into_group_map_by(|&song| &genres[song]).into_values().collect_vec();
    let total = |songs: &Vec<usize>| songs.iter().map(|&song| plays[song]).sum::<i64>();
    if groups.len() >= 100 || !groups.iter().map(total).all_unique() {
        return None;
    }
    Some(
        groups
            .into_iter()
            .sorted_by_key(total)
            .rev()
            .flat_map(|songs| songs.into_iter().take(2))
            .collect(),
    )
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let (count, kinds) = (size.min(10_000), size.isqrt().min(99));
    let names = rng.names(kinds, LOWER, 1..=size.min(20));
    arguments![
        rng.list(count, |rng| rng.pick(&names)),
        rng.list(count, |rng| rng.within(1..=9 * count))
    ]
}
