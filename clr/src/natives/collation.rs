//! Linguistic comparison, by ICU4X.
//!
//! A collator is a few references into static tables. std-lib keeps it in an array of its own, so nothing is cached or
//! freed here.

use icu_collator::options::{AlternateHandling, CaseLevel, CollatorOptions, MaxVariable, Strength};
use icu_collator::preferences::CollationNumericOrdering;
use icu_collator::{CollatorBorrowed, CollatorPreferences};
use icu_locale_core::Locale;

use super::prelude::*;

type Collator = CollatorBorrowed<'static>;

const _: () = assert!(!std::mem::needs_drop::<Collator>() && align_of::<Collator>() <= align_of::<u64>());

pub(super) const NATIVES: &[Native] = &[
    Native::leaf("System.Globalization.Collator::StateLength", || size_of::<Collator>().div_ceil(size_of::<u64>())),
    Native::leaf("System.Globalization.Collator::Initialize", initialize),
    Native::leaf("System.Globalization.Collator::CompareUnits", compare),
    Native::leaf("System.Globalization.Collator::WriteKey", write_key),
];

// The members of `CompareOptions` that affect a collator.
const IGNORE_CASE: u32 = 0x1;
const IGNORE_NON_SPACE: u32 = 0x2;
const IGNORE_SYMBOLS: u32 = 0x4;
const NUMERIC_ORDERING: u32 = 0x20;

/// A culture that has no rules of its own, or whose name is not a language tag, gets those of the root.
fn initialize(state: *mut Collator, culture: ManagedString, flags: u32) {
    let locale = String::from_utf16_lossy(culture.units()).parse().unwrap_or(Locale::UNKNOWN);
    let mut preferences = CollatorPreferences::from(locale);
    if flags & NUMERIC_ORDERING != 0 {
        preferences.numeric_ordering = Some(CollationNumericOrdering::True);
    }
    let collator = Collator::try_new(preferences, options(flags)).expect("the root's rules are compiled in");
    // SAFETY: std-lib passes an array of `StateLength` words.
    unsafe { state.write(collator) };
}

fn options(flags: u32) -> CollatorOptions {
    let mut options = CollatorOptions::default();
    let ignores_case = flags & IGNORE_CASE != 0;
    if flags & IGNORE_NON_SPACE != 0 {
        options.strength = Some(Strength::Primary);
        options.case_level = Some(if ignores_case { CaseLevel::Off } else { CaseLevel::On });
    } else if ignores_case {
        options.strength = Some(Strength::Secondary);
    }
    if flags & IGNORE_SYMBOLS != 0 {
        options.alternate_handling = Some(AlternateHandling::Shifted);
        options.max_variable = Some(MaxVariable::Currency);
    }
    options
}

fn compare(state: *const Collator, left: *mut u16, left_length: u32, right: *mut u16, right_length: u32) -> i32 {
    // SAFETY: std-lib passes a state that it has initialised, and two spans.
    let (collator, left, right) = unsafe { (&*state, view(left, left_length), view(right, right_length)) };
    collator.compare_utf16(left, right) as i32
}

/// Writes as much of the sort key as fits, and returns its whole length.
fn write_key(state: *const Collator, text: *mut u16, length: u32, destination: *mut u8, capacity: u32) -> usize {
    // SAFETY: std-lib passes a state that it has initialised, and two spans.
    let (collator, text, destination) = unsafe { (&*state, view(text, length), span(destination, capacity)) };
    let mut key = Vec::new();
    let Ok(()) = collator.write_sort_key_utf16_to(text, &mut key);
    destination.iter_mut().zip(&key).for_each(|(slot, &byte)| *slot = byte);
    key.len()
}
