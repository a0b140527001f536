//! Spans over raw memory, which compilers make for `stackalloc` and for constant data.
//!
//! These are the only uses of unmanaged pointers in safe C#. Sizes are followed as symbolic products, which is enough
//! to show that each store and the span itself lie within what was allocated.

use clr_lite_metadata::{OpCode, Operand};
use clr_lite_types::{Member, MethodId, TypeId, TypeKind};

use crate::analysis::Analysis;
use crate::finding::Checked;
use crate::lifetimes::{Provenance, Scope};
use crate::value::Value;

/// A number that is `factor`, times the size of `unit` and the value of `variable` where those are given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Amount {
    factor: u32,
    /// An open type; the size of any other is part of the factor.
    unit: Option<TypeId>,
    /// Its number, and the epoch in which it was read.
    variable: Option<(u32, u32)>,
}

impl Amount {
    pub fn constant(value: i32) -> Option<Self> {
        Some(Self { factor: value.try_into().ok()?, unit: None, variable: None })
    }

    pub fn of_variable(variable: usize, epoch: u32) -> Self {
        Self { factor: 1, unit: None, variable: Some((variable as u32, epoch)) }
    }

    pub fn as_constant(self) -> Option<u32> {
        (self.unit.is_none() && self.variable.is_none()).then_some(self.factor)
    }

    fn times(self, other: Self) -> Option<Self> {
        let is_linear = self.unit.and(other.unit).is_none() && self.variable.and(other.variable).is_none();
        let factor =
            self.factor.checked_mul(other.factor).filter(|&factor| is_linear && i32::try_from(factor).is_ok())?;
        Some(Self { factor, unit: self.unit.or(other.unit), variable: self.variable.or(other.variable) })
    }

    /// What is left when `other` is taken away, if that is surely not negative.
    fn less(self, other: Self) -> Option<Self> {
        let is_alike = other.factor == 0 || (self.unit, self.variable) == (other.unit, other.variable);
        Some(Self { factor: self.factor.checked_sub(other.factor).filter(|_| is_alike)?, ..self })
    }
}

/// An address in a block from `localloc`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct StackMemory {
    /// The bytes from there to the end of the block.
    remaining: Amount,
}

