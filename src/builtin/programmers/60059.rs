use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "자물쇠와 열쇠",
    level: "3",
    function: "solution(key: int[][], lock: int[][]) -> bool",
    input: &["M N", "key[M][M]", "lock[N][N]"],
    limits: &["3 <= M <= N <= 20", "0 <= key, lock <= 1"],
    // The statement does not say whether the key has to touch a lock that has no groove.
    gentle: &["count(lock, 0) >= key[0][0]"],
    samples: &[Sample {
        input: "[[0,0,0],[1,0,0],[0,1,1]], [[1,1,1],[1,1,0],[1,0,1]]",
        answer: "true",
    }],
    idea: Text {
        en: "Try each of the four turns at every offset, also past the lock's edges. O(N⁴).",
        ko: "네 방향으로 돌려 가며, 자물쇠 밖으로 삐져나가는 위치까지 모두 대 봅니다. O(N⁴).",
    },
    source: Source::Mixed(make),
    ..Statement::PLAIN
};

pub fn solution(key: Vec<Vec<usize>>, lock: Vec<Vec<usize>>) -> bool {
    let (m, n) = (key.len(), lock.len());
    let opens = |key: &Vec<Vec<usize>>, down: usize, right: usize| {
        let tooth = |row: usize, column: usize| {
            key.get((row + m).checked_sub(down)?)?.get((column + m).checked_sub(right)?)
        };
        iproduct!(0..n, 0..n)
            .all(|(row, column)| lock[row][column] + tooth(row, column).unwrap_or(&0) == 1)
    };
    let mut turns = successors(Some(key), |key| Some(turned(key))).take(4);
    turns.any(|key| iproduct!(0..=m + n, 0..=m + n).any(|(down, right)| opens(&key, down, right)))
}

fn turned(key: &[Vec<usize>]) -> Vec<Vec<usize>> {
    (0..key.len()).map(|column| key.iter().rev().map(|row| row[column]).collect()).collect()
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let n = (2 + size.isqrt()).min(20);
    let m = rng.within(3..=n);
    let mut key = rng.list(m, |rng| rng.list(m, |rng| rng.within(0..=1)));
    let [down, right] = [0; 2].map(|_| rng.within(1..=m + n - 1));
    let mut lock = vec![vec![1; n]; n];
    for (row, column) in iproduct!(0..m, 0..m) {
        if (m..m + n).contains(&(row + down)) && (m..m + n).contains(&(column + right)) {
            lock[row + down - m][column + right - m] -= key[row][column];
        }
    }
    for _ in 0..rng.within(0..=3) {
        key = turned(&key);
    }
    key[1][1] ^= usize::from(rng.chance(30));
    arguments![key, lock]
}
