//! Work that is shared among threads.

use std::collections::BTreeMap;
use std::thread;

use parking_lot::Mutex;

/// Each worker takes the next item. The results are in the items' order.
pub fn in_parallel<W: Send, T: Send, R: Send>(
    workers: impl IntoIterator<Item = W>,
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(&mut W, T) -> R + Sync,
) -> Vec<R> {
    let (items, results) = (Mutex::new(items.enumerate()), Mutex::new(BTreeMap::new()));
    let next = || items.lock().next();
    thread::scope(|scope| {
        for mut worker in workers {
            let (work, results) = (&work, &results);
            scope.spawn(move || {
                while let Some((place, item)) = next() {
                    let result = work(&mut worker, item);
                    results.lock().insert(place, result);
                }
            });
        }
    });
    results.into_inner().into_values().collect()
}
