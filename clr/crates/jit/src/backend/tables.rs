//! Turns what Cranelift says about the code it made into the tables of a blob.

use std::ops::Range;

use clr_lite_abi::Routine;
use clr_lite_abi::context::MAX_FRAME_SIZE;
use cranelift_codegen::entity::{EntityRef, SecondaryMap};
use cranelift_codegen::ir::ExternalName;
use cranelift_codegen::isa::unwind::UnwindInst;
use cranelift_codegen::{CompiledCode, FinalizedMachExceptionHandler, FinalizedMachReloc, FinalizedRelocTarget};

use super::lower::Lowered;
use super::{Generated, backend_error, x64};
use crate::ir::{Function, Region, Slot};
use crate::{
    Blob, CallSite, CompileError, Handler, PositionId, Relocation, RelocationKind, SavedRegister, Symbol, Tier,
};

/// Where things ended up, beyond what a blob needs to say. Offsets in the code count from its entry.
pub struct Map {
    /// From the frame pointer.
    pub slot_offsets: SecondaryMap<Slot, i32>,
    pub block_starts: Vec<u32>,
    /// Ascending.
    positions: Vec<(Range<u32>, PositionId)>,
}

impl Map {
    pub fn without_positions(slot_offsets: SecondaryMap<Slot, i32>, block_starts: Vec<u32>) -> Self {
        Self { slot_offsets, block_starts, positions: Vec::new() }
    }

    pub fn position_at(&self, offset: u32) -> Option<PositionId> {
        let (code, position) = self.positions.get(self.positions.partition_point(|(code, _)| code.end <= offset))?;
        code.contains(&offset).then_some(*position)
    }
}

pub fn assemble(compiled: &CompiledCode, lowered: &Lowered, function: Function) -> Result<Generated, CompileError> {
    let frame = compiled.buffer.frame_layout().ok_or_else(|| backend_error("the frame has no layout"))?;
    let frame_size = frame.frame_to_fp_offset;
    if frame_size as usize > MAX_FRAME_SIZE {
        return Err(backend_error(format!("the method's frame is larger than {MAX_FRAME_SIZE} bytes")));
    }
    let locations = compiled.buffer.get_srclocs_sorted().iter().filter(|location| !location.loc.is_default());
    let mut map = Map {
        slot_offsets: lowered
            .slots
            .iter()
            .filter_map(|(slot, made)| Some((slot, frame.stackslots[(*made)?].offset as i32 - frame_size as i32)))
            .collect(),
        block_starts: compiled.bb_starts.clone(),
        positions: locations.map(|location| (location.start..location.end, PositionId(location.loc.bits()))).collect(),
    };
    let (entry, alignment) = x64::placement(compiled);
    let mut blob =
        Blob { entry, alignment, tier: Tier::Optimized, saved_registers: saved_registers(compiled), ..Blob::default() };
    blob.code = vec![x64::PADDING; entry as usize];
    blob.code.extend_from_slice(compiled.buffer.data());
    for relocation in compiled.buffer.relocs() {
        add_relocation(&mut blob, relocation, &lowered.symbols)?;
    }
    add_call_sites(&mut blob, compiled, &function, &map);
    finish_polls(&mut blob, &mut map);
    Ok(Generated { blob: Blob { positions: function.positions, ..blob }, map })
}

fn add_relocation(blob: &mut Blob, relocation: &FinalizedMachReloc, symbols: &[Symbol]) -> Result<(), CompileError> {
    let FinalizedRelocTarget::ExternalName(ExternalName::User(name)) = relocation.target else {
        return Err(backend_error(format!("this processor needs a library routine, {:?}", relocation.target)));
    };
    let offset = blob.entry + relocation.offset;
    let symbol = symbols[name.index()];
    let kind = if symbol.is_number() { RelocationKind::Number } else { RelocationKind::Relative };
    if kind == RelocationKind::Number {
        x64::make_immediate(&mut blob.code, offset as usize);
    }
    blob.relocations.push(Relocation { offset, kind, symbol });
    Ok(())
}

/// Moves each poll's call out of line, and its relocation and call site with it.
fn finish_polls(blob: &mut Blob, map: &mut Map) {
    let symbol = Symbol::Routine(Routine::Poll);
    let reserved = blob.relocations.extract_if(.., |relocation| relocation.symbol == symbol);
    let fields: Vec<usize> = reserved.map(|relocation| relocation.offset as usize).collect();
    blob.call_sites.retain(|site| fields.binary_search(&(site.return_offset as usize - 4)).is_err());
    for offset in x64::expand_polls(&mut blob.code, &fields).into_iter().map(|field| field as u32) {
        blob.relocations.push(Relocation { offset, kind: RelocationKind::Relative, symbol });
        blob.call_sites.push(CallSite { return_offset: offset + 4, handlers: 0..0, position: None });
        map.block_starts.push(offset - 1 - blob.entry);
    }
}

fn saved_registers(compiled: &CompiledCode) -> Vec<SavedRegister> {
    let mut area = 0;
    let saves = compiled.buffer.unwind_info.iter().filter_map(|(_, step)| match *step {
        UnwindInst::DefineNewFrame { offset_downward_to_clobbers, .. } => {
            area = -(offset_downward_to_clobbers as i32);
            None
        }
        UnwindInst::SaveReg { clobber_offset, reg } => {
            Some(SavedRegister { register: reg.hw_enc(), offset: area + clobber_offset as i32 })
        }
        _ => None,
    });
    saves.collect()
}

fn add_call_sites(blob: &mut Blob, compiled: &CompiledCode, function: &Function, map: &Map) {
    for site in compiled.buffer.call_sites() {
        let first = blob.handlers.len() as u32;
        for handler in site.exception_handlers {
            if let FinalizedMachExceptionHandler::Tag(tag, offset) = *handler {
                blob.handlers.push(Handler {
                    kind: function.regions[Region::new(tag.index())].kind,
                    landing_offset: blob.entry + offset,
                });
            }
        }
        blob.call_sites.push(CallSite {
            return_offset: blob.entry + site.ret_addr,
            handlers: first..blob.handlers.len() as u32,
            position: map.position_at(site.ret_addr - 1),
        });
    }
}
