use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "두 큐 합 같게 만들기",
    level: "2",
    function: "solution(queue1: int[], queue2: int[]) -> int",
    input: &["N", "queue1[N]", "queue2[N]"],
    limits: &["1 <= N <= 300,000", "1 <= queue1, queue2 <= 10^9"],
    samples: &[
        Sample { input: "[3,2,7,2], [4,6,5,1]", answer: "2" },
        Sample { input: "[1,2,1,2], [1,10,1,2]", answer: "7" },
        Sample { input: "[1,1], [1,5]", answer: "-1" },
    ],
    traps: &[Trap {
        input: "[1,1,1,1], [1,1,7,1]",
        answer: "9",
        why: Text {
            en: "It can take more than 2 N moves.",
            ko: "작업이 2 N번보다 많이 필요할 수 있습니다.",
        },
    }],
    idea: Text {
        en: "Always move from the heavier queue, and give up after 4 N moves. The sums need 64 bits. O(N).",
        ko: "합이 큰 큐에서 꺼내기를 반복하고 4 N번을 넘으면 포기합니다. 합에는 64비트가 필요합니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(queue1: Vec<i64>, queue2: Vec<i64>) -> i64 {
    let all = [&queue1[..], &queue2].concat();
    let mut lead = queue1.iter().sum::<i64>() - queue2.iter().sum::<i64>();
    let (mut start, mut end) = (0, queue1.len());
    for moves in 0..2 * all.len() as i64 {
        if lead == 0 {
            return moves;
        } else if lead > 0 {
            lead -= 2 * all[start % all.len()];
            start += 1;
        } else {
            lead += 2 * all[end % all.len()];
            end += 1;
        }
    }
    -1
}
