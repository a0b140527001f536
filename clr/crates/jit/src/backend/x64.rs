//! What takes knowledge of x86-64: the few things that Cranelift cannot be asked for, and reading its code back.

use std::collections::BTreeSet;
use std::ops::Range;

use clr_lite_abi::context;
use cranelift_codegen::settings::Configurable;
use cranelift_codegen::{CompiledCode, isa};
use yaxpeax_arch::LengthedInstruction;
use yaxpeax_x86::long_mode::{InstDecoder, Opcode};

use super::backend_error;
use crate::CompileError;
use crate::ir::Type;

/// So many arguments of any kinds are all passed in registers.
pub const ARGUMENT_REGISTERS: usize = 6;
/// `int3`
pub const PADDING: u8 = 0xcc;

const FUNCTION_ALIGNMENT: u32 = 32;
/// The processor fetches and caches decoded instructions in lines of this size.
const LINE: u32 = 64;
/// A longer loop spans so many lines that one more makes no difference.
const MAX_ALIGNED_LOOP: u32 = 256;

/// Which processors the code is for.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Processor {
    /// The one that compiles it.
    Host,
    /// Any at the level x86-64-v2, which is nearly every one made since 2009. Quick code is always for these.
    Baseline,
}

impl Processor {
    pub fn host_has_baseline() -> bool {
        is_x86_feature_detected!("sse4.2")
            && is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("cmpxchg16b")
    }

    pub(super) fn features(self) -> Result<isa::Builder, CompileError> {
        let mut features = cranelift_native::builder_with_options(self == Self::Host).map_err(backend_error)?;
        if self == Self::Baseline {
            features.enable("x86-64-v2").map_err(backend_error)?;
        }
        Ok(features)
    }
}

/// Rewrites `lea r64, [rip + field]` as `mov r64, field`, which is as long. Cranelift has symbolic addresses, but no
/// symbolic immediates.
pub fn make_immediate(code: &mut [u8], field: usize) {
    let (rex, register) = (code[field - 3], code[field - 1] >> 3 & 7);
    code[field - 3..field].copy_from_slice(&[0x48 | (rex >> 2 & 1), 0xc7, 0xc0 | register]);
}

/// Points the call or jump whose displacement is at `field` to another offset in the same code.
fn aim(code: &mut [u8], field: usize, target: usize) {
    code[field..field + 4].copy_from_slice(&(target.wrapping_sub(field + 4) as u32).to_le_bytes());
}

/// Turns each pair of calls of the poll routine, given by their displacements, into a test of the limit word, and
/// appends the call that it makes when the test fails. Returns the displacements of those calls.
pub fn expand_polls(code: &mut Vec<u8>, fields: &[usize]) -> Vec<usize> {
    const TEST: [u8; 4] = [0x49, 0x3b, 0x67, context::LIMIT as u8]; // cmp rsp, [r15 + limit]
    let expand = |&[first, second]: &[usize; 2]| {
        // Any moves that the register allocator has put between the two leave the flags alone.
        code.copy_within(first + 4..second - 1, first + 3);
        code[first - 1..first + 3].copy_from_slice(&TEST);
        code[second - 2..second].copy_from_slice(&[0x0f, 0x82]); // jb slow
        let slow = code.len();
        code.extend([0xe8, 0, 0, 0, 0, 0xe9, 0, 0, 0, 0]); // slow: call poll; jmp back
        aim(code, second, slow);
        aim(code, slow + 6, second + 4);
        slow + 1
    };
    fields.as_chunks().0.iter().map(expand).collect()
}

/// Appends a routine that makes a call with every register saved, and points the call at `field` to it. It has no frame
/// of its own, so to the unwinder its call is the function's. Returns the displacement of that call.
pub fn append_thunk(code: &mut Vec<u8>, field: usize, result: Type, saves_vectors: bool) -> usize {
    // With the return address, these keep the stack aligned: rax, rcx, rdx, rsi, rdi and r8 to r11.
    const PUSHES: [u8; 13] = [0x50, 0x51, 0x52, 0x56, 0x57, 0x41, 0x50, 0x41, 0x51, 0x41, 0x52, 0x41, 0x53];
    const POPS: [u8; 13] = [0x41, 0x5b, 0x41, 0x5a, 0x41, 0x59, 0x41, 0x58, 0x5f, 0x5e, 0x5a, 0x59, 0x58];
    let move_vectors = |code: &mut Vec<u8>, opcode: u8| {
        for register in 0..16u8 {
            // movaps, to or from [rsp + 16 * register]
            let (rex, fields) = (0x40 | register >> 3 << 2, 0x84 | (register & 7) << 3);
            code.extend([rex, 0x0f, opcode, fields, 0x24]);
            code.extend((16 * u32::from(register)).to_le_bytes());
        }
    };
    let start = code.len();
    aim(code, field, start);
    code.extend(PUSHES);
    if saves_vectors {
        code.extend([0x48, 0x81, 0xec, 0, 1, 0, 0]); // sub rsp, 256
        move_vectors(code, 0x29);
    }
    code.extend([0xe8, 0, 0, 0, 0]);
    let call = code.len() - 4;
    match result {
        Type::Void => {}
        Type::I32 | Type::I64 => code.extend([0x49, 0x89, 0x47, context::RESULT as u8]), // mov [r15 + result], rax
        _ => code.extend([0xf2, 0x41, 0x0f, 0x11, 0x47, context::RESULT as u8]),         // movsd [r15 + result], xmm0
    }
    if saves_vectors {
        move_vectors(code, 0x28);
        code.extend([0x48, 0x81, 0xc4, 0, 1, 0, 0]); // add rsp, 256
    }
    code.extend(POPS);
    code.push(0xc3); // ret
    call
}

