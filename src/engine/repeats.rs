//! Keeps a search from running or counting a case twice. Some problems have only a few inputs.

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

/// Later cases are not remembered, so that memory is flat in `--cases`.
const MOST_REMEMBERED: usize = 30_000;

/// The first place in the search of each case, by its digest.
#[derive(Default)]
pub struct Repeats(Mutex<FxHashMap<u64, usize>>);

impl Repeats {
    /// Notes the case. Workers run ahead of one another, so a "no" is final only once every
    /// earlier place has been asked about.
    pub fn is_repeat(&self, digest: u64, place: usize) -> bool {
        let mut first_places = self.0.lock();
        if first_places.get(&digest).is_some_and(|&first| first < place) {
            return true;
        }
        if place < MOST_REMEMBERED {
            first_places.insert(digest, place);
        }
        false
    }
}
