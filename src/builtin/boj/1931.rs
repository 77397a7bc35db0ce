use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "회의실 배정",
    level: "Silver",
    seconds: 2.0,
    function: "solution(meetings: int[][]) -> int",
    input: &["N", "meetings[N]: start end"],
    limits: &["1 <= N <= 100,000", "0 <= start <= end < 2^31"],
    samples: &[Sample {
        input: "11\n1 4\n3 5\n0 6\n5 7\n3 8\n5 9\n6 10\n8 11\n8 12\n2 13\n12 14",
        answer: "4",
    }],
    traps: &[Trap {
        input: "2\n2 2\n1 2",
        answer: "2",
        why: Text {
            en: "A meeting may end as it starts, so equal ends are sorted by their starts.",
            ko: "시작하자마자 끝나는 회의가 있으므로, 끝나는 시각이 같으면 시작 시각으로 정렬해야 합니다.",
        },
    }],
    idea: Text {
        en: "Take the meetings by their ends, each one that still fits. O(N log N).",
        ko: "끝나는 시각순으로 보면서 넣을 수 있는 회의를 넣습니다. O(N log N).",
    },
    ..Statement::PLAIN
};

pub fn solution(mut meetings: Vec<[i64; 2]>) -> usize {
    meetings.sort_by_key(|&[start, end]| (end, start));
    let (mut free_from, mut count) = (0, 0);
    for [start, end] in meetings {
        if start >= free_from {
            free_from = end;
            count += 1;
        }
    }
    count
}
