//! Exception filters. One runs before any frame is unwound, so it is a function of its own, which reaches the variables
//! that it shares with its method through that method's frame pointer.

use std::rc::Rc;

use clr_lite_types::{KnownType, MethodId};

use super::declarations::Declarations;
use super::inline::Heat;
use super::outline::{Outline, handling_code};
use super::variables::Shared;
use super::{Importer, Role};
use crate::HandlerKind;
use crate::emit::{Emitted, Emitter};
use crate::ir::{BinaryOp, Cell, Function, Memory, Op, Slot, Type};

/// What is left to compile after a method or a loop that has filters.
pub struct Filters<'t> {
    /// In the order that [`HandlerKind::Filter`] numbers them.
    pub clauses: Vec<usize>,
    /// The slot that holds the shared variables, or in a loop's function their address.
    pub shared: Slot,
    is_in_loop: bool,
    method: MethodId,
    outline: Rc<Outline<'t>>,
    declared: Rc<Declarations>,
}

impl<'t> Filters<'t> {
    /// `shared_offset` is where the method's code has put the slot of shared variables, from its frame pointer.
    pub fn import(&self, emitter: &mut Emitter<'t>, clause: usize, shared_offset: i32) -> Emitted {
        let ir = &mut emitter.ir;
        let [exception, frame] = [(); 2].map(|()| ir.function.add_parameter(Function::ENTRY, Type::I64));
        ir.function.results = [Type::I32].into_iter().collect();

        let (region, _) = ir.region_with_pad(HandlerKind::Catch(emitter.types.known(KnownType::Object)), None);
        let (body, rejected) = (ir.block_in(Some(region)), ir.int32(0));
        ir.jump(body);
        ir.switch_to(ir.function.regions[region].pad);
        ir.return_values(&[rejected]);
        ir.switch_to(body);

        let shared = match self.is_in_loop {
            true => ir.load(Cell::I64, Memory::Stack, frame, shared_offset),
            false => ir.binary_constant(BinaryOp::Offset, frame, shared_offset.into()),
        };
        let (outline, declared) = (Rc::clone(&self.outline), Rc::clone(&self.declared));
        let mut importer = Importer::new(emitter, self.method, outline, declared, Role::Filter, Heat::Cold);
        importer.reach_shared_variables(shared);
        importer.stack.push(importer.thrown_object(exception));
        importer.import_from(self.outline.block_at(handling_code(&self.outline.body.clauses[clause]).start))
    }
}

impl<'t> Importer<'_, 't> {
    /// Once the method or the loop has been imported.
    pub fn filters(self) -> Option<Filters<'t>> {
        let (function, clauses) = (&mut self.emitter.ir.function, self.handlers.filter_clauses);
        let (Shared::Here(address) | Shared::Elsewhere(address)) =
            self.variables.shared.filter(|_| !clauses.is_empty())?;
        let Op::SlotAddress(shared, _) = function.op(address) else { unreachable!("both are slots") };
        function.slots[shared].observed = true;
        let (is_in_loop, declared) = (matches!(self.role, Role::Loop(_)), self.variables.declared);
        Some(Filters { clauses, shared, is_in_loop, method: self.method, outline: self.outline, declared })
    }

    /// `endfilter`
    pub fn end_filter(&mut self) -> Emitted {
        let verdict = self.pop()?;
        let verdict = self.emitter.coerce_scalar(&verdict, Cell::I32)?;
        self.emitter.ir.return_values(&[verdict]);
        Ok(())
    }
}
