//! What profiling code counts, and how the optimiser reads it.
//!
//! A method's profile is an array of `u32`: its calls, then a count for each block of its IL, then a table of receivers
//! for each `callvirt`, then a flag for each loop, which the runtime sets when the loop has optimised code. Threads
//! update it without synchronisation, since a lost count only blurs a guess.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// After this many calls a method is optimised. By then its quick code has lost about as much time as that takes.
pub const HOT_CALLS: u32 = 1 << 12;
/// After this many iterations a loop is optimised by itself.
const HOT_ITERATIONS: u32 = 1 << 13;
/// That holds of methods with up to this many instructions.
const USUAL_METHOD_LENGTH: usize = 2048;

/// How many receivers a call site tells apart.
const RECEIVERS: usize = 7;
/// The total, then a key and a count for each receiver.
const SITE_WORDS: usize = 1 + 2 * RECEIVERS;
/// A receiver is worth a guard if it had at least one call in this many.
const GUARD_SHARE: u32 = 7;
const MAX_GUARDS: usize = 3;

/// Optimising any loop reads its whole method, so in a long method a loop must run longer to repay that.
pub fn hot_iterations(method_length: usize) -> u32 {
    HOT_ITERATIONS << method_length.div_ceil(USUAL_METHOD_LENGTH).next_power_of_two().ilog2().min(16)
}

/// Where things are in one method's profile, as indices of words.
#[derive(Clone, Copy)]
pub struct ProfileLayout {
    pub blocks: usize,
    pub sites: usize,
    pub loops: usize,
}

impl ProfileLayout {
    pub const CALLS: usize = 0;

    pub fn block(self, index: usize) -> usize {
        1 + index
    }

    pub fn site(self, index: usize) -> usize {
        self.block(self.blocks) + index * SITE_WORDS
    }

    pub fn loop_flag(self, index: usize) -> usize {
        self.site(self.sites) + index
    }

    pub fn length(self) -> usize {
        self.loop_flag(self.loops)
    }
}

/// Counts a call on a receiver. `key` is its type word, or for a delegate the low half of an entry, and is never zero.
/// This is [`Routine::RecordReceiver`](clr_lite_abi::Routine::RecordReceiver).
pub extern "C" fn record_receiver(site: &[AtomicU32; SITE_WORDS], key: u32) {
    let increment = |count: &AtomicU32| count.store(count.load(Relaxed).wrapping_add(1), Relaxed);
    increment(&site[0]);
    let entries = site[1..].as_chunks().0;
    if let Some([held, count]) = entries.iter().find(|[held, _]| [key, 0].contains(&held.load(Relaxed))) {
        held.store(key, Relaxed);
        increment(count);
    }
}

/// A receiver that is worth a guard.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Likely {
    pub key: u32,
    /// Its share of the calls that the guards before it let through.
    pub percent: u8,
}

/// For the site whose words start the slice, the commonest first.
pub fn likely_receivers(site: &[u32]) -> Vec<Likely> {
    let entries = site[1..SITE_WORDS].as_chunks().0.iter().copied();
    let mut common: Vec<_> = entries.filter(|&[_, count]| count > site[0] / GUARD_SHARE).collect();
    common.sort_by_key(|&[_, count]| std::cmp::Reverse(count));
    let mut unguarded = site[0];
    let likely = common.into_iter().take(MAX_GUARDS).map(|[key, count]| {
        let percent = percent(count, unguarded);
        unguarded = unguarded.saturating_sub(count);
        Likely { key, percent }
    });
    likely.collect()
}

/// Counts are taken at different moments, so the part may exceed the whole.
pub fn percent(part: u32, whole: u32) -> u8 {
    (100 * u64::from(part) / u64::from(whole.max(1))).min(100) as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    fn likely_after(keys: impl IntoIterator<Item = u32>) -> Vec<Likely> {
        let site = Default::default();
        keys.into_iter().for_each(|key| record_receiver(&site, key));
        likely_receivers(&site.map(AtomicU32::into_inner))
    }

    #[test]
    fn the_commonest_receiver_comes_first_and_rare_ones_are_left_out() {
        let keys = [(8, 30), (16, 2), (24, 60)].into_iter().flat_map(|(key, count)| std::iter::repeat_n(key, count));
        assert_eq!(likely_after(keys), [Likely { key: 24, percent: 65 }, Likely { key: 8, percent: 93 }]);
    }

    #[test]
    fn a_site_with_many_equal_receivers_gets_no_guard() {
        assert_eq!(likely_after((1..=20).cycle().take(1000)), []);
    }
}
