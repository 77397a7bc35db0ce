use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "디스크 컨트롤러",
    level: "3",
    function: "solution(jobs: int[][]) -> int",
    input: &["N", "jobs[N]: asked length"],
    limits: &["1 <= N <= 500", "0 <= asked <= 1,000", "1 <= length <= 1,000"],
    samples: &[Sample { input: "[[0,3],[1,9],[2,6]]", answer: "9" }],
    traps: &[Trap {
        input: "[[10,1],[0,2]]",
        answer: "1",
        why: Text {
            en: "The jobs are not sorted, and the disk may stand idle.",
            ko: "작업은 정렬되어 있지 않고, 디스크가 쉬는 때도 있습니다.",
        },
    }],
    idea: Text {
        en: "Of the jobs that are waiting, run the shortest. O(N log N) with a heap.",
        ko: "대기 중인 작업 가운데 가장 짧은 것부터 처리합니다. 힙을 쓰면 O(N log N).",
    },
    ..Statement::PLAIN
};

pub fn solution(mut jobs: Vec<[usize; 2]>) -> usize {
    let (count, mut now, mut total) = (jobs.len(), 0, 0);
    while let Some(next) =
        jobs.iter().position_min_by_key(|&[asked, length]| (asked.max(now), length))
    {
        let [asked, length] = jobs.swap_remove(next);
        now = now.max(asked) + length;
        total += now - asked;
    }
    total / count
}
