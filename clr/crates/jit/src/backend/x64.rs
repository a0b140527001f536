//! The two things that Cranelift cannot be asked for, and that take knowledge of x86-64 to add.

use std::ops::Range;

use cranelift_codegen::CompiledCode;

/// `int3`
pub const PADDING: u8 = 0xcc;

const FUNCTION_ALIGNMENT: u32 = 16;
/// The processor fetches and caches decoded instructions in lines of this size.
const LINE: u32 = 64;
/// A longer loop spans so many lines that one more makes no difference.
const MAX_ALIGNED_LOOP: u32 = 256;

/// Rewrites `lea r64, [rip + field]` as `mov r64, field`, which is as long. Cranelift has symbolic addresses, but no
/// symbolic immediates.
pub fn make_immediate(code: &mut [u8], field: usize) {
    let (rex, register) = (code[field - 3], code[field - 1] >> 3 & 7);
    code[field - 3..field].copy_from_slice(&[0x48 | (rex >> 2 & 1), 0xc7, 0xc0 | register]);
}

/// The padding to put before the code, and the alignment to give the whole, so that its inner loops span as few lines as
/// they can. Cranelift aligns no blocks, but the function can be slid as one piece.
pub fn placement(compiled: &CompiledCode) -> (u32, u32) {
    let loops = inner_loops(compiled);
    if loops.is_empty() {
        return (0, FUNCTION_ALIGNMENT.max(compiled.buffer.alignment));
    }
    let cost = |padding: &u32| -> u32 {
        let spanned = |code: &Range<u32>, unit: u32| (code.end - 1 + padding) / unit - (code.start + padding) / unit;
        // A short loop loses the greater share of its time to an extra line.
        loops.iter().map(|code| (4 * spanned(code, LINE) + spanned(code, LINE / 2)) * (4 * MAX_ALIGNED_LOOP / (code.end - code.start))).sum()
    };
    let padding = (0..LINE).step_by(compiled.buffer.alignment.max(1) as usize).min_by_key(cost);
    (padding.unwrap_or(0), LINE)
}

/// The extents of the backward branches that have no other inside them.
fn inner_loops(compiled: &CompiledCode) -> Vec<Range<u32>> {
    let starts = &compiled.bb_starts;
    let end_of = |block: u32| starts.get(starts.partition_point(|&start| start <= block)).copied().unwrap_or(compiled.buffer.total_size());
    let backward = compiled.bb_edges.iter().filter(|(from, to)| to <= from).map(|&(from, to)| to..end_of(from));
    let mut loops: Vec<_> = backward.filter(|code| (1..=MAX_ALIGNED_LOOP).contains(&code.len().try_into().unwrap_or(0))).collect();
    loops.sort_unstable_by_key(|code| (code.end, std::cmp::Reverse(code.start)));
    loops.dedup_by(|later, inner| later.start <= inner.start);
    loops
}
