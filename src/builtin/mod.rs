//! The built-in problems: twelve that are animated, a folder each, and the exercises, a file each.

mod blocks;
mod bridge;
mod conveyor;
pub mod crane;
mod dust;
pub mod exercise;
mod keypad;
mod listed;
mod migration;
mod parking;
mod rotation;
mod shark;
mod simulation;
pub mod snake;
mod vacuum;

use std::sync::LazyLock;

pub use self::listed::EXERCISES;
use crate::problem::Problem;

/// A problem, and the other names that the command line accepts for it.
pub struct BuiltIn {
    pub name: &'static str,
    /// Made when first needed, so that a command pays only for its own.
    pub problem: LazyLock<Problem>,
    pub site: &'static str,
    pub number: &'static str,
    /// The site's own comes first.
    pub titles: &'static [&'static str],
    /// The site's time limit. Without one, banrye's usual limits hold.
    pub seconds: Option<u64>,
}

pub static ALL: [BuiltIn; 12] = [
    BuiltIn {
        name: "snake",
        problem: LazyLock::new(snake::problem),
        site: "boj",
        number: "3190",
        titles: &["뱀"],
        seconds: None,
    },
    BuiltIn {
        name: "crane",
        problem: LazyLock::new(crane::problem),
        site: "programmers",
        number: "64061",
        titles: &["크레인 인형뽑기 게임", "크레인"],
        seconds: None,
    },
    BuiltIn {
        name: "vacuum",
        problem: LazyLock::new(vacuum::Parts::problem),
        site: "boj",
        number: "14503",
        titles: &["로봇 청소기"],
        seconds: Some(2),
    },
    BuiltIn {
        name: "shark",
        problem: LazyLock::new(shark::Parts::problem),
        site: "boj",
        number: "16236",
        titles: &["아기 상어"],
        seconds: Some(2),
    },
    BuiltIn {
        name: "dust",
        problem: LazyLock::new(dust::Parts::problem),
        site: "boj",
        number: "17144",
        titles: &["미세먼지 안녕!", "미세먼지 안녕", "미세먼지"],
        seconds: Some(1),
    },
    BuiltIn {
        name: "migration",
        problem: LazyLock::new(migration::Parts::problem),
        site: "boj",
        number: "16234",
        titles: &["인구 이동"],
        seconds: Some(2),
    },
    BuiltIn {
        name: "conveyor",
        problem: LazyLock::new(conveyor::Parts::problem),
        site: "boj",
        number: "20055",
        titles: &["컨베이어 벨트 위의 로봇", "컨베이어 벨트"],
        seconds: Some(1),
    },
    BuiltIn {
        name: "parking",
        problem: LazyLock::new(parking::Parts::problem),
        site: "programmers",
        number: "92341",
        titles: &["주차 요금 계산", "주차 요금"],
        seconds: Some(10),
    },
    BuiltIn {
        name: "bridge",
        problem: LazyLock::new(bridge::Parts::problem),
        site: "programmers",
        number: "42583",
        titles: &["다리를 지나는 트럭"],
        seconds: Some(10),
    },
    BuiltIn {
        name: "blocks",
        problem: LazyLock::new(blocks::Parts::problem),
        site: "programmers",
        number: "17679",
        titles: &["프렌즈4블록", "[1차] 프렌즈4블록"],
        seconds: Some(10),
    },
    BuiltIn {
        name: "keypad",
        problem: LazyLock::new(keypad::Parts::problem),
        site: "programmers",
        number: "67256",
        titles: &["키패드 누르기", "[카카오 인턴] 키패드 누르기", "키패드"],
        seconds: Some(10),
    },
    BuiltIn {
        name: "rotation",
        problem: LazyLock::new(rotation::Parts::problem),
        site: "programmers",
        number: "77485",
        titles: &["행렬 테두리 회전하기"],
        seconds: Some(10),
    },
];

pub fn named(name: &str) -> Option<&'static BuiltIn> {
    ALL.iter().find(|it| it.is_named(name))
}

/// Nobody remembers how a Korean title is spaced.
pub fn unspaced(text: &str) -> String {
    text.split_whitespace().collect()
}

impl BuiltIn {
    pub fn is_named(&self, name: &str) -> bool {
        [self.name, self.number].contains(&name)
            || self.titles.iter().any(|title| unspaced(title) == unspaced(name))
            || name.split_once('/') == Some((self.site, self.number))
    }
}
