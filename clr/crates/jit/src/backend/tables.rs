//! Turns what Cranelift says about the code it made into the tables of a blob.

use cranelift_codegen::entity::EntityRef;
use cranelift_codegen::ir::ExternalName;
use cranelift_codegen::isa::unwind::UnwindInst;
use cranelift_codegen::{CompiledCode, FinalizedMachExceptionHandler, FinalizedMachReloc, FinalizedRelocTarget};

use super::{backend_error, x64};
use crate::ir::{Function, Region};
use crate::{Blob, CallSite, CompileError, Handler, PositionId, Relocation, RelocationKind, SavedRegister, Symbol};

pub fn assemble(compiled: &CompiledCode, symbols: &[Symbol], function: Function) -> Result<Blob, CompileError> {
    let (entry, alignment) = x64::placement(compiled);
    let mut blob = Blob { entry, alignment, saved_registers: saved_registers(compiled), ..Blob::default() };
    blob.code = vec![x64::PADDING; entry as usize];
    blob.code.extend_from_slice(compiled.buffer.data());
    for relocation in compiled.buffer.relocs() {
        add_relocation(&mut blob, relocation, symbols)?;
    }
    add_call_sites(&mut blob, compiled, &function);
    blob.positions = function.positions;
    Ok(blob)
}

fn add_relocation(blob: &mut Blob, relocation: &FinalizedMachReloc, symbols: &[Symbol]) -> Result<(), CompileError> {
    let FinalizedRelocTarget::ExternalName(ExternalName::User(name)) = relocation.target else {
        return Err(backend_error(format!("this processor needs a library routine, {:?}", relocation.target)));
    };
    let (offset, symbol) = (blob.entry + relocation.offset, symbols[name.index()]);
    let kind = if symbol.is_number() { RelocationKind::Number } else { RelocationKind::Relative };
    if kind == RelocationKind::Number {
        x64::make_immediate(&mut blob.code, offset as usize);
    }
    blob.relocations.push(Relocation { offset, kind, symbol });
    Ok(())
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

fn add_call_sites(blob: &mut Blob, compiled: &CompiledCode, function: &Function) {
    let locations = compiled.buffer.get_srclocs_sorted();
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
        let location = locations.get(locations.partition_point(|location| location.end < site.ret_addr));
        let location = location.filter(|location| location.start < site.ret_addr && !location.loc.is_default());
        blob.call_sites.push(CallSite {
            return_offset: blob.entry + site.ret_addr,
            handlers: first..blob.handlers.len() as u32,
            position: location.map(|location| PositionId(location.loc.bits())),
        });
    }
}
