//! A reference's answers, by the digest of their input.

use std::time::Duration;

use super::store::Store;
use crate::language::cache::Key;
use crate::problem::{Answer, Cost, Expected, Function};
use crate::program::ToolFile;

const MOST_BYTES: usize = 16 << 20;

pub struct Answers(pub Store);

impl Answers {
    pub fn load(reference: &ToolFile, function: Option<&Function>) -> Self {
        Self(Store::load(&format!("answers {function:?}"), [reference], MOST_BYTES))
    }

    pub fn get(&self, input: &Key) -> Option<Expected> {
        let entry = self.0.get(input.name())?;
        let (header, text) = entry.split_once('\n')?;
        let (is_returned, micros, memory_bytes): (bool, _, _) =
            serde_json::from_str(header).ok()?;
        let answer = if is_returned { Answer::Returned } else { Answer::Printed }(text.to_owned());
        let cost = Cost { time: Duration::from_micros(micros), memory_bytes };
        Some(Expected { answer, cost: Some(cost) })
    }

    pub fn insert(&self, input: &Key, Expected { answer, cost }: &Expected) {
        let Cost { time, memory_bytes } = cost.unwrap_or_default();
        if let Answer::Printed(text) | Answer::Returned(text) = answer {
            let is_returned = matches!(answer, Answer::Returned(_));
            let entry = format!("[{is_returned},{},{memory_bytes}]\n{text}", time.as_micros());
            self.0.insert(input.name(), entry);
        }
    }
}
