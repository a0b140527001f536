//! Translates a bound body into lowered code. Each file handles one feature of the language.
//!
//! Lambdas and local functions become functions of the unit, but still name each other's variables, and the code of
//! a function that suspends is not yet in its state machine; later passes put that right.

mod assignment;
mod awaits;
mod base_calls;
mod calls;
mod concatenation;
mod creation;
mod decisions;
mod expression_trees;
mod expressions;
mod fixed;
mod functions;
mod generic_receivers;
mod handlers;
mod inline_arrays;
mod jumps;
mod loops;
mod nullable;
mod pointers;
mod spilling;
mod statements;
mod struct_constructors;
mod variables;
mod yields;

use clr_lite_bound::{self as bound, PlaceholderId, Tables};
use clr_lite_diagnostics::Span;
use clr_lite_symbols::{MethodId, MethodRef, RefKind, Symbols, TypeId};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::coroutines::Coroutine;
use crate::tree::*;
use crate::{Library, Lowered};

pub(crate) struct Translator<'a> {
    pub symbols: &'a Symbols,
    pub library: Library<'a>,
    pub method: MethodId,
    tables: &'a Tables,
    pub unit: Unit,
    /// What each placeholder stands for: an expression that can be evaluated again to no other effect.
    placeholders: FxHashMap<PlaceholderId, Expr>,
    local_functions: FxHashMap<MethodId, FunctionId>,
    /// While a list pattern's element is being read, the list's length, if that has been read already.
    known_length: Option<(MethodRef, Expr)>,
    /// The function whose code is being translated.
    frame: Frame,
    pub coroutines: Vec<Coroutine>,
    /// The variables that pointers are taken to, and where. They must stay on the stack.
    pub pointed_at: Vec<(LocalId, Span)>,
}

struct Frame {
    function: FunctionId,
    coroutine: Option<Coroutine>,
    /// Whether anything in its expressions needs an empty stack.
    needs_spilling: bool,
    /// The labels that start statements embedded in expressions.
    embedded: FxHashSet<LabelId>,
    /// How many `try` blocks the current statement is in.
    try_depth: u32,
    /// The source of the code that is being translated.
    source: Option<Span>,
}

impl Frame {
    fn new(function: FunctionId) -> Frame {
        Frame {
            function,
            coroutine: None,
            needs_spilling: false,
            embedded: FxHashSet::default(),
            try_depth: 0,
            source: None,
        }
    }

    fn is_async(&self) -> bool {
        self.coroutine.as_ref().is_some_and(|coroutine| coroutine.awaits.is_some())
    }
}

/// The type of a variable, parameter or result that may be a reference.
fn passed(ty: TypeId, ref_kind: RefKind) -> Type {
    if ref_kind.is_by_ref() { Type::SymbolReference(ty) } else { Type::Symbol(ty) }
}

impl<'a> Translator<'a> {
    /// Starts a unit whose locals and labels keep the ids that they have in the tables.
    pub fn new(library: Library<'a>, method: MethodId, tables: &'a Tables, is_marked: bool) -> Self {
        let symbols = library.symbols;
        let mut unit = Unit::new(tables.labels.len() as u32, is_marked);
        unit.locals.extend(tables.locals.iter().map(|local| Local {
            name: local.name,
            ty: passed(local.ty, local.ref_kind),
            storage: Storage::Variable,
        }));

        let (definition, signature) = (&symbols[method], symbols.definition_signature(method));
        let owner = symbols.instance_type(definition.owner);
        let this_type = if symbols.is_value_type(owner) { Type::SymbolReference(owner) } else { Type::Symbol(owner) };
        let this = (!definition.modifiers.is_static()).then(|| unit.add_local(this_type, Storage::Variable));
        let return_type = passed(signature.return_type, signature.return_ref_kind);
        unit.add_function(Function {
            type_parameters: definition.type_parameters.clone(),
            this,
            ..Function::new(Name::Exact(symbols.text(definition.name).into()), Role::Member, return_type)
        });

        Translator {
            symbols,
            library,
            method,
            tables,
            unit,
            placeholders: FxHashMap::default(),
            local_functions: FxHashMap::default(),
            known_length: None,
            frame: Frame::new(FunctionId::MEMBER),
            coroutines: Vec::new(),
            pointed_at: Vec::new(),
        }
    }

    /// Says that the code which follows is that of some source, unless the binder has made it up.
    fn mark(&mut self, source: impl Into<Option<Span>>, out: &mut Vec<Stmt>) {
        self.frame.source = source.into().filter(|span| span.start < span.end);
        out.extend(self.unit.mark(Mark::Source(self.frame.source)));
    }

    /// Translates an expression that counts as a statement of its own to a debugger.
    fn marked(&mut self, expression: &bound::Expr) -> Lowered<Expr> {
        let mut mark = Vec::new();
        self.mark(expression.span, &mut mark);
        Ok(self.expression(expression)?.after(mark))
    }

    /// Translates a template in which a placeholder stands for `value`.
    fn instantiate(&mut self, template: &bound::Expr, placeholder: PlaceholderId, value: Expr) -> Lowered<Expr> {
        self.placeholders.insert(placeholder, value);
        self.expression(template)
    }

    /// Whether an expression's type is one that the symbol table knows, and passes a test.
    fn has_type(&self, expression: &Expr, test: impl Fn(&Symbols, TypeId) -> bool) -> bool {
        expression.ty.symbol().is_some_and(|ty| test(self.symbols, ty))
    }
}
