//! Shrinks a text on the structure that inputs like it seem to have, and then as mere lines.

use std::sync::OnceLock;

use parking_lot::Mutex;

use super::{Text, edits};
use crate::format::Format;
use crate::format::draft::Draft;
use crate::problem::{Candidates, Case};

/// How many inputs the structure is inferred from, and the longest of them in bytes.
const SAMPLES: usize = 40;
const LONGEST_SAMPLE: usize = 4 << 10;
/// A longer text is cut down as mere lines first.
const LONGEST_FITTED: usize = 4 << 20;
/// How often the structure is inferred again, for a text that it does not fit.
const MOST_FITS: usize = 6;

#[derive(Default)]
pub struct Structure {
    samples: Vec<String>,
    formats: [OnceLock<Option<Format>>; MOST_FITS],
    /// The texts that a format has been sought for.
    tried: Mutex<Vec<u64>>,
}

impl Structure {
    /// `inputs` are legal, and in order of size.
    pub fn new(inputs: &[Case]) -> Self {
        let short = inputs.iter().map(Text::of).filter(|text| text.len() <= LONGEST_SAMPLE);
        let short: Vec<_> = short.filter(|text| !text.trim().is_empty()).collect();
        let spread = short.iter().rev().step_by(short.len().div_ceil(SAMPLES).max(1));
        let samples = spread.map(|&text| text.to_owned()).collect();
        Self { samples, formats: Default::default(), tried: Mutex::default() }
    }

    /// Smaller texts, the boldest first. Any of them may be illegal.
    pub fn smaller(&self, case: &Case) -> Candidates<'_> {
        let aimed = self.fit(case).map(|(format, read)| format.smaller(&read));
        let aimed = aimed.unwrap_or_else(Candidates::none);
        let (edits, case) = (edits::all(Text::of(case)), case.clone());
        let count = aimed.count + edits.len();
        let get = move |place: usize| {
            let text = match place.checked_sub(aimed.count) {
                None => (aimed.get)(place)?.to_string(),
                Some(place) => edits[place].apply(Text::of(&case))?,
            };
            Some(Text::made(text, String::new()))
                .filter(|edited| edited.size_rank() < case.size_rank())
        };
        Candidates { count, get: Box::new(get) }
    }

    /// The first format that reads the text, inferred now if there is none yet.
    pub(super) fn fit(&self, case: &Case) -> Option<(&Format, Case)> {
        let (text, mut tried) = (Text::of(case), self.tried.lock());
        if text.len() > LONGEST_FITTED || text.trim().is_empty() {
            return None;
        }
        for slot in &self.formats {
            if slot.get().is_none() && tried.contains(&case.digest()) {
                break;
            }
            let infer = || {
                tried.push(case.digest());
                Draft::structure(&[&self.samples[..], &[text.to_owned()]].concat())
            };
            if let Some(format) = slot.get_or_init(infer)
                && let Ok(read) = format.read(text)
            {
                return Some((format, read));
            }
        }
        None
    }
}
