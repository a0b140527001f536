//! Turns what Cranelift says about the code it made into the tables of a blob.

use std::ops::Range;

use clr_lite_abi::Routine;
use clr_lite_abi::context::MAX_FRAME_SIZE;
use cranelift_codegen::entity::{EntityRef, SecondaryMap};
use cranelift_codegen::ir::{ExternalName, StackSlot};
use cranelift_codegen::isa::unwind::UnwindInst;
use cranelift_codegen::{CompiledCode, FinalizedMachExceptionHandler, FinalizedMachReloc, FinalizedRelocTarget};

use super::calls::Import;
use super::lower::Lowered;
use super::{Generated, backend_error, x64};
use crate::error::Setback;
use crate::ir::{Function, Region, Slot, Type};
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

pub fn assemble(compiled: &CompiledCode, lowered: &Lowered, function: Function) -> Result<Generated, Setback> {
    let frame = compiled.buffer.frame_layout().ok_or_else(|| backend_error("the frame has no layout"))?;
    let frame_size = frame.frame_to_fp_offset;
    if frame_size as usize > MAX_FRAME_SIZE {
        return Err(Setback::LARGE_FRAME);
    }
    let locations = compiled.buffer.get_srclocs_sorted().iter().filter(|location| !location.loc.is_default());
    let offset_of = |made: StackSlot| frame.stackslots[made].offset as i32 - frame_size as i32;
    let mut map = Map {
        slot_offsets: lowered.slots.iter().filter_map(|(slot, &made)| Some((slot, offset_of(made?)))).collect(),
        block_starts: compiled.bb_starts.clone(),
        positions: locations.map(|location| (location.start..location.end, PositionId(location.loc.bits()))).collect(),
    };
    let (entry, alignment) = x64::placement(compiled);
    let mut blob =
        Blob { entry, alignment, tier: Tier::Optimized, saved_registers: saved_registers(compiled), ..Blob::default() };
    blob.code = vec![x64::PADDING; entry as usize];
    blob.code.extend_from_slice(compiled.buffer.data());
    add_call_sites(&mut blob, compiled, &function, &map);
    let mut detours = Detours::default();
    for relocation in compiled.buffer.relocs() {
        add_relocation(&mut blob, &mut detours, relocation, &lowered.symbols)?;
    }
    detours.append(&mut blob, &mut map, lowered.uses_vector_registers);
    Ok(Generated { blob: Blob { positions: function.positions, ..blob }, map })
}

fn add_relocation(
    blob: &mut Blob,
    detours: &mut Detours,
    relocation: &FinalizedMachReloc,
    imports: &[Import],
) -> Result<(), CompileError> {
    let FinalizedRelocTarget::ExternalName(ExternalName::User(name)) = relocation.target else {
        return Err(backend_error(format!("this processor needs a library routine, {:?}", relocation.target)));
    };
    let offset = blob.entry + relocation.offset;
    match imports[name.index()] {
        Import::Symbol(Symbol::Routine(Routine::Poll)) => detours.polls.push(offset as usize),
        Import::Thunk(symbol, result) => detours.thunks.push((offset as usize, symbol, result)),
        Import::Symbol(symbol) if symbol.is_number() => {
            x64::make_immediate(&mut blob.code, offset as usize);
            blob.relocations.push(Relocation { offset, kind: RelocationKind::Number, symbol });
        }
        Import::Symbol(symbol) => blob.relocations.push(Relocation { offset, kind: RelocationKind::Relative, symbol }),
    }
    Ok(())
}

/// The calls that are really made from code appended to Cranelift's, by the displacements that stand for them.
#[derive(Default)]
struct Detours {
    polls: Vec<usize>,
    thunks: Vec<(usize, Symbol, Type)>,
}

impl Detours {
    fn append(self, blob: &mut Blob, map: &mut Map, saves_vectors: bool) {
        let add_call = |blob: &mut Blob, field: usize, symbol, position| {
            blob.relocations.push(Relocation { offset: field as u32, kind: RelocationKind::Relative, symbol });
            blob.call_sites.push(CallSite { return_offset: field as u32 + 4, handlers: 0..0, position });
        };
        blob.call_sites.retain(|site| self.polls.binary_search(&(site.return_offset as usize - 4)).is_err());
        for field in x64::expand_polls(&mut blob.code, &self.polls) {
            map.block_starts.push(field as u32 - 1 - blob.entry);
            add_call(blob, field, Symbol::Routine(Routine::Poll), None);
        }
        for (field, symbol, result) in self.thunks {
            map.block_starts.push(blob.code.len() as u32 - blob.entry);
            let call = x64::append_thunk(&mut blob.code, field, result, saves_vectors);
            add_call(blob, call, symbol, map.position_at(field as u32 - blob.entry));
        }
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
