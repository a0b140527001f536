//! Arrays: their elements, their creation, and constant contents that are stored as data in the file.

use std::sync::Arc;

use clr_lite_lower::tree::{Expr, ExprKind, Literal, Method, Purpose, Type};
use clr_lite_metadata::OpCode::*;
use clr_lite_symbols::{MethodKind, SpecialType, TypeId, WellKnownType};

use super::Generator;
use super::slots::Slot;
use super::variables::Keep;
use crate::Emitted;
use crate::reference::{ArrayMethod, Reference};

/// Fewer constant elements than this cost less to store one by one.
const FEWEST_AS_DATA: usize = 4;

/// The bits of an element that is known without running anything.
fn constant_bits(element: &Expr) -> Option<u64> {
    match element.kind {
        ExprKind::Default | ExprKind::Literal(Literal::Null) => Some(0),
        ExprKind::Literal(Literal::Integer(value)) => Some(value as u64),
        ExprKind::Literal(Literal::Single(value)) => Some(value.to_bits().into()),
        ExprKind::Literal(Literal::Double(value)) => Some(value.to_bits()),
        _ => None,
    }
}

impl Generator<'_> {
    /// Pushes indices or sizes: a vector takes a 32-bit or native integer, and any other array only the first.
    fn indices(&mut self, indices: &[Expr]) {
        let wanted = if indices.len() == 1 { SpecialType::IntPtr } else { SpecialType::Int32 };
        for index in indices {
            self.value(index);
            match self.primitive(index.ty) {
                Some(SpecialType::Int32) | None => {}
                // One that is too large for the signed type is out of range either way.
                Some(ty @ (SpecialType::UInt32 | SpecialType::UIntPtr)) => self.convert_number(ty, wanted, false),
                Some(ty) => self.convert_number(ty, wanted, true),
            }
        }
    }

    fn array_method(&mut self, array: Type, method: ArrayMethod, rank: usize) {
        let reference = Reference::ArrayMethod(array.declared(), method);
        match method {
            ArrayMethod::Constructor => self.il.call(Newobj, reference, rank, true),
            ArrayMethod::Get | ArrayMethod::Address => self.il.call(Call, reference, rank + 1, true),
            ArrayMethod::Set => self.il.call(Call, reference, rank + 2, false),
        }
    }

    pub(super) fn load_element(&mut self, array: &Expr, indices: &[Expr], ty: Type) {
        self.value(array);
        self.indices(indices);
        match indices.len() {
            1 => self.transfer(ty, |moves| moves.load_element),
            rank => self.array_method(array.ty, ArrayMethod::Get, rank),
        }
    }

    pub(super) fn element_address(&mut self, array: &Expr, indices: &[Expr], ty: Type, purpose: Purpose) {
        self.value(array);
        self.indices(indices);
        if purpose != Purpose::Write && !ty.symbol().is_some_and(|ty| self.symbols.is_value_type(ty)) {
            self.il.op(Readonly);
        }
        match indices.len() {
            1 => self.typed(Ldelema, ty),
            rank => self.array_method(array.ty, ArrayMethod::Address, rank),
        }
    }

    pub(super) fn store_element(
        &mut self,
        array: &Expr,
        indices: &[Expr],
        value: &Expr,
        ty: Type,
        keep: Keep,
    ) -> Option<Slot> {
        self.value(array);
        self.indices(indices);
        let kept = self.stored_value(value, ty, keep);
        self.set_element(array.ty, indices.len(), ty);
        kept
    }

    fn set_element(&mut self, array: Type, rank: usize, element: Type) {
        match rank {
            1 => self.transfer(element, |moves| moves.store_element),
            _ => self.array_method(array, ArrayMethod::Set, rank),
        }
    }

    pub(super) fn new_array(&mut self, sizes: &[Expr], elements: &[Expr], ty: Type) {
        let element = ty.symbol().and_then(|array| self.symbols.array_element(array)).expect("the type is an array");
        self.indices(sizes);
        match sizes.len() {
            1 => self.typed(Newarr, element),
            rank => self.array_method(ty, ArrayMethod::Constructor, rank),
        }

        let constants = elements.iter().filter(|element| constant_bits(element).is_some_and(|bits| bits != 0)).count();
        let is_worthwhile = constants >= FEWEST_AS_DATA.max(elements.len() / 8);
        let data = is_worthwhile.then(|| self.data(elements, element)).flatten();
        let is_stored = |value: &Expr| constant_bits(value).is_some_and(|bits| bits == 0 || data.is_some());
        if let Some(data) = data.clone() {
            self.failure = self.failure.take().or(self.initialize_array(data).err());
        }
        for (position, value) in elements.iter().enumerate().filter(|(_, value)| !is_stored(value)) {
            self.il.op(Dup);
            let mut stride = elements.len();
            for size in sizes {
                let within = position % stride;
                stride /= size.as_integer().expect("an array with elements has constant sizes") as usize;
                self.il.immediate(LdcI4, (within / stride) as i64);
            }
            self.enclosed(value, Self::value);
            self.set_element(ty, sizes.len(), element.into());
        }
    }

    /// The elements as they lie in memory, with zeros for those that are not constant; if they are numbers of a size
    /// that is the same on every platform.
    fn data(&self, elements: &[Expr], ty: TypeId) -> Option<Arc<[u8]>> {
        let size = self.primitive(ty.into())?.size()? as usize;
        Some(
            elements
                .iter()
                .flat_map(|element| constant_bits(element).unwrap_or(0).to_le_bytes().into_iter().take(size))
                .collect(),
        )
    }

    fn runtime_helpers(&self) -> Emitted<TypeId> {
        self.library.ty("System.Runtime.CompilerServices", "RuntimeHelpers", &[])
    }

    fn initialize_array(&mut self, data: Arc<[u8]>) -> Emitted<()> {
        let handle = self.library.ty("System", "RuntimeFieldHandle", &[])?;
        let initialize = self.library.method(self.runtime_helpers()?, "InitializeArray", &[TypeId::ARRAY, handle])?;
        self.il.op(Dup);
        self.il.token(Ldtoken, Reference::Data(data));
        self.il.call(Call, Reference::Method(initialize.into()), 2, false);
        Ok(())
    }

    /// If this call makes a read-only span over a new array of constants, makes it over data in the file instead, as
    /// programs that keep tables in such properties expect. The span of a UTF-8 literal stops before a final zero.
    pub(super) fn constant_span(&mut self, method: Method, arguments: &[Expr]) -> Option<()> {
        let (Method::Symbol(method), [Expr { kind: ExprKind::NewArray { elements, .. }, .. }, range @ ..]) =
            (method, arguments)
        else {
            return None;
        };
        let (symbols, span) = (self.symbols, method.owner);
        let applies = symbols.is_well_known(span, WellKnownType::ReadOnlySpan)
            && !elements.is_empty()
            && elements.iter().all(|element| constant_bits(element).is_some());
        let element = *symbols.type_arguments(span).first().filter(|_| applies)?;
        let length = match (symbols[method.definition].kind, range) {
            (MethodKind::Conversion, []) => elements.len(),
            (MethodKind::Constructor, [start, length]) if element == TypeId::BYTE && start.as_integer() == Some(0) => {
                usize::try_from(length.as_integer()?).ok().filter(|&length| length <= elements.len())?
            }
            _ => return None,
        };
        let data = self.data(elements, element)?;
        if data.len() == elements.len() {
            let constructor = symbols.find_method(span, ".ctor", &[symbols.pointer(TypeId::VOID), TypeId::INT])?;
            self.il.token(Ldsflda, Reference::Data(data));
            self.il.immediate(LdcI4, length as i64);
            self.il.call(Newobj, Reference::Method(constructor.into()), 2, true);
        } else {
            let handle = self.library.ty("System", "RuntimeFieldHandle", &[]).ok()?;
            let create =
                self.library.generic_method(self.runtime_helpers().ok()?, "CreateSpan", &[element], &[handle]).ok()?;
            self.il.token(Ldtoken, Reference::Data(data));
            self.il.call(Call, Reference::Method(create.into()), 1, true);
        }
        Some(())
    }
}
