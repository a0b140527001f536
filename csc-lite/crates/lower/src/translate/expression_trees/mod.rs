//! A lambda that is converted to `Expression<T>` becomes the calls of factory methods that build a description of it.

mod creation;
mod operators;
mod reflection;

use clr_lite_bound::{self as bound, ExprKind as Bound, PlaceholderId, StmtKind};
use clr_lite_symbols::{MethodKind, MethodRef, TypeId, WellKnownType};
use rustc_hash::FxHashMap;

use super::Translator;
use crate::tree::*;
use crate::{Lowered, errors};

impl Translator<'_> {
    pub(super) fn expression_tree(&mut self, function: FunctionId, body: &bound::Block, ty: TypeId) -> Lowered<Expr> {
        let node = self.library.ty(NAMESPACE, "Expression", &[])?;
        let mut quoter = Quoter {
            translator: self,
            node,
            parameters: FxHashMap::default(),
            placeholders: FxHashMap::default(),
            lifts: false,
        };
        Ok(Expr { ty: ty.into(), ..quoter.lambda(function, body, ty)? })
    }
}

const NAMESPACE: &str = "System.Linq.Expressions";

/// Makes the expressions that build nodes. All are given the type `Expression`, so that a factory's overload can be
/// found by the types of its arguments.
struct Quoter<'a, 'b> {
    translator: &'a mut Translator<'b>,
    node: TypeId,
    /// The `ParameterExpression` of each parameter of the lambdas that are being described.
    parameters: FxHashMap<LocalId, Expr>,
    /// The nodes of operands that are waiting for their one use.
    placeholders: FxHashMap<PlaceholderId, Expr>,
    /// Whether the operands are nullable, though the bound operator is stated over their underlying types.
    lifts: bool,
}

impl Quoter<'_, '_> {
    /// Calls a factory method, whose result keeps its own type.
    fn make(&self, name: &str, arguments: Vec<Expr>) -> Lowered<Expr> {
        let parameters: Vec<_> = arguments.iter().map(|argument| argument.ty.declared()).collect();
        self.translator.library.call(self.node, name, &parameters, arguments)
    }

    fn factory(&self, name: &str, arguments: impl Into<Vec<Expr>>) -> Lowered<Expr> {
        Ok(Expr { ty: self.node.into(), ..self.make(name, arguments.into())? })
    }

    fn array(&self, element: TypeId, elements: Vec<Expr>) -> Expr {
        let sizes = vec![Expr::int(elements.len() as i32)];
        Expr::new(ExprKind::NewArray { sizes, elements }, self.translator.symbols.vector(element))
    }

    fn quote_all(&mut self, expressions: &[bound::Expr]) -> Lowered<Expr> {
        let nodes = expressions.iter().map(|expression| self.quote(expression)).collect::<Lowered<_>>()?;
        Ok(self.array(self.node, nodes))
    }

    fn arguments(&mut self, arguments: &bound::Arguments) -> Lowered<Expr> {
        match arguments.evaluation_order {
            Some(_) => Err(errors::tree_with_reordered_arguments(arguments.values[0].span).into()),
            None => self.quote_all(&arguments.values),
        }
    }

    fn receiver(&mut self, receiver: Option<&bound::Expr>) -> Lowered<Expr> {
        receiver.map_or(Ok(Expr::default_of(self.node)), |receiver| self.quote(receiver))
    }

    fn lambda(&mut self, function: FunctionId, body: &bound::Block, ty: TypeId) -> Lowered<Expr> {
        let (symbols, tables, library) = (self.translator.symbols, self.translator.tables, self.translator.library);
        let ([bound::Stmt { kind: StmtKind::Return(Some(result)) | StmtKind::Expression(result), .. }], None) =
            (&body.statements[..], tables[function].async_result)
        else {
            return Err(errors::tree_with_statements(tables[function].span).into());
        };
        let (mut setup, mut parameters) = (Vec::new(), Vec::new());
        for &local in &tables[function].parameters {
            let name = Expr::string(tables[local].name.map_or("", |name| symbols.text(name)));
            let parameter = self.make("Parameter", vec![self.type_of(tables[local].ty)?, name])?;
            let parameter = self.translator.copy_to_temporary(parameter, &mut setup);
            self.parameters.insert(local, Expr { ty: self.node.into(), ..parameter.clone() });
            parameters.push(parameter);
        }

        let delegate = if symbols.is_delegate(ty) { ty } else { symbols.type_arguments(ty)[0] };
        let parameters = self.array(library.ty(NAMESPACE, "ParameterExpression", &[])?, parameters);
        let factory =
            library.generic_method(self.node, "Lambda", &[delegate], &[self.node, parameters.ty.declared()])?;
        Ok(Expr::call(factory, Dispatch::Direct, vec![self.quote(result)?, parameters], self.node).after(setup))
    }

