use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "양과 늑대",
    level: "3",
    function: "solution(info: int[], edges: int[][]) -> int",
    input: &["N", "info[N]", "edges[N - 1]: parent child"],
    limits: &[
        "2 <= N <= 17",
        "0 <= info <= 1",
        "info[0] == 0",
        "0 <= parent < N",
        "1 <= child < N",
        "distinct(child)",
        "tree(N, parent, child)",
    ],
    promise: Some(Text {
        en: "No node has more than two children.",
        ko: "자식은 노드마다 둘까지입니다.",
    }),
    gentle: &["N <= 12"],
    samples: &[
        Sample {
            input: "[0,0,1,1,1,0,1,0,1,0,1,1], [[0,1],[1,2],[1,4],[0,8],[8,7],[9,10],[9,11],[4,3],[6,5],[4,6],[8,9]]",
            answer: "5",
        },
        Sample {
            input: "[0,1,0,1,1,0,1,0,0,1,0], [[0,1],[0,2],[1,3],[1,4],[2,5],[2,6],[3,7],[4,8],[6,9],[9,10]]",
            answer: "5",
        },
    ],
    idea: Text {
        en: "Search over the sets of visited nodes, each set once. O(N 2^N).",
        ko: "방문한 노드의 집합을 상태로 두고, 같은 집합은 한 번만 탐색합니다. O(N 2^N).",
    },
    source: Source::Aimed(make),
    ..Statement::PLAIN
};

pub fn solution(info: Vec<usize>, edges: Vec<[usize; 2]>) -> Option<usize> {
    let (mut waiting, mut seen, mut best) = (vec![1_usize], HashSet::new(), 0);
    while let Some(visited) = waiting.pop() {
        let has = |node: usize| visited >> node & 1 == 1;
        let [sheep, wolves] = [0, 1]
            .map(|kind| (0..info.len()).filter(|&node| has(node) && info[node] == kind).count());
        if sheep > wolves && seen.insert(visited) {
            best = best.max(sheep);
            waiting.extend(
                edges
                    .iter()
                    .filter(|&&[parent, _]| has(parent))
                    .map(|[_, child]| visited | 1 << child),
            );
        }
    }
    edges
        .iter()
        .counts_by(|[parent, _]| parent)
        .values()
        .all(|&children| children <= 2)
        .then_some(best)
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let count = (size + 1).min(12);
    let (mut free, mut edges) = (vec![0, 0], Vec::new());
    for child in rng.shuffled(1..count) {
        edges.push([free.swap_remove(rng.within(0..=free.len() - 1)), child]);
        free.extend([child; 2]);
    }
    let info = (0..count).map(|node| usize::from(node > 0 && rng.chance(45))).collect_vec();
    arguments![info, rng.shuffled(edges)]
}
