//! Method bodies, with their tokens filled in.

use clr_lite_lower::tree::FunctionId;
use clr_lite_metadata::{HandlerKind, MethodBody, OpCode, Rva, StandAloneSigId, TypeSig};
use clr_lite_symbols::{MethodId, Symbol};

use super::Writer;
use super::attributes::is_named;
use super::signatures::Context;
use crate::assembler::Assembler;
use crate::body::FunctionCode;
use crate::{CompiledMethod, Emitted};

impl Writer<'_> {
    pub(super) fn write_function_code(&mut self, compiled: &CompiledMethod, function: FunctionId) -> Emitted<Rva> {
        let context = Context::in_function(compiled, &compiled.unit[function]);
        let (rva, locals) =
            self.write_code(&compiled.code[function.index()], !self.skips_zeroing(compiled.method), context)?;
        self.describe_function(compiled, function, locals);
        Ok(rva)
    }

    /// Code that has no locals, and returns at its end.
    pub(super) fn write_straight_code(&mut self, mut il: Assembler) -> Emitted<Rva> {
        il.op(OpCode::Ret);
        let function = FunctionCode { code: il.finish(), locals: Vec::new(), debugging: Default::default() };
        Ok(self.write_code(&function, true, Context::default())?.0)
    }

    /// What stands for every body in a reference assembly.
    pub(super) fn write_throwing_code(&mut self) -> Emitted<Rva> {
        let mut il = Assembler::default();
        il.op(OpCode::Ldnull);
        il.op(OpCode::Throw);
        self.write_straight_code(il)
    }

    fn write_code(
        &mut self,
        function: &FunctionCode,
        init_locals: bool,
        context: Context,
    ) -> Emitted<(Rva, Option<StandAloneSigId>)> {
        let FunctionCode { code, locals, .. } = function;
        let mut bytes = code.bytes.clone();
        for (offset, reference) in &code.tokens {
            bytes[*offset..][..4].copy_from_slice(&self.token(reference, context)?.0.to_le_bytes());
        }
        let mut clauses = Vec::new();
        for (mut clause, caught) in code.clauses.iter().cloned() {
            if let Some(caught) = caught {
                clause.kind = HandlerKind::Catch(self.token(&caught, context)?);
            }
            clauses.push(clause);
        }
        let locals = locals.iter().map(|local| {
            let ty = self.lowered_signature(local.ty, context);
            if local.is_pinned { TypeSig::Pinned(ty.into()) } else { ty }
        });
        let locals = locals.collect();
        let locals = self.builder.locals(locals);
        let body = MethodBody { max_stack: code.max_stack as u16, init_locals, locals, code: &bytes, clauses };
        Ok((self.builder.body(&body), locals))
    }

    /// Whether `[SkipLocalsInit]` is on a method or on anything around it.
    fn skips_zeroing(&self, method: MethodId) -> bool {
        let symbols = self.symbols;
        let types =
            std::iter::successors(Some(symbols[method].owner), |&inner| symbols[inner].enclosing).map(Symbol::from);
        let places = [method.into(), Symbol::Module]
            .into_iter()
            .chain(symbols[method].associated().map(Symbol::from))
            .chain(types);
        let mut attributes = places.flat_map(|place| symbols.attributes(place));
        attributes.any(|attribute| is_named(symbols, attribute, "System.Runtime.CompilerServices", "SkipLocalsInit"))
    }
}
