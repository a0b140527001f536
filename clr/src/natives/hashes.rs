//! The hash functions under `IncrementalHash`. A hasher is plain data, so between calls it rests in a managed array.

use md5::Md5;
use sha1::Sha1;
use sha2::{Digest, Sha256, Sha384, Sha512};

use super::prelude::*;

/// Calls a generic function with the hasher whose result has a given length.
macro_rules! by_length {
    ($function:ident($($parameter:ident: $type:ty),*)) => {
        |length: i32, $($parameter: $type),*| match length {
            16 => $function::<Md5>($($parameter),*),
            20 => $function::<Sha1>($($parameter),*),
            32 => $function::<Sha256>($($parameter),*),
            48 => $function::<Sha384>($($parameter),*),
            _ => $function::<Sha512>($($parameter),*),
        }
    };
}

pub(super) const NATIVES: &[Native] = &[
    Native::leaf("System.Security.Cryptography.IncrementalHash::Start", by_length!(start(state: *mut u8))),
    Native::leaf(
        "System.Security.Cryptography.IncrementalHash::Update",
        by_length!(update(state: *mut u8, data: *const u8, count: u32)),
    ),
    Native::leaf(
        "System.Security.Cryptography.IncrementalHash::Finish",
        by_length!(finish(state: *mut u8, hash: *mut u8)),
    ),
];

/// `IncrementalHash.StateSize`
const STATE_SIZE: usize = 256;

fn start<Hasher: Digest>(state: *mut u8) {
    const { assert!(size_of::<Hasher>() <= STATE_SIZE) };
    // SAFETY: the state has room for a hasher.
    unsafe { state.cast::<Hasher>().write_unaligned(Hasher::new()) };
}

fn update<Hasher: Digest>(state: *mut u8, data: *const u8, count: u32) {
    let state = state.cast::<Hasher>();
    // SAFETY: `start` has put this type of hasher in the state, and std-lib passes a span.
    unsafe { state.write_unaligned(state.read_unaligned().chain_update(view(data, count))) };
}

fn finish<Hasher: Digest>(state: *mut u8, hash: *mut u8) {
    // SAFETY: `start` has put this type of hasher in the state, and the hash has the length that chose the type.
    unsafe {
        let digest = state.cast::<Hasher>().read_unaligned().finalize();
        hash.copy_from_nonoverlapping(digest.as_ptr(), digest.len());
    }
}
