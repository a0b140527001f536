//! The printed form of a function, for traces and snapshots.

use std::fmt::{self, Display, Write};

use clr_lite_types::TypeSystem;

use super::{Block, Function, Memory, Op, Type, Value};
use crate::analysis::Graph;
use crate::{HandlerKind, Stub, Symbol};

impl Function {
    /// Lists the reachable blocks in reverse postorder.
    pub fn display<'a>(&'a self, types: &'a TypeSystem) -> impl Display + 'a {
        let printer = Printer { function: self, types };
        fmt::from_fn(move |out| Graph::new(self).order().iter().try_for_each(|&block| printer.block(out, block)))
    }
}

struct Printer<'a> {
    function: &'a Function,
    types: &'a TypeSystem,
}

impl Printer<'_> {
    fn block(&self, out: &mut impl Write, block: Block) -> fmt::Result {
        let data = &self.function.blocks[block];
        let parameters: Vec<_> = data.parameters.iter().map(|&p| format!("{p}: {:?}", self.function.ty(p))).collect();
        write!(out, "{block}({})", parameters.join(", "))?;
        for region in self.function.enclosing(data.region) {
            let region = &self.function.regions[region];
            match region.kind {
                HandlerKind::Catch(ty) => write!(out, " catch {} at {}", self.types.display_type(ty), region.pad)?,
                HandlerKind::Filter(index) => write!(out, " filter {index} at {}", region.pad)?,
                HandlerKind::Cleanup => write!(out, " cleanup at {}", region.pad)?,
            }
        }
        writeln!(out, ":")?;
        for &value in &data.body {
            let instruction = &self.function.values[value];
            let text = format!("{} {}", self.op(instruction.op), self.list(&instruction.operands));
            match (instruction.ty, instruction.op) {
                (Type::Void, Op::Call(results)) if results.iter().count() > 0 => writeln!(out, "    {value} = {text}")?,
                (Type::Void, _) => writeln!(out, "    {}", text.trim_end())?,
                (ty, _) => writeln!(out, "    {value}: {ty:?} = {}", text.trim_end())?,
            }
        }
        let edges = data.exit.edges.iter().map(|edge| format!("{}({})", edge.target, self.list(&edge.arguments)));
        let parts: Vec<_> = data.exit.operands.iter().map(|&operand| self.value(operand)).chain(edges).collect();
        writeln!(out, "    {}", format!("{:?} {}", data.exit.kind, parts.join(", ")).trim_end())
    }

    fn op(&self, op: Op) -> String {
        match op {
            Op::Unary(op) => format!("{op:?}"),
            Op::Binary(op) => format!("{op:?}"),
            Op::Compare(condition) => format!("{condition:?}"),
            Op::Load(access) | Op::Store(access) => {
                let verb = if matches!(op, Op::Load(_)) { "Load" } else { "Store" };
                let memory = match access.memory {
                    Memory::Field(_) => "Field".to_owned(),
                    Memory::Element(_) => "Element".to_owned(),
                    Memory::Static(_) => "Static".to_owned(),
                    other => format!("{other:?}"),
                };
                format!("{verb}({:?}, {memory}, {:+})", access.cell, access.offset)
            }
            Op::Initialize(ty) => format!("Initialize({})", self.types.display_type(ty)),
            Op::Allocate { ty, .. } | Op::AllocateVector { ty, .. } => {
                format!("Allocate({})", self.types.display_type(ty))
            }
            Op::LoadSettled { .. } => "LoadSettled".to_owned(),
            Op::Call(_) => "Call".to_owned(),
            other => format!("{other:?}"),
        }
    }

    fn list(&self, values: &[Value]) -> String {
        values.iter().map(|&value| self.value(value)).collect::<Vec<_>>().join(", ")
    }

    fn value(&self, value: Value) -> String {
        match (self.function.op(value), self.function.ty(value)) {
            (Op::Constant(bits), Type::F32) => format!("{:?}f", f32::from_bits(bits as u32)),
            (Op::Constant(bits), Type::F64) => format!("{:?}", f64::from_bits(bits as u64)),
            (Op::Constant(bits), _) => bits.to_string(),
            (Op::SlotAddress(slot, 0), _) => slot.to_string(),
            (Op::SlotAddress(slot, offset), _) => format!("{slot}{offset:+}"),
            (Op::Context, _) => "context".to_owned(),
            (Op::Arena, _) => "arena".to_owned(),
            (Op::Symbol(symbol), _) => self.symbol(symbol),
            _ => value.to_string(),
        }
    }

    fn symbol(&self, symbol: Symbol) -> String {
        let types = self.types;
        match symbol {
            Symbol::Routine(routine) => format!("{routine:?}"),
            Symbol::Call(method) => types.display_method(method),
            Symbol::Entry(method) => format!("entry({})", types.display_method(method)),
            Symbol::Dispatch(method) => format!("dispatch({})", types.display_method(method)),
            Symbol::Unbox(method) => format!("unbox({})", types.display_method(method)),
            Symbol::MethodIndex(method) => format!("index({})", types.display_method(method)),
            Symbol::Stub(Stub::Invoke(method)) => format!("invoke({})", types.display_method(method)),
            Symbol::Stub(Stub::OpenDelegate(ty)) => format!("open({})", types.display_type(ty)),
            Symbol::Stub(Stub::MulticastDelegate(ty)) => format!("multicast({})", types.display_type(ty)),
            Symbol::Stub(Stub::Loop { offset, .. }) => format!("loop(IL_{offset:04x})"),
            Symbol::Stub(Stub::CountCall) => "count".to_owned(),
            Symbol::Profile { .. } => "profile".to_owned(),
            Symbol::Descriptor(ty) => format!("descriptor({})", types.display_type(ty)),
            Symbol::Initialized(ty) => format!("initialized({})", types.display_type(ty)),
            Symbol::TypeObject(ty) => format!("typeof({})", types.display_type(ty)),
            Symbol::TypeWord(ty) => format!("word({})", types.display_type(ty)),
            Symbol::Static(field) | Symbol::ThreadStatic(field) => format!("static({})", types.field_name(field)),
            Symbol::FieldIndex(field) => format!("index({})", types.field_name(field)),
            Symbol::String(..) => "string".to_owned(),
            Symbol::LoadFailure(index) => format!("failure({index})"),
        }
    }
}
