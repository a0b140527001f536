//! The methods that compilers generate to reach the elements of an inline array.
//!
//! They call `Unsafe`, and are safe only for the right type arguments and a length or index within bounds. So they are
//! recognised by their IL, and each call of one is checked. Nothing but such a call can reach them. The index of a
//! `foreach` is not a constant, and in a state machine not even a local, so an index is also checked as the code runs.

use clr_lite_metadata::{Instruction, MemberAccess, OpCode, Operand};
use clr_lite_types::{Implementation, KnownType, Member, MethodId, Result, TypeSystem};

use crate::analysis::Analysis;
use crate::contract::{Contract, Terms};
use crate::finding::Checked;
use crate::lifetimes::Scope;
use crate::value::Value;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Accessor {
    FirstElement,
    /// Takes an index.
    Element,
    /// Takes a length.
    Span,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    LoadBuffer,
    LoadNumber,
    DropReadOnly,
    Reinterpret,
    Offset,
    MakeSpan { is_read_only: bool },
    Return,
}

/// What a method of the form `M<TBuffer, TElement>(ref TBuffer buffer, ...)` does, if it is one of these.
pub fn accessor(types: &TypeSystem, method: MethodId) -> Option<Accessor> {
    let is_candidate = types.method_arguments(method).len() == 2
        && types.is_static(method)
        && types.method_flags(method).access() != MemberAccess::Public
        && !types.is_core_method(method)
        && !types.is_interface(types.method_owner(method))
        && types.implementation(method) == Implementation::Il;
    let row = types.method_row(method).filter(|_| is_candidate)?;
    let open = types.method_of_row(types.method_module(method), row).ok()?;
    let steps = steps(types, open)?;
    let (contract, signature) = (Contract::of(types, open).ok()?, types.signature(open).ok()?);
    let (accessor, is_read_only) = {
        use Step::*;
        let ([LoadBuffer, DropReadOnly, Reinterpret, rest @ ..] | [LoadBuffer, Reinterpret, rest @ ..]) = &steps[..]
        else {
            return None;
        };
        match *rest {
            [Return] => (Accessor::FirstElement, contract.returns_read_only),
            [LoadNumber, Offset, Return] => (Accessor::Element, contract.returns_read_only),
            [LoadNumber, MakeSpan { is_read_only }, Return] => (Accessor::Span, is_read_only),
            _ => return None,
        }
    };
    let (buffer, number) = (types.byref_to(types.method_arguments(open)[0]), types.known(KnownType::Int32));
    let count = if accessor == Accessor::FirstElement { 1 } else { 2 };
    let is_honest = |terms: &Terms| terms.address <= Scope::Return && (is_read_only || !terms.is_read_only);
    (*signature.parameters == [buffer, number][..count] && is_honest(&contract.arguments[0])).then_some(accessor)
}

fn steps(types: &TypeSystem, method: MethodId) -> Option<Vec<Step>> {
    let body = types.body(method).ok().filter(|body| body.clauses.is_empty() && body.code.len() < 32)?;
    let &[buffer, element] = types.method_arguments(method) else { return None };
    let call = |token| {
        let Ok(Member::Method(callee)) = types.resolve_member(method, token) else { return None };
        let (_, owner) = types.definition_name(types.method_owner(callee));
        let is_over = |arguments: &[_]| types.is_core_method(callee) && types.method_arguments(callee) == arguments;
        match (owner, types.method_name(callee)) {
            ("Unsafe", "AsRef") if is_over(&[buffer]) => Some(Step::DropReadOnly),
            ("Unsafe", "As") if is_over(&[buffer, element]) => Some(Step::Reinterpret),
            ("Unsafe", "Add")
                if is_over(&[element])
                    && types.signature(callee).ok()?.parameters[1] == types.known(KnownType::Int32) =>
            {
                Some(Step::Offset)
            }
            ("MemoryMarshal", "CreateSpan") if is_over(&[element]) => Some(Step::MakeSpan { is_read_only: false }),
            ("MemoryMarshal", "CreateReadOnlySpan") if is_over(&[element]) => {
                Some(Step::MakeSpan { is_read_only: true })
            }
            _ => None,
        }
    };
    let step = |instruction: Instruction| match (instruction.opcode, instruction.operand) {
        (OpCode::Ldarg, Operand::Variable(0)) => Some(Step::LoadBuffer),
        (OpCode::Ldarg, Operand::Variable(1)) => Some(Step::LoadNumber),
        (OpCode::Call, Operand::Token(token)) => call(token),
        (OpCode::Ret, _) => Some(Step::Return),
        _ => None,
    };
    body.instructions().map(|decoded| step(decoded.ok()?.general())).collect()
}

/// What a member that `user` names stands for: in an accessor, `Unsafe.Add` becomes a method that checks the index.
pub fn with_checked_index(types: &TypeSystem, user: MethodId, member: Member) -> Result<Member> {
    let Member::Method(callee) = member else { return Ok(member) };
    let is_addition = types.method_arguments(callee).len() == 1 && types.method_name(callee) == "Add";
    if !is_addition || accessor(types, user) != Some(Accessor::Element) {
        return Ok(member);
    }
    let checked = types.find_method(types.core_type("System.Runtime", "InlineArrayBounds")?, "Add")?;
    types.instantiate_method(checked, types.method_arguments(user)).map(Member::Method)
}

impl Analysis<'_> {
    pub fn check_inline_array_access(&mut self, callee: MethodId, arguments: &[Value]) -> Checked {
        let types = self.types;
        let Some(accessor) = accessor(types, callee) else { return Ok(()) };
        let (buffer, wanted) = (types.method_arguments(callee)[0], types.method_arguments(callee)[1]);
        let length = types.inline_array(buffer)?.filter(|&(element, _)| element == wanted).map(|(_, length)| length);
        self.require(
            length.is_some() && !types.may_be_byref_like(buffer),
            "an inline array of that element type",
            buffer,
        );
        let number = arguments.get(1).and_then(|number| number.amount()?.as_constant());
        let is_inside = match accessor {
            Accessor::FirstElement => true,
            Accessor::Element => number.is_none() || number < length,
            Accessor::Span => number.is_some() && number <= length,
        };
        self.require(is_inside, "a constant within the bounds of the inline array", "a number that may not be");
        Ok(())
    }
}