/// The padding to put before the code, and the alignment to give the whole, so that its inner loops span as few lines
/// as they can. Cranelift aligns no blocks, but the function can be slid as one piece.
pub fn placement(compiled: &CompiledCode) -> (u32, u32) {
    let loops = inner_loops(compiled);
    if loops.is_empty() {
        return (0, FUNCTION_ALIGNMENT.max(compiled.buffer.alignment));
    }
    let cost =
        |padding: u32| loops.iter().map(|code| fetch_cost(code.start + padding..code.end + padding)).sum::<u32>();
    let padding = (0..LINE)
        .step_by(compiled.buffer.alignment.max(1) as usize)
        .min_by_key(|&padding| (cost(padding), padding % FUNCTION_ALIGNMENT));
    (padding.unwrap_or(0), LINE)
}

/// Weighs the borders of lines and half lines that a loop crosses. A short loop loses the greater share of its time to
/// each.
fn fetch_cost(code: Range<u32>) -> u32 {
    let crossed = |unit: u32| (code.end - 1) / unit - code.start / unit;
    (4 * crossed(LINE) + crossed(LINE / 2)) * (4 * MAX_ALIGNED_LOOP / (code.end - code.start))
}

/// The extents of the short loops that have no other inside them.
fn inner_loops(compiled: &CompiledCode) -> Vec<Range<u32>> {
    let (starts, size) = (&compiled.bb_starts, compiled.buffer.total_size());
    let end_of = |block: u32| starts.get(starts.partition_point(|&start| start <= block)).copied().unwrap_or(size);
    let mut edges = compiled.bb_edges.clone();
    edges.sort_unstable();
    let mut loops: Vec<Range<u32>> = Vec::new();
    for &(latch, header) in edges.iter().filter(|(from, to)| to <= from) {
        let is_outer = loops.last().is_some_and(|inner| header <= inner.start);
        if !is_outer && (1..=MAX_ALIGNED_LOOP).contains(&(end_of(latch) - header)) && leads_to(&edges, header, latch) {
            loops.push(header..end_of(latch));
        }
    }
    loops
}

/// Whether forward edges lead from one block to another. A slow path that jumps back to where it left makes no loop.
fn leads_to(sorted_edges: &[(u32, u32)], start: u32, goal: u32) -> bool {
    let mut reached = vec![start];
    let between = sorted_edges[sorted_edges.partition_point(|&(from, _)| from < start)..].iter();
    for &(from, to) in between.take_while(|&&(from, _)| from < goal) {
        if to > from && reached.contains(&from) {
            reached.push(to);
        }
    }
    reached.contains(&goal)
}

/// Each instruction's extent and its assembly. Tables and constants, which follow a jump or a return, are skipped.
pub fn disassemble<'a>(code: &'a [u8], block_starts: &[u32]) -> impl Iterator<Item = (Range<u32>, String)> + use<'a> {
    let block_starts = BTreeSet::from_iter(block_starts.iter().copied());
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let start = next?;
        let instruction = InstDecoder::default().decode_slice(code.get(start as usize..)?).ok()?;
        let (end, text) = (start + instruction.len().to_const() as u32, instruction.to_string());
        let falls_through = !matches!(instruction.opcode(), Opcode::JMP | Opcode::RETURN | Opcode::UD2);
        next = if falls_through { Some(end) } else { block_starts.range(end..).next().copied() };
        // The decoder shows a branch's target as a distance. It ends the instruction, in 8 bits or in 32.
        let distance = || match code[start as usize..end as usize] {
            [_, short] => (short as i8).into(),
            ref long => long.last_chunk().map_or(0, |&bytes| i32::from_le_bytes(bytes)),
        };
        let text = text
            .split_once('$')
            .map_or(text.clone(), |(branch, _)| format!("{branch}{:04x}", end.wrapping_add_signed(distance())));
        Some((start..end, text))
    })
}

/// The assembly with a name in place of its last operand, which the linker has yet to fill in.
pub fn with_symbol(assembly: &str, name: &str) -> String {
    let operand = assembly.rfind(", ").map(|comma| comma + 1).or(assembly.find(' ')).unwrap_or(assembly.len());
    format!("{} {name}", &assembly[..operand])
}
