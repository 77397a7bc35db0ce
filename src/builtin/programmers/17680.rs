use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "캐시",
    level: "2",
    function: "solution(cacheSize: int, cities: string[]) -> int",
    input: &["cacheSize N", "cities[N]"],
    limits: &["0 <= cacheSize <= 30", "1 <= N <= 100,000", r#"cities matches "[A-Za-z]{1,20}""#],
    samples: &[
        Sample {
            input: r#"3, ["Jeju","Pangyo","Seoul","NewYork","LA","Jeju","Pangyo","Seoul","NewYork","LA"]"#,
            answer: "50",
        },
        Sample {
            input: r#"3, ["Jeju","Pangyo","Seoul","Jeju","Pangyo","Seoul","Jeju","Pangyo","Seoul"]"#,
            answer: "21",
        },
        Sample {
            input: r#"2, ["Jeju","Pangyo","Seoul","NewYork","LA","SanFrancisco","Seoul","Rome","Paris","Jeju","NewYork","Rome"]"#,
            answer: "60",
        },
        Sample {
            input: r#"5, ["Jeju","Pangyo","Seoul","NewYork","LA","SanFrancisco","Seoul","Rome","Paris","Jeju","NewYork","Rome"]"#,
            answer: "52",
        },
        Sample { input: r#"2, ["Jeju","Pangyo","NewYork","newyork"]"#, answer: "16" },
        Sample { input: r#"0, ["Jeju","Pangyo","Seoul","NewYork","LA"]"#, answer: "25" },
    ],
    traps: &[
        Trap {
            input: r#"0, ["a","a"]"#,
            answer: "10",
            why: Text {
                en: "A cache of size 0 keeps nothing.",
                ko: "크기가 0인 캐시에는 아무것도 남지 않습니다.",
            },
        },
        Trap {
            input: r#"2, ["a","b","a","c","a"]"#,
            answer: "17",
            why: Text {
                en: "A hit makes the city the most recent one.",
                ko: "캐시에 있던 도시도 다시 쓰면 가장 최근 것이 됩니다.",
            },
        },
    ],
    idea: Text {
        en: "Keep the cache as a list in order of use. O(N × cacheSize).",
        ko: "캐시를 최근에 쓴 순서의 리스트로 관리합니다. O(N × cacheSize).",
    },
    ..Statement::PLAIN
};

pub fn solution(cache_size: usize, cities: Vec<String>) -> usize {
    let (mut cache, mut time) = (VecDeque::new(), 0);
    for city in cities.iter().map(|city| city.to_lowercase()) {
        time += if cache.contains(&city) { 1 } else { 5 };
        cache.retain(|other| *other != city);
        cache.push_front(city);
        cache.truncate(cache_size);
    }
    time
}
