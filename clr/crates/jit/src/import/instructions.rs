//! What each instruction of ECMA-335 partition III means, in terms of the emitter.

use clr_lite_abi::Routine;
use clr_lite_metadata::{Flow, Instruction, OpCode, Operand as Immediate, Token};

use super::data::Use;
use super::families::{arithmetic, element_access, indirect_access, integer_conversion, relation};
use super::outline::VariableName;
use super::{Importer, Prefixes};
use crate::IlFault;
use crate::emit::{Emitted, IntegerTarget, Kind, Operand, Relation, Stop};
use crate::ir::{BinaryOp, Type, UnaryOp, Value};

impl Importer<'_, '_> {
    pub fn import_instruction(&mut self, instruction: &Instruction) -> Emitted {
        if instruction.opcode.flow() == Flow::Prefix {
            return self.prefix(instruction);
        }
        let opcode = instruction.opcode;
        let result = match instruction.operand {
            Immediate::None => self.plain(opcode)?,
            Immediate::Int32(value) => Some(self.emitter.int32(value)),
            Immediate::Int64(value) => Some(self.constant(Kind::Int64, Type::I64, value)),
            Immediate::Float32(value) => Some(self.constant(Kind::Float, Type::F32, value.to_bits().into())),
            Immediate::Float64(value) => Some(self.constant(Kind::Float, Type::F64, value.to_bits() as i64)),
            Immediate::Variable(number) => self.with_variable(opcode, VariableName::new(opcode, number))?,
            Immediate::Token(token) => self.with_token(opcode, token)?,
            Immediate::Target(target) => return self.with_target(opcode, target),
            Immediate::Switch(targets) => return self.switch(targets),
        };
        self.stack.extend(result);
        self.prefixes = Prefixes::default();
        Ok(())
    }

    /// `unaligned.` changes nothing, since no access assumes alignment. `tail.` and `no.` allow what need not be done.
    fn prefix(&mut self, instruction: &Instruction) -> Emitted {
        match (instruction.opcode, instruction.operand) {
            (OpCode::Constrained, Immediate::Token(token)) => {
                self.prefixes.constrained = Some(self.resolve_type(token)?)
            }
            (OpCode::Volatile, _) => self.prefixes.volatile = true,
            (OpCode::Readonly, _) => self.prefixes.readonly = true,
            _ => {}
        }
        Ok(())
    }

    fn constant(&mut self, kind: Kind, ty: Type, bits: i64) -> Operand {
        Operand::new(kind, self.emitter.ir.function.constant(ty, bits))
    }

    fn with_variable(&mut self, opcode: OpCode, name: VariableName) -> Emitted<Option<Operand>> {
        match opcode {
            OpCode::Ldarg | OpCode::Ldloc => Ok(Some(self.load_variable(name))),
            OpCode::Ldarga | OpCode::Ldloca => {
                let place = self.variable_place(name);
                Ok(Some(self.emitter.pointer(place)))
            }
            _ => {
                let value = self.pop()?;
                self.store_variable(name, &value).map(|()| None)
            }
        }
    }

    fn with_target(&mut self, opcode: OpCode, target: u32) -> Emitted {
        let condition = match (opcode, relation(opcode)) {
            (OpCode::Br, _) => return self.go_to(self.outline.block_at(target)),
            (OpCode::Leave, _) => return self.leave(target),
            (_, Some(relation)) => self.compare(relation)?,
            (OpCode::Brtrue, _) => self.pop().and_then(|value| self.emitter.truth(&value))?,
            _ => self.pop()?.bits().map(|value| self.emitter.ir.is_zero(value))?,
        };
        self.branch_if(condition, target)
    }

    /// Returns what is still to be pushed.
    fn with_token(&mut self, opcode: OpCode, token: Token) -> Emitted<Option<Operand>> {
        use OpCode::*;
        match opcode {
            Call | Callvirt => self.call(opcode, token)?,
            Calli => self.call_pointer(token)?,
            Jmp => self.jump_to_method(token)?,
            Ldfld => self.field(Use::Load, token)?,
            Stfld => self.field(Use::Store, token)?,
            Ldflda => self.field(Use::Address, token)?,
            Ldsfld => self.static_field(Use::Load, token)?,
            Stsfld => self.static_field(Use::Store, token)?,
            Ldsflda => self.static_field(Use::Address, token)?,
            Newobj => return self.new_object(token).map(Some),
            Ldftn => return self.method_pointer(token).map(Some),
            Ldvirtftn => return self.virtual_method_pointer(token).map(Some),
            Ldstr => return Ok(Some(self.string(token))),
            Ldtoken => return self.handle(token).map(Some),
            _ => return self.with_type(opcode, token),
        }
        Ok(None)
    }

