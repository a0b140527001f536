//! The printed form of a function, for traces and snapshots.

use std::fmt::{self, Display, Write};

use clr_lite_types::TypeSystem;
use cranelift_codegen::entity::SecondaryMap;

use super::{Block, Edge, Function, Memory, Op, Type, Value};
use crate::HandlerKind;
use crate::analysis::Graph;

impl Function {
    /// Lists the reachable blocks, the entry first. Blocks and values are numbered as they appear, so that a listing
    /// does not depend on what the passes made and threw away.
    pub fn display<'a>(&'a self, types: &'a TypeSystem) -> impl Display + 'a {
        let order = Graph::new(self).entry_first();
        let values =
            order.iter().flat_map(|&block| self.blocks[block].parameters.iter().chain(&self.blocks[block].body));
        let named = values.copied().filter(|&value| self.ty(value) != Type::Void || self.has_results(value));
        let printer = Printer {
            function: self,
            types,
            blocks: order.iter().copied().zip(0..).collect(),
            values: named.zip(0..).collect(),
        };
        fmt::from_fn(move |out| order.iter().try_for_each(|&block| printer.block(out, block)))
    }

    fn has_results(&self, value: Value) -> bool {
        matches!(self.op(value), Op::Call(results) if results.iter().next().is_some())
    }
}

struct Printer<'a> {
    function: &'a Function,
    types: &'a TypeSystem,
    blocks: SecondaryMap<Block, u32>,
    values: SecondaryMap<Value, u32>,
}

impl Printer<'_> {
    fn block(&self, out: &mut impl Write, block: Block) -> fmt::Result {
        let (function, data) = (self.function, &self.function.blocks[block]);
        let parameters: Vec<_> =
            data.parameters.iter().map(|&value| format!("{}: {:?}", self.value(value), function.ty(value))).collect();
        write!(out, "block{}({}){}", self.blocks[block], parameters.join(", "), if data.cold { " cold" } else { "" })?;
        // A block that cannot throw keeps no pad alive.
        for region in function.enclosing(data.region.filter(|_| function.may_throw(block))) {
            let pad = self.blocks[function.regions[region].pad];
            match function.regions[region].kind {
                HandlerKind::Catch(ty) => write!(out, " catch {} at block{pad}", self.types.display_type(ty))?,
                HandlerKind::Filter(index) => write!(out, " filter {index} at block{pad}")?,
                HandlerKind::Cleanup => write!(out, " cleanup at block{pad}")?,
            }
        }
        writeln!(out, ":")?;
        for &value in &data.body {
            let text = format!("{} {}", self.op(function.op(value)), self.list(&function.values[value].operands));
            match function.ty(value) {
                Type::Void if function.has_results(value) => writeln!(out, "    {} = {text}", self.value(value))?,
                Type::Void => writeln!(out, "    {}", text.trim_end())?,
                ty => writeln!(out, "    {}: {ty:?} = {}", self.value(value), text.trim_end())?,
            }
        }
        let show = |edge: &Edge| format!("block{}({})", self.blocks[edge.target], self.list(&edge.arguments));
        let edges = data.exit.edges.iter().map(show);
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
            (Op::Symbol(symbol), _) => symbol.name(self.types),
            _ => format!("v{}", self.values[value]),
        }
    }
}
