//! Virtual calls and delegate invocations in the light of a profile. The likely receivers are tested for, so that their
//! methods can be called directly or inlined, and any other takes the general way.

use clr_lite_abi::Routine;
use clr_lite_types::MethodId;

use super::{Class, Emitted, Emitter, Kind, Operand, Stop};
use crate::ir::{BinaryOp, Block, Condition, Edge, Memory, Value, Values};
use crate::profile::Likely;
use crate::{IlFault, Stub, Symbol};

/// A percentage.
const NEARLY_ALWAYS: u8 = 97;

/// What a call site has to do with its method's profile.
pub enum Site {
    Unprofiled,
    /// It counts its receivers at this address.
    Recording(Value),
    Likely(Vec<Likely>),
}

/// What a delegate's fields say that it runs.
#[derive(Clone, Copy)]
struct DelegateCode {
    entry: Value,
    method: Value,
}

/// The blocks in which the ways through a call have ended, left open, with their results.
pub type Outcomes = Vec<(Block, Operand)>;

impl Emitter<'_> {
    /// Makes a call that `general` can always make, after trying each likely receiver with `guarded`.
    fn call_by_profile(
        &mut self,
        method: MethodId,
        site: &Site,
        key: Value,
        guarded: impl Fn(&mut Self, Likely, &mut Outcomes) -> Emitted,
        general: impl FnOnce(&mut Self) -> Emitted<Operand>,
    ) -> Emitted<Operand> {
        let mut outcomes = Outcomes::new();
        match site {
            Site::Unprofiled => {}
            Site::Recording(table) => self.ir.run(Routine::RecordReceiver, &[*table, key]),
            Site::Likely(receivers) => receivers.iter().try_for_each(|&likely| guarded(self, likely, &mut outcomes))?,
        }
        let result = general(self)?;
        outcomes.push((self.ir.current_block(), result));
        self.join(method, outcomes)
    }

    /// Makes the call if the condition holds, and goes on in a block for when it does not.
    fn call_if(
        &mut self,
        condition: Value,
        likely: Likely,
        outcomes: &mut Outcomes,
        call: impl FnOnce(&mut Self) -> Emitted<Operand>,
    ) -> Emitted {
        let hit = self.ir.block();
        let miss = if likely.percent >= NEARLY_ALWAYS { self.ir.cold_block() } else { self.ir.block() };
        self.ir.branch_with_odds(condition, hit, miss, Some(likely.percent));
        self.ir.switch_to(hit);
        match call(self) {
            Ok(result) => outcomes.push((self.ir.current_block(), result)),
            Err(Stop::Unreachable) => {}
            Err(stop) => return Err(stop),
        }
        self.ir.switch_to(miss);
        Ok(())
    }

    /// Brings together the ways that a call of the method can end.
    pub fn join(&mut self, method: MethodId, mut outcomes: Outcomes) -> Emitted<Operand> {
        let (last, result) = outcomes.pop().ok_or(Stop::Unreachable)?;
        self.ir.switch_to(last);
        if outcomes.is_empty() {
            return Ok(result);
        }
        let join = self.ir.block();
        let values = self.merged(&result, join).values;
        for (block, result) in outcomes.into_iter().chain([(last, result)]) {
            let types_of =
                |values: &Values| -> Vec<_> { values.iter().map(|&value| self.ir.function.ty(value)).collect() };
            // Unverifiable code can bind a delegate to a method of another signature.
            if types_of(&result.values) != types_of(&values) {
                return Err(IlFault::OperandType.into());
            }
            self.ir.switch_to(block);
            self.ir.jump(Edge::new(join, &result.values));
        }
        self.ir.switch_to(join);
        Ok(self.operand(self.types.signature(method)?.result, values))
    }

    /// An operand like this one, made of new parameters of the block, of which nothing is known that another path to
    /// the block could spoil.
    pub fn merged(&mut self, operand: &Operand, block: Block) -> Operand {
        let kind = match operand.kind {
            Kind::Object(_) => Kind::Object(Class::Unknown),
            Kind::Pointer(_) => Kind::Pointer(Memory::Unknown),
            other => other,
        };
        Operand { kind, values: self.ir.parameters_like(block, &operand.values), never_null: false }
    }

    /// A virtual call whose receiver is not null, and may have several types.
    pub fn dispatch_by_profile(
        &mut self,
        method: MethodId,
        slot: u32,
        arguments: &[Operand],
        site: &Site,
    ) -> Emitted<Operand> {
        let this = arguments[0].values[0];
        let guarded = |emitter: &mut Self, likely: Likely, outcomes: &mut Outcomes| {
            let Some(ty) = emitter.process.type_with_word(likely.key) else { return Ok(()) };
            let mut arguments = arguments.to_vec();
            arguments[0] = Operand::instance(ty, this);
            let is_expected = emitter.compare_type(Condition::Equal, this, ty);
            emitter.call_if(is_expected, likely, outcomes, |emitter| {
                emitter.call_virtual(method, arguments, &Site::Unprofiled)
            })
        };
        let key = self.ir.type_word(this);
        self.call_by_profile(method, site, key, guarded, |emitter| emitter.dispatch(method, slot, arguments))
    }

    /// A delegate is known by its method, unless it has an invocation list.
    pub fn invoke_by_profile(&mut self, invoke: MethodId, arguments: &[Operand], site: &Site) -> Emitted<Operand> {
        let mut field = |name| self.delegate_field(&arguments[0], name).map(|field| field.values[0]);
        let (code, list) =
            (DelegateCode { entry: field("_entry")?, method: field("_method")? }, field("_invocations")?);
        let has_one = self.ir.is_zero(list);
        let key = self.ir.select(has_one, code.method, code.entry);
        let key = self.ir.wrap(key);
        let guarded = |emitter: &mut Self, likely, outcomes: &mut Outcomes| {
            emitter.invoke_if_likely(invoke, code, arguments, likely, outcomes)
        };
        self.call_by_profile(invoke, site, key, guarded, |emitter| emitter.invoke_delegate(invoke, arguments))
    }

    /// Guards a direct call of a static method, or of one that has a reference bound as its first argument.
    fn invoke_if_likely(
        &mut self,
        invoke: MethodId,
        code: DelegateCode,
        arguments: &[Operand],
        likely: Likely,
        outcomes: &mut Outcomes,
    ) -> Emitted {
        let types = self.types;
        let Some(target) = self.process.method_with_entry(likely.key) else { return Ok(()) };
        let (expected, signature) = (self.ir.symbol(Symbol::Entry(target)), types.signature(target)?);
        let is_bound = signature.parameters.len() + usize::from(signature.has_this) == arguments.len();
        if is_bound && !types.is_value_type(types.method_owner(target)) {
            let is_expected = self.ir.compare(Condition::Equal, code.entry, expected);
            self.call_if(is_expected, likely, outcomes, |emitter| emitter.call_bound(target, arguments))?;
        } else if !signature.has_this && signature.parameters.len() + 1 == arguments.len() {
            // With an invocation list it would have the same method, but another entry.
            let open = self.ir.symbol(Symbol::Stub(Stub::OpenDelegate(types.method_owner(invoke))));
            let other_entry = self.ir.binary(BinaryOp::Xor, code.entry, open);
            let other_method = self.ir.binary(BinaryOp::Xor, code.method, expected);
            let difference = self.ir.binary(BinaryOp::Or, other_entry, other_method);
            let is_expected = self.ir.is_zero(difference);
            self.call_if(is_expected, likely, outcomes, |emitter| emitter.call(target, arguments[1..].to_vec()))?;
        }
        Ok(())
    }

    /// Calls a method with what the delegate, which is the first argument, binds.
    fn call_bound(&mut self, method: MethodId, arguments: &[Operand]) -> Emitted<Operand> {
        let (bound, mut arguments) = (self.delegate_field(&arguments[0], "_target")?, arguments.to_vec());
        arguments[0] = Operand::new(Kind::Object(Class::Unknown), bound.values[0]);
        self.call(method, arguments)
    }
}
