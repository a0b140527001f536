//! Generates the IL of one lowered function. Each file adds to [`Generator`] the methods for one kind of node.

mod arrays;
mod calls;
mod conditions;
mod conversions;
mod debugging;
mod expressions;
mod slots;
mod statements;
mod switches;
mod variables;

use clr_lite_diagnostics::Diagnostic;
use clr_lite_lower::Library;
use clr_lite_lower::tree::{Block, Function, LabelId, Type, Unit};
use clr_lite_metadata::OpCode;
use clr_lite_symbols::{MethodId, SpecialType, Symbols};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::assembler::{Assembler, Code, Label};
use crate::reference::Reference;
use crate::{Emitted, errors};
pub(crate) use debugging::Debugging;
use debugging::Notes;
pub(crate) use slots::LocalSlot;
use slots::{Slot, Slots};

pub(crate) struct FunctionCode {
    pub code: Code,
    pub locals: Vec<LocalSlot>,
    pub debugging: Debugging,
}

struct Generator<'a> {
    symbols: &'a Symbols,
    library: Library<'a>,
    unit: &'a Unit,
    return_type: Type,
    il: Assembler,
    slots: Slots,
    labels: FxHashMap<LabelId, Label>,
    /// The labels of the current protected region or handler, if there is one. Only these can be branched to.
    region_labels: Option<FxHashSet<LabelId>>,
    /// Where a `return` inside a protected region leaves to, and where it leaves its value.
    exit: Option<(Label, Option<Slot>)>,
    /// How many expressions the current statement is inside.
    nesting: u32,
    notes: Notes,
    failure: Option<Box<Diagnostic>>,
}

pub(crate) fn generate(
    symbols: &Symbols,
    method: MethodId,
    unit: &Unit,
    function: &Function,
    body: &Block,
) -> Emitted<FunctionCode> {
    let mut generator = Generator {
        symbols,
        library: Library::new(symbols, method),
        unit,
        return_type: function.return_type,
        il: Assembler::default(),
        slots: Slots::new(function),
        labels: FxHashMap::default(),
        region_labels: None,
        exit: None,
        nesting: 0,
        notes: Notes::default(),
        failure: None,
    };
    generator.block(body);
    generator.end_function();

    let Generator { il, slots, notes, failure, .. } = generator;
    let mut code = il.finish();
    let debugging = notes.finish(unit, &slots, &std::mem::take(&mut code.offsets));
    let locals = slots.finish();
    let (at, limit) = (symbols[method].origin.span(), usize::from(u16::MAX));
    match failure {
        Some(failure) => Err(failure),
        None if locals.len() >= limit => Err(errors::too_many_locals(at, symbols.display(method)).into()),
        None if code.max_stack > limit => Err(errors::too_deep(at, symbols.display(method)).into()),
        None => Ok(FunctionCode { code, locals, debugging }),
    }
}

impl Generator<'_> {
    /// The primitive that IL's instructions see in a type: a number or `Object`. Other structs and type parameters,
    /// which instructions name by a token, have none.
    fn primitive(&self, ty: Type) -> Option<SpecialType> {
        let ty = match ty {
            Type::Symbol(ty) => ty,
            Type::Class(class) => return (!self.unit[class].is_struct).then_some(SpecialType::Object),
            Type::SymbolReference(_) | Type::ClassReference(_) => return Some(SpecialType::UIntPtr),
        };
        let symbols = self.symbols;
        match ty.special().or_else(|| symbols.enum_underlying(ty)?.special()) {
            Some(SpecialType::Boolean) => Some(SpecialType::Byte),
            Some(SpecialType::Char) => Some(SpecialType::UInt16),
            Some(number) if number.is_integral() || number.is_floating_point() => Some(number),
            _ if symbols.is_pointer(ty) => Some(SpecialType::UIntPtr),
            _ if symbols.is_type_parameter(ty) || symbols.is_value_type(ty) => None,
            _ => Some(SpecialType::Object),
        }
    }

    fn is_object(&self, ty: Type) -> bool {
        self.primitive(ty) == Some(SpecialType::Object)
    }

    /// An instruction whose operand is a type.
    fn typed(&mut self, opcode: OpCode, ty: impl Into<Type>) {
        self.il.token(opcode, Reference::Type(ty.into()));
    }
}
