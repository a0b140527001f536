//! A portable PDB, as a stack trace reads it.

#![no_main]

use clr_lite_fuzz::mutate;
use clr_lite_metadata::MethodDefId;
use clr_lite_metadata::pdb::Pdb;
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

fuzz_mutator!(|buffer: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate::in_place(buffer, size, max_size, seed)
});

fuzz_target!(|bytes: &[u8]| {
    let Some(pdb) = Pdb::from_bytes(bytes.to_vec()) else { return };
    for source in (1..50).filter_map(|row| pdb.source_at(MethodDefId(row), u32::MAX)) {
        pdb.document_name(source.document);
    }
});
