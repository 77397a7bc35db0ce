use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "신고 결과 받기",
    level: "1",
    function: "solution(id_list: string[], report: string[], k: int) -> int[]",
    input: &["N M k", "id_list[N]", "report[M]: user accused"],
    limits: &[
        "2 <= N <= 1,000",
        "1 <= M <= 200,000",
        "1 <= k <= 200",
        r#"id_list matches "[a-z]{1,10}""#,
        "distinct(id_list)",
        "user, accused in id_list",
        "user != accused",
    ],
    samples: &[
        Sample {
            input: r#"["muzi","frodo","apeach","neo"], ["muzi frodo","apeach frodo","frodo neo","muzi neo","apeach muzi"], 2"#,
            answer: "[2,1,1,0]",
        },
        Sample {
            input: r#"["con","ryan"], ["ryan con","ryan con","ryan con","ryan con"], 3"#,
            answer: "[0,0]",
        },
    ],
    idea: Text {
        en: "Drop repeated reports, count them for each accused, and then go over them again. O(M).",
        ko: "중복 신고를 없애고 신고당한 횟수를 센 뒤, 신고를 다시 훑으며 메일을 셉니다. O(M).",
    },
    ..Statement::PLAIN
};

pub fn solution(id_list: Vec<String>, report: Vec<String>, k: usize) -> Vec<usize> {
    let reports = report.iter().unique().map(|line| words(line)).collect_vec();
    let accusers = reports.iter().counts_by(|&[_, accused]| accused);
    let mails =
        reports.iter().filter(|[_, accused]| accusers[accused] >= k).counts_by(|&[user, _]| user);
    id_list.iter().map(|id| mails.get(id.as_str()).copied().unwrap_or(0)).collect()
}
