use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "길 찾기 게임",
    level: "3",
    function: "solution(nodeinfo: int[][]) -> int[][]",
    input: &["N", "nodeinfo[N]: x y"],
    limits: &["1 <= N <= 10,000", "0 <= x, y <= 100,000", "distinct(x)"],
    promise: Some(Text {
        en: "The nodes form a binary tree at most 1,000 deep, in which each level has one y, lower than the level above.",
        ko: "노드는 깊이 1,000 이하의 이진트리를 이루고, 같은 레벨의 y는 같으며 아래 레벨일수록 작습니다.",
    }),
    samples: &[Sample {
        input: "[[5,3],[11,5],[13,3],[3,5],[6,1],[1,3],[8,6],[7,2],[2,2]]",
        answer: "[[7,4,6,9,1,8,5,2,3],[9,6,5,8,1,4,3,2,7]]",
    }],
    idea: Text {
        en: "Sort by x; the highest node of a stretch is its root. O(N × depth).",
        ko: "x로 정렬하면 구간에서 가장 높은 노드가 그 구간의 루트입니다. O(N × 깊이).",
    },
    source: Source::Aimed(make),
    ..Statement::PLAIN
};

pub fn solution(nodeinfo: Vec<[usize; 2]>) -> Option<[Vec<usize>; 2]> {
    let levels = nodeinfo.iter().map(|&[_, y]| y).sorted().rev().dedup().collect_vec();
    let nodes =
        zip(nodeinfo, 1..).sorted().map(|([_, y], number)| Node { y, number }).collect_vec();
    let mut orders = [Vec::new(), Vec::new()];
    walk(&nodes, &levels[..levels.len().min(1000)], &mut orders)?;
    Some(orders)
}

struct Node {
    y: usize,
    number: usize,
}

fn walk(nodes: &[Node], levels: &[usize], orders: &mut [Vec<usize>; 2]) -> Option<()> {
    if nodes.is_empty() {
        return Some(());
    }
    let (&y, below) = levels.split_first()?;
    let root = nodes.iter().position(|node| node.y == y)?;
    orders[0].push(nodes[root].number);
    walk(&nodes[..root], below, orders)?;
    walk(&nodes[root + 1..], below, orders)?;
    orders[1].push(nodes[root].number);
    Some(())
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let is_chain = rng.chance(20);
    let count = size.min(if is_chain { 1000 } else { 10_000 });
    let xs = sorted(rng.distinct(count, 0..=(3 * count).min(100_000))).collect_vec();
    let (mut nodes, mut waiting) = (Vec::new(), vec![(&xs[..], count.min(1000))]);
    while let Some((xs, y)) = waiting.pop() {
        if !xs.is_empty() {
            let root =
                if is_chain { rng.pick(&[0, xs.len() - 1]) } else { rng.within(0..=xs.len() - 1) };
            nodes.push([xs[root], y]);
            waiting.extend([(&xs[..root], y - 1), (&xs[root + 1..], y - 1)]);
        }
    }
    arguments![rng.shuffled(nodes)]
}
