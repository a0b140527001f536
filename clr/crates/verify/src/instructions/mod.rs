//! The rule of each instruction of ECMA-335 partition III: what it takes from the stack, and what it leaves.

mod arithmetic;
mod arrays;
mod calls;
mod control;
mod delegates;
mod fields;
mod objects;

use clr_lite_metadata::{Flow, Instruction, OpCode, Operand, Primitive, Token, TypedOperation};
use clr_lite_types::{KnownType, Member, TypeId, TypeKind};

use crate::analysis::Analysis;
use crate::finding::{Checked, unverifiable};
use crate::lifetimes::Provenance;
use crate::stack_memory::Amount;
use crate::value::Value;

#[derive(Clone, Copy, Default)]
pub struct Prefixes {
    constrained: Option<TypeId>,
    is_read_only: bool,
}

/// What an instruction does with a field or an element.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Access {
    Load,
    Store,
    Address,
}

/// The type that an instruction reads or writes. The `.ref` forms take it from the address or the array.
#[derive(Clone, Copy)]
enum Accessed {
    Type(TypeId),
    AnyReference,
}

impl Analysis<'_> {
    pub fn execute(&mut self, instruction: &Instruction) -> Checked {
        use OpCode::*;
        let opcode = instruction.opcode;
        if opcode.flow() == Flow::Prefix {
            return self.prefix(instruction);
        }

        match instruction.operand {
            Operand::None => self.plain(opcode)?,
            Operand::Int32(value) => self.push(Value::Int32(Amount::constant(value))),
            Operand::Int64(_) => self.push(Value::Int64),
            Operand::Float32(_) | Operand::Float64(_) => self.push(Value::Float),
            Operand::Variable(number) => self.with_variable(opcode, number)?,
            Operand::Token(token) => self.with_token(opcode, token)?,
            Operand::Target(_) | Operand::Switch(_) => self.branch(instruction)?,
        }
        if !matches!(opcode, Ldloc | Ldarg | LdcI4 | ConvU | ConvI | Sizeof | MulOvfUn | Localloc | Dup | Nop) {
            self.epoch = instruction.end;
        }
        self.prefixes = Prefixes::default();
        Ok(())
    }

    fn prefix(&mut self, instruction: &Instruction) -> Checked {
        match (instruction.opcode, instruction.operand) {
            (OpCode::Constrained, Operand::Token(token)) => self.prefixes.constrained = Some(self.resolve_type(token)?),
            (OpCode::Readonly, _) => self.prefixes.is_read_only = true,

            (OpCode::No, _) => self.require(false, "every check to be made", "`no.`"),
            _ => {}
        }
        Ok(())
    }

    fn with_variable(&mut self, opcode: OpCode, number: u16) -> Checked {
        use OpCode::*;
        let variable = self.structure.variable(opcode, number);
        let ty = self.structure.variables[variable];
        let value = match opcode {
            Starg | Stloc => return self.pop_as(ty).map(|value| self.hold(variable, value)),
            Ldarga | Ldloca => {
                self.require(
                    !matches!(self.types.kind(ty), TypeKind::ByRef(_)),
                    "a variable that is not a pointer",
                    ty,
                );
                Value::Pointer(ty, self.address_of(variable))
            }
            _ if variable == 0 && self.keeps_this => Value::This,
            _ => match self.value_of(ty, self.held_by(variable))? {
                Value::Int32(_) => Value::Int32(Some(Amount::of_variable(variable, self.epoch))),
                other => other,
            },
        };
        self.push(value);
        Ok(())
    }

    fn with_token(&mut self, opcode: OpCode, token: Token) -> Checked {
        use OpCode::*;
        match opcode {
            Call | Callvirt => self.call(opcode, token),
            Calli => self.call_pointer(token),
            Jmp => self.jump_to_method(token),
            Newobj => self.new_object(token),
            Ldftn | Ldvirtftn => self.method_pointer(opcode, token),
            Ldfld => self.field(Access::Load, token),
            Stfld => self.field(Access::Store, token),
            Ldflda => self.field(Access::Address, token),
            Ldsfld => self.static_field(Access::Load, token),
            Stsfld => self.static_field(Access::Store, token),
            Ldsflda => self.static_field(Access::Address, token),
            Ldstr => self.push_primitive(Primitive::String),
            Ldtoken => {
                let handle = match self.resolve_member(token)? {
                    Member::Type(_) => KnownType::RuntimeTypeHandle,
                    Member::Method(_) => KnownType::RuntimeMethodHandle,
                    Member::Field(_) => KnownType::RuntimeFieldHandle,
                };
                self.push_loaded(self.types.known(handle), Provenance::default())
            }
            _ => self.resolve_type(token).and_then(|ty| self.with_type(opcode, ty)),
        }
    }

    fn plain(&mut self, opcode: OpCode) -> Checked {
        use OpCode::*;
        match opcode {
            Nop | Break => {}
            Ldnull => self.push(Value::Null),
            Pop => drop(self.pop()?),
            Dup => self.pop().map(|value| self.state.stack.extend([value; 2]))?,
            Ret | Throw | Rethrow | Endfinally | Endfilter => self.exit(opcode)?,
            Ldlen => self.vector_length()?,
            Localloc => self.allocate_on_stack()?,
            Cpblk | Initblk => self.fill_block(opcode)?,
            Refanytype => self.type_of_typed_reference()?,
            Arglist => return Err(unverifiable("a fixed list of arguments", "`arglist`")),
            _ if let Some((operation, primitive)) = opcode.typed_form() => self.typed(opcode, operation, primitive)?,
            _ => self.compute(opcode)?,
        }
        Ok(())
    }

    fn typed(&mut self, opcode: OpCode, operation: TypedOperation, primitive: Primitive) -> Checked {
        let ty = self.types.primitive_type(primitive)?;
        let accessed = if primitive == Primitive::Object { Accessed::AnyReference } else { Accessed::Type(ty) };
        match operation {
            TypedOperation::Convert => self.convert(opcode, ty),
            TypedOperation::LoadIndirect => self.load_indirect(accessed),
            TypedOperation::StoreIndirect => self.store_indirect(accessed),
            TypedOperation::LoadElement => self.element(Access::Load, accessed),
            TypedOperation::StoreElement => self.element(Access::Store, accessed),
        }
    }

    fn push_loaded(&mut self, ty: TypeId, provenance: Provenance) -> Checked {
        self.value_of(ty, provenance).map(|value| self.push(value))
    }

    fn push_primitive(&mut self, primitive: Primitive) -> Checked {
        self.push_loaded(self.types.primitive_type(primitive)?, Provenance::default())
    }
}
