//! Finds the types and members of the core library that generated code calls.

use clr_lite_diagnostics::Span;
use clr_lite_symbols::{MethodId, MethodRef, Symbols, TypeId};

use crate::tree::{
    ClassId, Dispatch, Expr, Function, FunctionId, Method, Name, Purpose, Role, Stmt, Storage, Type, Unit,
};
use crate::{Lowered, errors};

/// The core library, as one method sees it: what is missing is reported at that method.
#[derive(Clone, Copy)]
pub struct Library<'a> {
    pub symbols: &'a Symbols,
    pub(crate) user: MethodId,
}

impl<'a> Library<'a> {
    pub fn new(symbols: &'a Symbols, user: MethodId) -> Self {
        Library { symbols, user }
    }

    fn place(self) -> Option<Span> {
        self.symbols[self.user].origin.span()
    }

    pub fn ty(self, namespace: &str, name: &str, arguments: &[TypeId]) -> Lowered<TypeId> {
        match self.symbols.find_type(namespace, name, arguments.len()) {
            Some(definition) => Ok(self.symbols.construct(definition, arguments)),
            None => Err(errors::missing_type(self.place(), namespace, name).into()),
        }
    }

    pub fn method(self, owner: TypeId, name: &str, parameters: &[TypeId]) -> Lowered<MethodRef> {
        self.require(self.symbols.find_method(owner, name, parameters), owner, name)
    }

    /// The instantiation of a generic method that takes the given types.
    pub fn generic_method(
        self,
        owner: TypeId,
        name: &str,
        type_arguments: &[TypeId],
        parameters: &[TypeId],
    ) -> Lowered<MethodRef> {
        let symbols = self.symbols;
        let found = symbols
            .methods_named(owner, symbols.name(name))
            .filter(|method| symbols[method.definition].type_parameters.len() == type_arguments.len())
            .map(|method| symbols.construct_method(method, type_arguments))
            .find(|&method| {
                symbols.signature(method).parameters.iter().map(|parameter| parameter.ty).eq(parameters.iter().copied())
            });
        self.require(found, owner, name)
    }

    /// The first method of a name that a type declares.
    pub(crate) fn only_method(self, owner: TypeId, name: &str) -> Lowered<MethodRef> {
        self.require(self.symbols.methods_named(owner, self.symbols.name(name)).next(), owner, name)
    }

    fn require(self, found: Option<MethodRef>, owner: TypeId, name: &str) -> Lowered<MethodRef> {
        found.ok_or_else(|| errors::missing_member(self.place(), self.symbols.display(owner), name).into())
    }

    /// A call of the static method that takes the given types.
    pub(crate) fn call(self, owner: TypeId, name: &str, parameters: &[TypeId], arguments: Vec<Expr>) -> Lowered<Expr> {
        let method = self.method(owner, name, parameters)?;
        Ok(Expr::call(method, Dispatch::Direct, arguments, self.symbols.return_type(method)))
    }

    /// A call of the instance method that takes exactly the arguments' types, on an object or on a struct in place.
    pub(crate) fn invoke(self, receiver: Expr, name: &str, arguments: Vec<Expr>) -> Lowered<Expr> {
        let parameters: Vec<_> = arguments.iter().filter_map(|argument| argument.ty.symbol()).collect();
        let method = self.method(receiver.ty.declared(), name, &parameters)?;
        Ok(self.call_on(receiver, method, arguments, self.symbols.return_type(method)))
    }

    fn call_on(self, receiver: Expr, method: impl Into<Method>, mut arguments: Vec<Expr>, result: TypeId) -> Expr {
        let is_struct = self.symbols.is_value_type(receiver.ty.declared());
        arguments.insert(0, if is_struct { receiver.address(Purpose::Receiver) } else { receiver });
        Expr::call(method, if is_struct { Dispatch::Direct } else { Dispatch::Virtual }, arguments, result)
    }

    /// A call of a builder's method that takes a state machine, and perhaps an awaiter, of any type and by `ref`.
    pub(crate) fn drive(self, builder: Expr, name: &str, awaiter: Option<Expr>, machine: Expr) -> Lowered<Stmt> {
        let Type::Class(class) = machine.ty else { unreachable!("a state machine is made up") };
        let leading = self.symbols.type_list(awaiter.as_ref().map(|awaiter| awaiter.ty.declared()).as_slice());
        let method = MethodRef { arguments: leading, ..self.only_method(builder.ty.declared(), name)? };
        let arguments = awaiter.into_iter().chain([machine]).map(|variable| variable.address(Purpose::Write)).collect();
        Ok(Stmt::Expression(self.call_on(builder, Method::OverClass(method, class), arguments, TypeId::VOID)))
    }

    pub(crate) fn construct(self, ty: TypeId, parameters: &[TypeId], arguments: Vec<Expr>) -> Lowered<Expr> {
        let declared = self.symbols.find_method(ty, ".ctor", parameters).filter(|found| found.owner == ty);
        Ok(Expr::construct(self.require(declared, ty, ".ctor")?, arguments, ty))
    }

    pub(crate) fn throw_not_supported(self) -> Lowered<Stmt> {
        Ok(Stmt::Throw(Some(self.construct(self.ty("System", "NotSupportedException", &[])?, &[], Vec::new())?)))
    }

    /// The statement with which the constructor of a class that derives from `object` starts.
    pub(crate) fn initialize_object(self, this: Expr) -> Lowered<Stmt> {
        Ok(Stmt::Expression(self.call(TypeId::OBJECT, ".ctor", &[], vec![this])?))
    }

    /// Gives a made-up class a constructor that takes and does nothing.
    pub(crate) fn add_constructor(self, unit: &mut Unit, class: ClassId) -> Lowered<FunctionId> {
        let this = unit.add_local(Type::Class(class), Storage::Variable);
        let body = vec![self.initialize_object(unit.local(this))?].into();
        let constructor = Function::new(Name::Exact(".ctor".into()), Role::Constructor, TypeId::VOID);
        Ok(unit.add_function(Function { class: Some(class), this: Some(this), body, ..constructor }))
    }
}