impl Analysis<'_> {
    pub fn size_of(&self, ty: TypeId) -> Checked<Option<Amount>> {
        Ok(match self.types.is_open(ty) {
            _ if !self.is_strict => None,
            true => Some(Amount { factor: 1, unit: Some(ty), variable: None }),
            false => Amount::constant(self.types.layout(ty)?.size as i32),
        })
    }

    /// What more is known of the native int that an operation gives.
    pub fn address_arithmetic(&self, opcode: OpCode, left: Value, right: Value) -> Option<Value> {
        match (opcode, left) {
            (OpCode::Add, Value::Memory(StackMemory { remaining })) => {
                let offset = right.amount().filter(|offset| offset.variable.is_none())?;
                Some(Value::Memory(StackMemory { remaining: remaining.less(offset)? }))
            }
            (OpCode::Mul | OpCode::MulOvfUn, _) => {
                let product = left.amount()?.times(right.amount()?)?;
                // Without a variable, the product is too small to wrap.
                (opcode == OpCode::MulOvfUn || product.variable.is_none()).then_some(Value::NativeInt(Some(product)))
            }
            _ => None,
        }
    }

    pub fn allocate_on_stack(&mut self) -> Checked {
        let size = self.pop_index()?;
        self.require_empty_stack()?;
        self.require(self.structure.body.init_locals, "stack memory that starts as zero", "no `init` flag");
        self.push(size.amount().map_or(Value::NATIVE_INT, |remaining| Value::Memory(StackMemory { remaining })));
        Ok(())
    }

    /// Whether `bytes` of plain data can surely be reached at an address.
    fn covers(&self, address: Value, bytes: Option<Amount>, is_written: bool) -> Checked<bool> {
        let available = match address {
            Value::Memory(memory) => Some(memory.remaining),
            Value::Pointer(ty, Provenance { is_static: true, .. }) if !is_written && !self.types.is_open(ty) => {
                self.size_of(ty)?.filter(|_| self.types.layout(ty).is_ok_and(|layout| !layout.has_pointers()))
            }
            _ => None,
        };
        Ok(available.zip(bytes).and_then(|(available, bytes)| available.less(bytes)).is_some())
    }

    /// `stind` or `stobj` at an address in a block.
    pub fn store_in_block(&mut self, address: Value, ty: TypeId) -> Checked {
        let is_inside = self.covers(address, self.size_of(ty)?, true)?;
        self.require(is_inside, "a store within the memory from `localloc`", "one that may be outside it");
        Ok(())
    }

    /// `cpblk` and `initblk`
    pub fn fill_block(&mut self, opcode: OpCode) -> Checked {
        let (bytes, source, destination) = (self.pop_index()?.amount(), self.pop()?, self.pop()?);
        let is_safe = self.covers(destination, bytes, true)?
            && (opcode == OpCode::Initblk || self.covers(self.start_of_data().unwrap_or(source), bytes, false)?);
        self.require(is_safe, "constant data that fits in memory from `localloc`", opcode.name());
        Ok(())
    }

    /// The address of a field's data, if the source of this `cpblk` is `RuntimeHelpers.CreateSpan(field)[0]`.
    fn start_of_data(&self) -> Option<Value> {
        use {OpCode::*, Operand::Token};
        let code = &self.passed[..self.passed.len() - usize::from(self.previous() == Some(Unaligned))];
        let code = code.last_chunk()?.map(|it| (it.opcode, it.operand));
        let [
            (Ldtoken, Token(field)),
            (Call, Token(create)),
            (Stloc, stored),
            (Ldloca, loaded),
            (LdcI4, Operand::Int32(0)),
            (Call, Token(index)),
            (LdcI4, _),
        ] = code
        else {
            return None;
        };
        let types = self.types;
        let calls = |token, owner, name| {
            let Ok(Member::Method(callee)) = types.resolve_member(self.method, token) else { return false };
            types.is_core_method(callee)
                && types.definition_name(types.method_owner(callee)).1 == owner
                && types.method_name(callee) == name
        };
        let Ok(Member::Field(field)) = types.resolve_member(self.method, field) else { return None };
        let address =
            Value::Pointer(types.field_type(field).ok()?, Provenance { is_static: true, ..Provenance::default() });
        (stored == loaded
            && calls(create, "RuntimeHelpers", "CreateSpan")
            && calls(index, "ReadOnlySpan`1", "get_Item"))
        .then_some(address)
    }

    /// If this is the constructor of a span that takes a pointer and a length, takes those and gives the span.
    pub fn span_over_memory(&mut self, constructor: MethodId) -> Checked<Option<Value>> {
        let (types, span) = (self.types, self.types.method_owner(constructor));
        let (&[element], &[pointer, length]) = (types.type_arguments(span), &*types.signature(constructor)?.parameters)
        else {
            return Ok(None);
        };
        let name = types.definition_name(span);
        let is_span = types.is_core_method(constructor)
            && types.is_constructor(constructor)
            && matches!(name, ("System", "Span`1" | "ReadOnlySpan`1"));
        if !self.is_strict || !is_span || !matches!(types.kind(pointer), TypeKind::Pointer(_)) {
            return Ok(None);
        }
        let (count, address) = (self.pop_as(length)?, self.pop()?);
        let bytes = count.amount().zip(self.size_of(element)?).and_then(|(count, size)| count.times(size));
        // The constructor itself refuses a negative length, and elements that hold references.
        let is_inside = self.covers(address, bytes, name.1 == "Span`1")?;
        self.require(is_inside, "a span that fits in memory from `localloc` or in constant data", address);
        Ok(Some(Value::Struct(span, if matches!(address, Value::Memory(_)) { Scope::Frame } else { Scope::Heap })))
    }
}
