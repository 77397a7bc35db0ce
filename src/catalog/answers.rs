//! A reference's answers, kept in memory and between runs.

use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use crate::exec::languages::cache::{Files, Key};
use crate::problem::{Answer, Cost, Expected};

/// No more are kept once they come to this, so that memory is flat in `--cases`.
const MOST_BYTES: usize = 16 << 20;

pub struct Answers {
    key: Key,
    kept: Mutex<Kept>,
}

#[derive(Default)]
struct Kept {
    /// By the digest of the input.
    entries: Files,
    bytes: usize,
    has_changed: bool,
}

impl Answers {
    /// `key` covers all that the answers depend on.
    pub fn load(key: Key) -> Self {
        let entries = key.load().unwrap_or_default();
        let bytes = entries.iter().map(|(input, entry)| input.len() + entry.len()).sum();
        Self { key, kept: Kept { entries, bytes, has_changed: false }.into() }
    }

    pub fn get(&self, input: &Key) -> Option<Expected> {
        let kept = self.kept();
        let (header, text) =
            str::from_utf8(kept.entries.get(input.name())?).ok()?.split_once('\n')?;
        let (is_returned, micros, memory_bytes): (bool, _, _) =
            serde_json::from_str(header).ok()?;
        let answer = if is_returned { Answer::Returned } else { Answer::Printed }(text.to_owned());
        let cost = Cost { time: Duration::from_micros(micros), memory_bytes };
        Some(Expected { answer, cost: Some(cost) })
    }

    pub fn insert(&self, input: &Key, Expected { answer, cost }: &Expected) {
        let (mut kept, cost) = (self.kept(), cost.unwrap_or_default());
        if let Answer::Printed(text) | Answer::Returned(text) = answer
            && kept.bytes + text.len() <= MOST_BYTES
        {
            let is_returned = matches!(answer, Answer::Returned(_));
            let entry =
                format!("[{is_returned},{},{}]\n{text}", cost.time.as_micros(), cost.memory_bytes);
            kept.bytes += input.name().len() + entry.len();
            kept.entries.insert(input.name().to_owned(), entry.into());
            kept.has_changed = true;
        }
    }

    pub fn clear(&self) {
        *self.kept() = Kept { has_changed: true, ..Kept::default() };
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.kept.lock().expect("no worker panics")
    }
}

impl Drop for Answers {
    fn drop(&mut self) {
        if let Ok(kept) = self.kept.get_mut()
            && kept.has_changed
        {
            self.key.store(&kept.entries);
        }
    }
}
