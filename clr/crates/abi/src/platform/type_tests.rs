//! `Routine::IsInstance`, which goes to the gate only if the object's [`CastCache`] does not have the answer.

use std::arch::naked_asm;
use std::mem::offset_of;

use super::gate::{Request, gate};
use crate::casts::{CastCache, FIRST_ANSWERS};
use crate::descriptor::{Descriptor, HASH_MULTIPLIER, HASH_SHIFT};
use crate::{Routine, context};

pub fn is_instance_address() -> usize {
    is_instance as *const () as usize
}

/// Takes the object in `rdi` and the target's descriptor in `rsi`. An answer less the target's word is 0 for yes and 1
/// for no.
#[unsafe(naked)]
unsafe extern "C" fn is_instance() {
    naked_asm!(
        "mov [r15 + {result}], rdi",
        "test rdi, rdi",
        "jz 5f",
        "push rax",
        "push rcx",
        "push rdx",
        "mov eax, [rdi]",
        "add rax, [r15 + {arena_base}]",
        ".set .Loffset, {first}",
        ".rept {first_count}",
        "mov edx, [rax + .Loffset]",
        "sub edx, esi",
        "cmp edx, 1",
        "jbe 4f",
        ".set .Loffset, .Loffset + 4",
        ".endr",
        "mov rax, [rax + {table}]",
        "test rax, rax",
        "jz 3f",
        "imul ecx, esi, {multiplier}",
        "shr ecx, {shift}",
        // Probe the table.
        "2:",
        "and ecx, [rax]",
        "inc ecx",
        "mov edx, [rax + 4*rcx]",
        "test edx, edx",
        "jz 3f",
        "sub edx, esi",
        "cmp edx, 1",
        "ja 2b",
        // The difference becomes a mask for the result.
        "4:",
        "dec rdx",
        "and rdx, rdi",
        "mov [r15 + {result}], rdx",
        "pop rdx",
        "pop rcx",
        "pop rax",
        "5:",
        "ret",
        // There is no answer yet.
        "3:",
        "pop rdx",
        "pop rcx",
        "pop rax",
        "push {request}",
        "jmp {gate}",
        result = const context::RESULT,
        arena_base = const context::ARENA_BASE,
        first = const offset_of!(Descriptor, casts) + CastCache::FIRST,
        first_count = const FIRST_ANSWERS,
        table = const offset_of!(Descriptor, casts) + CastCache::TABLE,
        multiplier = const HASH_MULTIPLIER,
        shift = const HASH_SHIFT,
        request = const Request::Routine(Routine::IsInstance).encode(),
        gate = sym gate,
    )
}