    fn quote(&mut self, expression: &bound::Expr) -> Lowered<Expr> {
        let (symbols, ty, at) = (self.translator.symbols, expression.ty, expression.span);
        let refusal = match &expression.kind {
            Bound::Local(local) if let Some(parameter) = self.parameters.get(local) => return Ok(parameter.clone()),
            Bound::Local(local) => return self.captured(*local),
            Bound::Placeholder(placeholder) if let Some(node) = self.placeholders.remove(placeholder) => {
                return Ok(node);
            }
            Bound::Constant(_) | Bound::Default | Bound::This | Bound::TypeOf(_) | Bound::TypeOfDefinition(_) => {
                let value = self.translator.expression(expression)?;
                return self.constant(value, self.lifted_type(ty));
            }
            Bound::Ref(_, variable) => return self.quote(variable),
            Bound::Field { receiver, field } => {
                let receiver = self.receiver(receiver.as_deref())?;
                return self
                    .factory("Field", [receiver, self.field_info(Expr::field(None, Field::Symbol(*field), ty))?]);
            }
            Bound::Property(access) => return self.property(access),
            Bound::Call(call) if symbols[call.method.definition].kind == MethodKind::LocalFunction => {
                errors::tree_with_local_function(at)
            }
            Bound::Call(call) => return self.call(call, ty),
            Bound::Lambda { function, body } => {
                let lambda = self.lambda(*function, body, ty)?;
                return if symbols.is_well_known(ty, WellKnownType::ExpressionT) {
                    self.factory("Quote", [lambda])
                } else {
                    Ok(lambda)
                };
            }
            Bound::Base => errors::tree_with_base(at),
            Bound::Assign { .. }
            | Bound::CompoundAssign { .. }
            | Bound::CoalesceAssign(_)
            | Bound::EventAssign { .. } => errors::tree_with_assignment(at),
            Bound::ConditionalAccess { .. } => errors::tree_with_conditional_access(at),
            Bound::Throw(_) => errors::tree_with_throw(at),
            Bound::IsPattern { .. } => errors::tree_with_pattern(at),
            Bound::Switch { .. } => errors::tree_with_switch(at),
            Bound::Indirection(_)
            | Bound::AddressOf(_)
            | Bound::CallPointer { .. }
            | Bound::MethodAddress(_)
            | Bound::StackAlloc { .. }
            | Bound::SizeOf(_) => errors::tree_with_pointer(at),
            _ => match self.operator(expression).transpose().or_else(|| self.creation(expression).transpose()) {
                Some(node) => return node,
                None => errors::tree_with_other(at),
            },
        };
        Err(refusal.into())
    }

    fn constant(&self, value: Expr, ty: TypeId) -> Lowered<Expr> {
        let value = Expr { ty: TypeId::OBJECT.into(), ..self.translator.boxed(value).copied() };
        self.factory("Constant", [value, self.type_of(ty)?])
    }

    /// A variable of an enclosing function, as the field that closure conversion will make of it.
    fn captured(&self, local: LocalId) -> Lowered<Expr> {
        let variable = self.translator.unit.local(local);
        let container =
            Expr::new(ExprKind::Reflect { field: variable.clone().into(), aspect: Aspect::Container }, TypeId::OBJECT);
        self.factory("Field", [self.factory("Constant", [container])?, self.field_info(variable)?])
    }

    fn property(&mut self, access: &bound::PropertyAccess) -> Lowered<Expr> {
        let (receiver, getter) =
            (self.receiver(access.receiver.as_ref())?, access.getter.expect("a property that is read has a getter"));
        if access.arguments.values.is_empty() {
            return self.factory("Property", [receiver, self.method_info(getter)?]);
        }
        self.method_call(receiver, getter, &access.arguments)
    }

    fn method_call(&mut self, receiver: Expr, method: MethodRef, arguments: &bound::Arguments) -> Lowered<Expr> {
        let arguments = self.arguments(arguments)?;
        self.factory("Call", [receiver, self.method_info(method)?, arguments])
    }

    fn call(&mut self, call: &bound::Call, ty: TypeId) -> Lowered<Expr> {
        if let Some(node) = self.user_defined(call, ty)? {
            return Ok(node);
        }
        let receiver = self.receiver(call.receiver.as_ref())?;
        if self.translator.symbols.delegate_invoke(call.method.owner) == Some(call.method) {
            let arguments = self.arguments(&call.arguments)?;
            return self.factory("Invoke", [receiver, arguments]);
        }
        self.method_call(receiver, call.method, &call.arguments)
    }
}
