use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "체육복",
    level: "1",
    function: "solution(n: int, lost: int[], reserve: int[]) -> int",
    input: &["n L R", "lost[L]", "reserve[R]"],
    limits: &[
        "2 <= n <= 30",
        "1 <= L, R <= n",
        "1 <= lost, reserve <= n",
        "distinct(lost)",
        "distinct(reserve)",
    ],
    samples: &[
        Sample { input: "5, [2,4], [1,3,5]", answer: "5" },
        Sample { input: "5, [2,4], [3]", answer: "4" },
        Sample { input: "3, [3], [1]", answer: "2" },
    ],
    traps: &[
        Trap {
            input: "3, [1,2], [2,3]",
            answer: "2",
            why: Text {
                en: "A student who had a spare and lost one lends nothing.",
                ko: "여벌이 있는데 도난당한 학생은 빌려줄 수 없습니다.",
            },
        },
        Trap {
            input: "5, [4,2], [3,5]",
            answer: "5",
            why: Text {
                en: "The lists need not be sorted.",
                ko: "번호가 정렬되어 있지 않을 수 있습니다.",
            },
        },
    ],
    idea: Text {
        en: "Settle who lost a spare, and then let each in order borrow from the left first. O(n).",
        ko: "여벌을 도난당한 학생을 먼저 정리하고, 번호순으로 앞사람에게서부터 빌립니다. O(n).",
    },
    ..Statement::PLAIN
};

pub fn solution(n: usize, lost: Vec<usize>, reserve: Vec<usize>) -> usize {
    let mut suits = vec![1; n + 2];
    reserve.iter().for_each(|&student| suits[student] += 1);
    lost.iter().for_each(|&student| suits[student] -= 1);
    for student in 1..=n {
        for lender in [student - 1, student + 1] {
            if suits[student] == 0 && suits[lender] == 2 {
                (suits[student], suits[lender]) = (1, 1);
            }
        }
    }
    (1..=n).filter(|&student| suits[student] > 0).count()
}
