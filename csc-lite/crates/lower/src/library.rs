//! Finds the types and members of the core library that generated code calls.

use clr_lite_diagnostics::Span;
use clr_lite_symbols::{MethodId, MethodRef, Symbols, TypeId};

use crate::Lowered;
use crate::tree::{ClassId, Dispatch, Expr, Function, FunctionId, Name, Role, Stmt, Unit};

mod errors {
    clr_lite_diagnostics::diagnostics! {
        error 518 missing_type(namespace, name) = "the generated code needs the type '{namespace}.{name}', which no reference defines";
        error 656 missing_member(owner, name) = "the generated code needs the member '{owner}.{name}', which is missing";
    }
}

/// The core library, as one method sees it: what is missing is reported at that method.
#[derive(Clone, Copy)]
pub struct Library<'a> {
    pub symbols: &'a Symbols,
    user: Option<Span>,
}

impl<'a> Library<'a> {
    pub fn new(symbols: &'a Symbols, user: MethodId) -> Self {
        Library { symbols, user: symbols[user].origin.span() }
    }

    pub fn ty(self, namespace: &str, name: &str, arguments: &[TypeId]) -> Lowered<TypeId> {
        match self.symbols.find_type(namespace, name, arguments.len()) {
            Some(definition) => Ok(self.symbols.construct(definition, arguments)),
            None => Err(errors::missing_type(self.user, namespace, name).into()),
        }
    }

    pub fn method(self, owner: TypeId, name: &str, parameters: &[TypeId]) -> Lowered<MethodRef> {
        self.require(self.symbols.find_method(owner, name, parameters), owner, name)
    }

    /// The instantiation of the generic method that has this name and as many parameters.
    pub fn generic_method(
        self,
        owner: TypeId,
        name: &str,
        parameter_count: usize,
        type_arguments: &[TypeId],
    ) -> Lowered<MethodRef> {
        let symbols = self.symbols;
        let found = symbols.methods_named(owner, symbols.name(name)).find(|method| {
            symbols[method.definition].type_parameters.len() == type_arguments.len()
                && symbols.definition_signature(method.definition).parameters.len() == parameter_count
        });
        Ok(symbols.construct_method(self.require(found, owner, name)?, type_arguments))
    }

    fn require(self, found: Option<MethodRef>, owner: TypeId, name: &str) -> Lowered<MethodRef> {
        found.ok_or_else(|| errors::missing_member(self.user, self.symbols.display(owner), name).into())
    }

    /// A call of the static method that takes the given types.
    pub(crate) fn call(self, owner: TypeId, name: &str, parameters: &[TypeId], arguments: Vec<Expr>) -> Lowered<Expr> {
        let method = self.method(owner, name, parameters)?;
        Ok(Expr::call(method, Dispatch::Direct, arguments, self.symbols.return_type(method)))
    }

    pub(crate) fn construct(self, ty: TypeId, parameters: &[TypeId], arguments: Vec<Expr>) -> Lowered<Expr> {
        let declared = self.symbols.find_method(ty, ".ctor", parameters).filter(|found| found.owner == ty);
        Ok(Expr::construct(self.require(declared, ty, ".ctor")?, arguments, ty))
    }

    /// The statement with which the constructor of a class that derives from `object` starts.
    pub(crate) fn initialize_object(self, this: Expr) -> Lowered<Stmt> {
        Ok(Stmt::Expression(self.call(TypeId::OBJECT, ".ctor", &[], vec![this])?))
    }

    /// Gives a made-up class a constructor that takes and does nothing.
    pub(crate) fn add_constructor(self, unit: &mut Unit, class: ClassId) -> Lowered<FunctionId> {
        let name = Name::Exact(".ctor".into());
        let (constructor, this) = unit.add_method(class, Function::new(name, Role::Constructor, TypeId::VOID));
        unit[constructor].body.statements.push(self.initialize_object(this)?);
        Ok(constructor)
    }
}
