//! A function at each stage of its compilation, as text.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use clr_lite_types::TypeSystem;

use crate::backend::{self, Map};
use crate::{Blob, PositionId};

#[derive(Clone, Debug)]
pub struct Listing {
    pub imported: String,
    pub optimized: String,
    pub machine_code: Vec<MachineInstruction>,
}

#[derive(Clone, Debug)]
pub struct MachineInstruction {
    /// Of the instruction of the method's own IL that this is for. Inlined code has that of its call.
    pub il_offset: Option<u32>,
    /// Its offset from the entry, its assembly, and the symbol that it names.
    pub text: String,
}

impl Listing {
    pub(crate) fn new(types: &TypeSystem, [imported, optimized]: [String; 2], blob: &Blob, map: &Map) -> Self {
        let il_offset =
            |position: PositionId| blob.frames_from(Some(position)).last().map(|outermost| outermost.il_offset);
        let symbols: BTreeMap<_, _> = blob.relocations.iter().map(|it| (it.offset - blob.entry, it.symbol)).collect();
        let describe = |(code, assembly): (Range<u32>, String)| {
            let assembly = match symbols.range(code.clone()).next() {
                Some((_, symbol)) => backend::with_symbol(&assembly, &symbol.name(types)),
                None => assembly,
            };
            let text = format!("{:04x}  {assembly}", code.start);
            MachineInstruction { il_offset: map.position_at(code.start).and_then(il_offset), text }
        };
        let instructions = backend::disassemble(&blob.code[blob.entry as usize..], &map.block_starts).map(describe);
        Self { imported, optimized, machine_code: instructions.collect() }
    }
}

impl fmt::Display for Listing {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "-- imported\n{}-- after the passes\n{}-- machine code\n", self.imported, self.optimized)?;
        self.machine_code.iter().try_for_each(|instruction| writeln!(out, "{}", instruction.text))
    }
}
