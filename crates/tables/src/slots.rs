//! A small cache.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

/// A cache in which each key has one slot.
pub(crate) struct Slots<K, V>(Vec<Option<Box<(K, V)>>>);

impl<K: Copy + Eq + std::hash::Hash, V> Slots<K, V> {
    pub fn new(slots: usize) -> Self {
        Slots(std::iter::repeat_with(|| None).take(slots).collect())
    }

    #[inline]
    pub fn get<E>(&mut self, key: K, make: impl FnOnce() -> Result<V, E>) -> Result<&V, E> {
        let slot = FxBuildHasher.hash_one(key) as usize & (self.0.len() - 1);
        let entry = match self.0[slot].take() {
            Some(entry) if entry.0 == key => entry,
            _ => Box::new((key, make()?)),
        };
        Ok(&self.0[slot].insert(entry).1)
    }
}
