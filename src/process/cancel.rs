//! Tells work on other threads that it is no longer wanted.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Its clones are set with it.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn set(&self) {
        self.0.store(true, Relaxed);
    }

    /// The items, up to where it is set.
    pub fn until_set<T>(&self, items: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
        items.into_iter().take_while(|_| !self.is_set())
    }

    pub fn is_set(&self) -> bool {
        self.0.load(Relaxed)
    }
}
