use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "단속카메라",
    level: "3",
    function: "solution(routes: int[][]) -> int",
    input: &["N", "routes[N]: entry exit"],
    limits: &["1 <= N <= 10,000", "-30,000 <= entry <= exit <= 30,000"],
    samples: &[Sample { input: "[[-20,-15],[-14,-5],[-18,-13],[-5,-3]]", answer: "2" }],
    traps: &[Trap {
        input: "[[0,1],[1,2]]",
        answer: "1",
        why: Text {
            en: "A camera at the very end of a route sees the car.",
            ko: "진입, 진출 지점에 있는 카메라도 만난 것으로 칩니다.",
        },
    }],
    idea: Text {
        en: "Sort by the exits, and put a camera at the exit of each car not yet seen. O(N log N).",
        ko: "진출 지점순으로 보면서, 아직 카메라를 못 만난 차의 진출 지점에 설치합니다. O(N log N).",
    },
    ..Statement::PLAIN
};

pub fn solution(mut routes: Vec<[i64; 2]>) -> usize {
    routes.sort_by_key(|&[_, exit]| exit);
    let (mut camera, mut count) = (i64::MIN, 0);
    for [entry, exit] in routes {
        if entry > camera {
            camera = exit;
            count += 1;
        }
    }
    count
}
