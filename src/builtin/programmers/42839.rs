use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "소수 찾기",
    level: "2",
    function: "solution(numbers: string) -> int",
    input: &["numbers"],
    limits: &[r#"numbers matches "[0-9]{1,7}""#],
    gentle: &["len(numbers) <= 6"],
    samples: &[Sample { input: r#""17""#, answer: "3" }, Sample { input: r#""011""#, answer: "2" }],
    traps: &[
        Trap {
            input: r#""49""#,
            answer: "0",
            why: Text {
                en: "The test for a prime must reach the square root itself.",
                ko: "소수 판별은 제곱근까지 포함해서 나눠 봐야 합니다.",
            },
        },
        Trap {
            input: r#""1999999""#,
            answer: "11",
            why: Text {
                en: "The numbers reach 9,999,999, and a table of primes has to as well.",
                ko: "수는 9,999,999까지 나오므로 소수 표도 그만큼 커야 합니다.",
            },
        },
    ],
    idea: Text {
        en: "Put every arrangement of some of the digits in a set, and count the primes. O(N! × √number).",
        ko: "만들 수 있는 수를 순열로 모두 구해 집합에 넣고 소수를 셉니다. O(N! × √수).",
    },
    source: Source::Few,
    ..Statement::PLAIN
};

pub fn solution(numbers: String) -> usize {
    let orders = (1..=numbers.len()).flat_map(|count| numbers.bytes().permutations(count));
    orders.map(|digits| number(&text(&digits))).unique().filter(|&made| is_prime(made)).count()
}
