use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "오픈채팅방",
    level: "2",
    function: "solution(record: string[]) -> string[]",
    input: &["N", r#"record[N]: "Enter" id name | "Leave" id | "Change" id name"#],
    limits: &["1 <= N <= 100,000", r#"id, name matches "[A-Za-z0-9]{1,10}""#],
    promise: Some(Text {
        en: "Only a user outside the room enters, and only one inside leaves or changes name.",
        ko: "방 밖에 있는 유저만 들어오고, 방 안에 있는 유저만 나가거나 닉네임을 바꿉니다.",
    }),
    samples: &[Sample {
        input: r#"["Enter uid1234 Muzi","Enter uid4567 Prodo","Leave uid1234","Enter uid1234 Prodo","Change uid4567 Ryan"]"#,
        answer: r#"["Prodo님이 들어왔습니다.","Ryan님이 들어왔습니다.","Prodo님이 나갔습니다.","Prodo님이 들어왔습니다."]"#,
    }],
    idea: Text {
        en: "First find each id's last name, and then write the messages. O(N).",
        ko: "아이디마다 마지막 닉네임을 먼저 구해 두고 메시지를 만듭니다. O(N).",
    },
    source: Source::Aimed(make),
    ..Statement::PLAIN
};

pub fn solution(record: Vec<String>) -> Option<Vec<String>> {
    let (mut names, mut inside, mut events) = (HashMap::new(), HashSet::new(), Vec::new());
    for line in &record {
        let words = line.split(' ').collect_vec();
        let (action, id) = (words[0], words[1]);
        names.extend(words.get(2).map(|&name| (id, name)));
        match action {
            "Enter" if inside.insert(id) => events.push((id, "들어왔습니다")),
            "Leave" if inside.remove(id) => events.push((id, "나갔습니다")),
            "Change" if inside.contains(id) => {}
            _ => return None,
        }
    }
    Some(events.into_iter().map(|(id, deed)| format!("{}님이 {deed}.", names[id])).collect())
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let (count, longest) = (size.min(100_000), (size + 1).min(10));
    let (ids, mut inside) = (rng.names(count.div_ceil(3), "abAB12", 1..=longest), HashSet::new());
    let record = rng.list(count, |rng| {
        let (id, name) = (rng.pick(&ids), rng.word("abAB12", 1..=longest));
        if inside.insert(id.clone()) {
            format!("Enter {id} {name}")
        } else if rng.chance(50) {
            format!("Change {id} {name}")
        } else {
            inside.remove(&id);
            format!("Leave {id}")
        }
    });
    arguments![record]
}
