//! Exception filters. One runs before any frame is unwound, so it is a function of its own, which reaches the variables
//! that it shares with its method through that method's frame pointer.

use clr_lite_metadata::HandlerKind as ClauseKind;
use clr_lite_types::{KnownType, MethodId};

use super::inline::Heat;
use super::outline::{BlockIndex, Outline};
use super::variables::{Shared, Sharing};
use super::{Importer, Inliner, Role};
use crate::convention::CallShape;
use crate::emit::{Emitted, Emitter};
use crate::ir::{BinaryOp, Cell, Function, Memory, Op, Slot, Type};
use crate::{HandlerKind, IlFault};

/// What is left to compile after a method.
#[derive(Default)]
pub struct Filters {
    /// In the order that [`HandlerKind::Filter`] numbers them.
    pub clauses: Vec<usize>,
    /// The slot that holds the shared variables, or in a loop's function their address.
    pub shared: Option<Slot>,
    is_in_loop: bool,
    sharing: Sharing,
}

/// The blocks of a clause's filter, which are none if it has no filter.
fn filter_blocks(outline: &Outline, clause: usize) -> impl Iterator<Item = BlockIndex> + use<> {
    let clause = &outline.body.clauses[clause];
    let start = if let ClauseKind::Filter(start) = clause.kind { start } else { clause.handler.start };
    outline.blocks_in(start..clause.handler.start)
}

pub fn all_filter_blocks(outline: &Outline) -> impl Iterator<Item = BlockIndex> {
    (0..outline.body.clauses.len()).flat_map(|clause| filter_blocks(outline, clause))
}

/// `shared_offset` is where the method's code has put the slot of shared variables, from its frame pointer.
pub fn import_filter(
    emitter: &mut Emitter,
    method: MethodId,
    clause: usize,
    of: &Filters,
    shared_offset: i32,
) -> Emitted {
    let outline = Inliner::outline(emitter, method)?;
    let start = filter_blocks(&outline, clause).next().ok_or(IlFault::BadTarget)?;
    let shape = CallShape::of_method(emitter.types, method)?;
    let ir = &mut emitter.ir;
    let [exception, frame] = [(); 2].map(|()| ir.function.add_parameter(Function::ENTRY, Type::I64));
    ir.function.results = [Type::I32].into_iter().collect();

    let (region, _) = ir.region_with_pad(HandlerKind::Catch(emitter.types.known(KnownType::Object)), None);
    let (body, rejected) = (ir.block_in(Some(region)), ir.int32(0));
    ir.jump(body);
    ir.switch_to(ir.function.regions[region].pad);
    ir.return_values(&[rejected]);
    ir.switch_to(body);

    let shared = match of.is_in_loop {
        true => ir.load(Cell::I64, Memory::Stack, frame, shared_offset),
        false => ir.binary_constant(BinaryOp::Offset, frame, shared_offset.into()),
    };
    let mut importer = Importer::new(emitter, method, outline, Role::Filter, Heat::Cold);
    importer.reach_shared_variables(&shape, of.sharing, shared)?;
    importer.stack.push(importer.thrown_object(exception));
    importer.import_from(start)
}

impl Importer<'_, '_> {
    pub fn filters(self, sharing: Sharing) -> Filters {
        let (function, clauses) = (&mut self.emitter.ir.function, self.handlers.filter_clauses);
        let shared = match self.variables.shared {
            Some(Shared::Here(address) | Shared::Elsewhere(address))
                if let Op::SlotAddress(slot, _) = function.op(address) =>
            {
                function.slots[slot].observed |= !clauses.is_empty();
                Some(slot)
            }
            _ => None,
        };
        Filters { clauses, shared, is_in_loop: matches!(self.role, Role::Loop(_)), sharing }
    }

    /// `endfilter`
    pub fn end_filter(&mut self) -> Emitted {
        if !matches!(self.role, Role::Filter) {
            return Err(IlFault::BadRegionTransfer.into());
        }
        let verdict = self.pop()?;
        self.require_empty_stack()?;
        let verdict = self.emitter.coerce_scalar(&verdict, Cell::I32)?;
        self.emitter.ir.return_values(&[verdict]);
        Ok(())
    }
}
