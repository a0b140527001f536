//! Mutations that get further into a reader than libFuzzer's own. Each has the signature of `fuzz_mutator!`: it changes
//! the first `size` bytes of `buffer`, and returns the new size.

use std::ops::Range;

use clr_lite_metadata::Image;
use fastrand::Rng;
use libfuzzer_sys::fuzzer_mutate;

/// Words that change a meaning wherever they land, and that a given sample may lack.
const WORDS: &str = "abstract as async await base bool byte catch char checked class const decimal default delegate \
    double enum event explicit extension extern field file fixed goto implicit in init int interface internal is long \
    nameof new nint not null object operator or out override params partial private protected readonly record ref \
    required return scoped sealed sizeof stackalloc static string struct this throw typeof unsafe using var virtual \
    void volatile when where with yield _ 0 1.5 \"\" ? ?? ! * & ^ .. => = [] () {} <T> <int> ; ,";

/// Damages an assembly in several places, and mostly so that it still opens. Each type and method is judged by itself,
/// so one run then tries several faults.
pub fn assembly(buffer: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut random = Rng::with_seed(seed.into());
    if size < 8 || random.u8(..20) == 0 {
        return in_place(buffer, size, max_size, seed);
    }
    for _ in 0..random.u8(1..30) {
        let mut damaged = buffer[..size].to_vec();
        change_bytes(&mut damaged, &mut random);
        if let Ok(image) = Image::from_bytes(damaged) {
            buffer[..size].copy_from_slice(image.bytes());
        }
    }
    size
}

/// Keeps every offset in a binary file right, by changing bytes but moving none.
pub fn in_place(buffer: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut random = Rng::with_seed(seed.into());
    if size < 8 || random.u8(..20) == 0 {
        return fuzzer_mutate(buffer, size, max_size);
    }
    change_bytes(&mut buffer[..size], &mut random);
    size
}

fn change_bytes(bytes: &mut [u8], random: &mut Rng) {
    let last = bytes.len() - 4;
    let at = random.usize(..last);
    match random.u8(..4) {
        0 => bytes[at] = bytes[at].wrapping_add_signed(random.i8(-8..=8)),
        1 => bytes[at] ^= 1 << random.u8(..8),
        // Rows and instructions resemble their neighbours, so what is copied from nearby is often valid.
        2 => {
            let from = random.usize(at.saturating_sub(64)..(at + 64).min(last));
            bytes.copy_within(from..from + random.usize(1..=4), at);
        }
        _ => _ = fuzzer_mutate(&mut bytes[at..at + 4], 4, 4),
    }
}

/// Moves whole words, brackets and lines, so that much of what it makes still parses.
pub fn text(buffer: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let (mut random, text) = (Rng::with_seed(seed.into()), &buffer[..size]);
    if size == 0 || random.u8(..10) == 0 {
        return fuzzer_mutate(buffer, size, max_size);
    }
    let piece_at = [word_at, word_at, bracket_at, line_at][random.usize(..4)];
    let (target, other) = (piece_at(text, random.usize(..size)), &text[piece_at(text, random.usize(..size))]);
    let word = random.choice(Vec::from_iter(WORDS.split(' '))).unwrap_or_default().as_bytes();
    let replacement = match random.u8(..8) {
        0 => Vec::new(),
        1 => word.to_vec(),
        2 => [word, b" ", &text[target.clone()]].concat(),
        3 => [other, b" ", &text[target.clone()]].concat(),
        _ => other.to_vec(),
    };
    let mutated = [&text[..target.start], &replacement, &text[target.end..]].concat();
    let size = mutated.len().min(max_size);
    buffer[..size].copy_from_slice(&mutated[..size]);
    size
}

/// The first run of bytes that all `belong`, and that includes or follows `at`.
fn run_at(text: &[u8], at: usize, belongs: fn(&u8) -> bool) -> Range<usize> {
    let inside = text[at..].iter().position(belongs).map_or(text.len(), |offset| at + offset);
    let before = text[..inside].iter().rev().take_while(|byte| belongs(byte)).count();
    inside - before..inside + text[inside..].iter().take_while(|byte| belongs(byte)).count()
}

fn word_at(text: &[u8], at: usize) -> Range<usize> {
    run_at(text, at, |&byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

fn line_at(text: &[u8], at: usize) -> Range<usize> {
    run_at(text, at, |&byte| byte != b'\n')
}

/// What the next pair of brackets holds.
fn bracket_at(text: &[u8], at: usize) -> Range<usize> {
    let start = text[at..].iter().position(|byte| b"([{".contains(byte)).map_or(text.len(), |offset| at + offset + 1);
    let mut depth = 1;
    let is_inside = |byte: &&u8| {
        depth += i32::from(b"([{".contains(byte)) - i32::from(b")]}".contains(byte));
        depth > 0
    };
    start..start + text[start..].iter().take_while(is_inside).count()
}
