use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "단어 변환",
    level: "3",
    function: "solution(begin: string, target: string, words: string[]) -> int",
    input: &["L N", "begin target", "words[N]"],
    limits: &[
        "3 <= L <= 10",
        "3 <= N <= 50",
        r#"begin, target, words matches "[a-z]+""#,
        "len(begin) == L",
        "len(target) == L",
        "len(words) == L",
        "distinct(words)",
        "begin != target",
    ],
    gentle: &["N <= 12"],
    samples: &[
        Sample { input: r#""hit", "cog", ["hot","dot","dog","lot","log","cog"]"#, answer: "4" },
        Sample { input: r#""hit", "cog", ["hot","dot","dog","lot","log"]"#, answer: "0" },
    ],
    traps: &[Trap {
        input: r#""aaa", "ccc", ["aab","abb","ccc"]"#,
        answer: "0",
        why: Text {
            en: "The target may be in the list and still out of reach.",
            ko: "target이 words에 있어도 도달하지 못할 수 있습니다.",
        },
    }],
    idea: Text {
        en: "Search breadth first over the words that differ in one letter. O(N² L).",
        ko: "한 글자만 다른 단어를 이웃으로 보고 BFS를 합니다. O(N² L).",
    },
    source: Source::Aimed(make),
    ..Statement::PLAIN
};

pub fn solution(begin: String, target: String, mut words: Vec<String>) -> usize {
    let are_near =
        |a: &str, b: &str| zip(a.bytes(), b.bytes()).filter(|(a, b)| a != b).count() == 1;
    let mut waiting = VecDeque::from([(begin, 0)]);
    while let Some((word, steps)) = waiting.pop_front() {
        if word == target {
            return steps;
        }
        waiting.extend(
            words.extract_if(.., |next| are_near(&word, next)).map(|next| (next, steps + 1)),
        );
    }
    0
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let length = rng.within(3..=(size + 2).min(10));
    let mut all = vec![rng.word("abc", length..=length)];
    while all.len() < (size + 4).min(13) {
        let (mut word, at) =
            (rng.pick(&all[all.len().saturating_sub(2)..]), rng.within(0..=length - 1));
        word.replace_range(at..=at, &rng.word("abcdef", 1..=1));
        if !all.contains(&word) {
            all.push(word);
        }
    }
    let (begin, target) = (all.remove(0), rng.pick(&all));
    if rng.chance(25) {
        all.remove(rng.within(0..=all.len() - 1));
    }
    arguments![begin, target, rng.shuffled(all)]
}