    fn with_type(&mut self, opcode: OpCode, token: Token) -> Emitted<Option<Operand>> {
        use OpCode::*;
        let ty = self.resolve_type(token)?;
        let done = |outcome: Emitted| outcome.map(|()| None);
        Ok(Some(match opcode {
            Ldobj => return done(self.indirect(Use::Load, ty)),
            Stobj => return done(self.indirect(Use::Store, ty)),
            Cpobj => return done(self.copy_object(ty)),
            Initobj => return done(self.clear_object(ty)),
            Ldelem => return done(self.element(Use::Load, ty)),
            Stelem => return done(self.element(Use::Store, ty)),
            Ldelema => return done(self.element(Use::Address, ty)),
            Sizeof => self.emitter.int32(self.emitter.shape(ty)?.size as i32),
            Mkrefany => self.make_typed_reference(ty)?,
            Refanyval => self.open_typed_reference(Some(ty))?,
            Newarr => self.pop().and_then(|length| self.emitter.new_vector(ty, &length))?,
            Castclass => self.pop().and_then(|object| self.emitter.cast(&object, ty))?,
            Isinst => self.pop().and_then(|object| self.emitter.test_instance(&object, ty))?,
            Box => self.pop().and_then(|value| self.emitter.boxed(&value, ty))?,
            UnboxAny => self.pop().and_then(|object| self.emitter.unbox_any(&object, ty))?,
            Unbox => {
                let place = self.pop().and_then(|object| self.emitter.unbox(&object, ty))?;
                self.emitter.pointer(place)
            }
            _ => unreachable!("{opcode:?} takes no type"),
        }))
    }

    /// An instruction with no operand in the code. Returns what is still to be pushed.
    fn plain(&mut self, opcode: OpCode) -> Emitted<Option<Operand>> {
        use OpCode::*;
        match opcode {
            Nop | Break => {}
            Pop => drop(self.pop()?),
            Ret => self.return_from_stack()?,
            Throw => self.pop()?.object().map(|exception| self.emitter.ir.run(Routine::Throw, &[exception]))?,
            Rethrow => self.rethrow(),
            Endfinally => self.end_cleanup(),
            Endfilter => self.end_filter()?,
            Cpblk => self.block_operation(Routine::CopyMemory)?,
            Initblk => self.block_operation(Routine::FillMemory)?,
            Ckfinite => self.emitter.check_finite(self.stack.last().ok_or(IlFault::StackMismatch)?)?,
            Arglist => return Err(Stop::Unsupported("a variable argument list".to_owned())),
            _ if let Some((usage, known)) = indirect_access(opcode) => {
                self.indirect(usage, self.emitter.types.known(known))?
            }
            _ if let Some((usage, known)) = element_access(opcode) => {
                self.element(usage, self.emitter.types.known(known))?
            }
            _ => return self.computation(opcode).map(Some),
        }
        Ok(None)
    }

    fn computation(&mut self, opcode: OpCode) -> Emitted<Operand> {
        use OpCode::*;
        match opcode {
            Ldnull => Ok(self.emitter.null()),
            Dup => self.duplicate(),
            Ldlen => self.vector_length(),
            Localloc => self.allocate_on_stack(),
            Refanytype => self.open_typed_reference(None),
            Neg => self.pop().and_then(|value| self.emitter.invert(UnaryOp::Negate, &value)),
            Not => self.pop().and_then(|value| self.emitter.invert(UnaryOp::Not, &value)),
            Shl => self.shift(BinaryOp::ShiftLeft),
            Shr => self.shift(BinaryOp::ShiftRight),
            ShrUn => self.shift(BinaryOp::ShiftRightUnsigned),
            ConvR4 => self.convert_to_float(Type::F32, UnaryOp::SignedToFloat),
            ConvR8 => self.convert_to_float(Type::F64, UnaryOp::SignedToFloat),
            // Going to `float` by way of `double` would round twice.
            ConvRUn if self.next.is_some_and(|next| next.opcode == ConvR4) => {
                self.convert_to_float(Type::F32, UnaryOp::UnsignedToFloat)
            }
            ConvRUn => self.convert_to_float(Type::F64, UnaryOp::UnsignedToFloat),
            _ if let Some((target, checking)) = integer_conversion(opcode) => {
                self.pop().and_then(|value| self.emitter.convert_to_integer(&value, IntegerTarget(target), checking))
            }
            _ if let Some(relation) = relation(opcode) => self.compare(relation).map(Operand::int32),
            _ if let Some(operation) = arithmetic(opcode) => {
                let [left, right] = self.pop_array()?;
                self.emitter.arithmetic(operation, &left, &right)
            }
            _ => unreachable!("{opcode:?} takes an operand"),
        }
    }

    fn duplicate(&mut self) -> Emitted<Operand> {
        let top = self.stack.last().ok_or(IlFault::StackMismatch)?.clone();
        Ok(if let Kind::Struct(ty) = top.kind { self.emitter.own(top, &self.emitter.shape(ty)?) } else { top })
    }

    fn compare(&mut self, relation: Relation) -> Emitted<Value> {
        let [left, right] = self.pop_array()?;
        self.emitter.compare(relation, &left, &right)
    }

    fn shift(&mut self, op: BinaryOp) -> Emitted<Operand> {
        let [value, count] = self.pop_array()?;
        self.emitter.shift(op, &value, &count)
    }

    fn convert_to_float(&mut self, ty: Type, from_integer: UnaryOp) -> Emitted<Operand> {
        let value = self.pop()?;
        self.emitter.convert_to_float(&value, ty, from_integer)
    }
}
