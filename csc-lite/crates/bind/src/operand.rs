//! An expression before it has met the type that its context wants. Most already have a type. The rest are forms that
//! only a conversion turns into a bound node, and they never leave the binder.

use std::cell::RefCell;

use smallvec::SmallVec;

use crate::binder::Context;
use crate::conversions::Source;
use crate::expressions::{Branches, Element, Interpolation, MethodGroup, TargetTypedNew, TupleLiteral};
use crate::functions::Lambda;
use crate::prelude::*;

pub(crate) enum Operand<'a> {
    Value(Expr),
    Pending(Box<Pending<'a>>),
}

pub(crate) struct Pending<'a> {
    pub form: Form<'a>,
    /// The type that it has if nothing asks for another.
    pub natural_type: Option<TypeId>,
    pub span: Span,
    pub context: Context<'a>,
    /// Whether it can take each type that has been asked of it. Where forms nest, each enclosing one asks again.
    pub answers: RefCell<SmallVec<[(TypeId, bool); 2]>>,
}

pub(crate) enum Form<'a> {
    Null,
    Default,
    Throw(Expr),
    Methods(MethodGroup),
    /// `&Method`
    MethodAddress(MethodGroup),
    Lambda(Lambda<'a>),
    New(TargetTypedNew<'a>),
    /// A conditional or a switch expression.
    Branches(Branches<'a>),
    Interpolation(Interpolation<'a>),
    Tuple(TupleLiteral<'a>),
    Collection(Vec<Element<'a>>),
    /// `out var x` or `out _`, which takes its parameter's type.
    UntypedVariable(LocalId),
}

impl From<Expr> for Operand<'_> {
    fn from(value: Expr) -> Self {
        Operand::Value(value)
    }
}

impl<'a> Operand<'a> {
    pub fn ty(&self) -> Option<TypeId> {
        match self {
            Operand::Value(value) => Some(value.ty),
            Operand::Pending(pending) => pending.natural_type,
        }
    }

    pub fn span(&self) -> Span {
        match self {
            Operand::Value(value) => value.span,
            Operand::Pending(pending) => pending.span,
        }
    }

    pub fn form(&self) -> Option<&Form<'a>> {
        match self {
            Operand::Value(_) => None,
            Operand::Pending(pending) => Some(&pending.form),
        }
    }

    pub fn value(&self) -> Option<&Expr> {
        match self {
            Operand::Value(value) => Some(value),
            Operand::Pending(_) => None,
        }
    }

    pub fn constant(&self) -> Option<&Constant> {
        self.value()?.constant()
    }

    pub fn lambda(&self) -> Option<&Lambda<'a>> {
        if let Form::Lambda(lambda) = self.form()? { Some(lambda) } else { None }
    }

    pub fn method_group(&self) -> Option<&MethodGroup> {
        if let Form::Methods(group) = self.form()? { Some(group) } else { None }
    }

    /// Takes out the method group that it is, or gives itself back.
    pub fn into_method_group(self) -> Result<MethodGroup, Self> {
        match self {
            Operand::Pending(pending) => match pending.form {
                Form::Methods(group) => Ok(group),
                _ => Err(Operand::Pending(pending)),
            },
            value => Err(value),
        }
    }

    /// Whether it is a method group or an anonymous function.
    pub fn is_function(&self) -> bool {
        matches!(self.form(), Some(Form::Methods(_) | Form::Lambda(_)))
    }

    /// Whether it is `default` or `new()`, which have errors of their own for when nothing gives them a type.
    pub fn needs_target(&self) -> bool {
        matches!(self.form(), Some(Form::Default | Form::New(_)))
    }

    pub fn is_null(&self) -> bool {
        matches!(self.form(), Some(Form::Null))
    }

    pub fn has_error(&self, symbols: &Symbols) -> bool {
        self.ty().is_some_and(|ty| symbols.contains_error(ty))
    }

    /// What the rules of conversion need to know of it, if it is a value or null.
    pub fn source(&self) -> Option<Source<'_>> {
        match self.ty() {
            Some(ty) => Some(Source::Typed(ty, self.constant())),
            None => self.is_null().then_some(Source::Null),
        }
    }

    /// How messages name its type.
    pub fn describe(&self, symbols: &Symbols) -> String {
        match (self.ty(), self.form()) {
            (Some(ty), _) => symbols.display(ty),
            (_, Some(Form::Null)) => "<null>".into(),
            (_, Some(Form::Default)) => "default".into(),
            (_, Some(Form::Throw(_))) => "<throw expression>".into(),
            (_, Some(Form::Methods(_))) => "method group".into(),
            (_, Some(Form::MethodAddress(_))) => "&method group".into(),
            (_, Some(Form::Lambda(_))) => "lambda expression".into(),
            (_, Some(Form::New(_))) => "new()".into(),
            (_, Some(Form::Collection(_))) => "collection expression".into(),
            (_, Some(Form::Tuple(TupleLiteral { elements, .. }))) => {
                format!("({})", elements.iter().map(|element| element.describe(symbols)).collect::<Vec<_>>().join(", "))
            }
            _ => "target-typed expression".into(),
        }
    }
}

impl<'a> Binder<'a> {
    pub fn pending(&self, form: Form<'a>, natural_type: Option<TypeId>, span: Span) -> Operand<'a> {
        Operand::Pending(Box::new(Pending {
            form,
            natural_type,
            span,
            context: self.context,
            answers: RefCell::default(),
        }))
    }

    /// Gives an operand its natural type, if it has one.
    pub fn settle(&mut self, operand: Operand<'a>) -> Operand<'a> {
        match (operand.ty(), operand) {
            (Some(ty), Operand::Pending(pending)) => self.realize(*pending, ty).into(),
            (_, operand) => operand,
        }
    }

    /// The type that an operand has of itself, which for a function is a delegate type.
    pub fn natural_type(&mut self, operand: &Operand<'a>) -> Option<TypeId> {
        operand.ty().or_else(|| self.function_type(operand.form()?))
    }

    /// The operand as a value, where no type is wanted in particular.
    pub fn natural(&mut self, operand: Operand<'a>) -> Expr {
        let pending = match self.settle(operand) {
            Operand::Value(value) => return value,
            Operand::Pending(pending) => pending,
        };
        if let Some(delegate) = self.function_type(&pending.form) {
            return self.realize(*pending, delegate);
        }
        let span = pending.span;
        let diagnostic = match &pending.form {
            Form::Null => errors::null_not_valid(span),
            Form::Default => errors::default_has_no_target(span),
            Form::Throw(_) => errors::throw_not_allowed(span),
            Form::Methods(_) | Form::MethodAddress(_) | Form::Lambda(_) => errors::no_delegate_type(span),
            Form::Tuple(_) => errors::tuple_has_no_type(span),
            Form::Collection(_) => errors::collection_has_no_target(span),
            Form::New(_) => errors::new_has_no_target(span),
            Form::Branches(branches) => branches.no_common_type(self.symbols, span),
            Form::Interpolation(_) | Form::UntypedVariable(_) => errors::declaration_not_allowed(span),
        };
        self.reject(diagnostic, vec![Operand::Pending(pending)])
    }

    /// Gives up on operands whose consumer is wrong, keeping what flow analysis and further errors can use.
    pub fn abandon(&mut self, operands: impl IntoIterator<Item = Operand<'a>>, span: Span) -> Expr {
        build::error(operands.into_iter().map(|operand| self.salvage(operand)).collect(), span)
    }

    /// The operand as a value of its natural type, or of the error type if it has none.
    pub fn salvage(&mut self, operand: Operand<'a>) -> Expr {
        match self.settle(operand) {
            Operand::Value(value) => value,
            Operand::Pending(pending) => self.realize(*pending, TypeId::ERROR),
        }
    }

    /// Turns a form into a value of a type that it is known to convert to, or abandons it if that is the error type.
    pub fn realize(&mut self, pending: Pending<'a>, ty: TypeId) -> Expr {
        let Pending { form, span, context, .. } = pending;
        self.in_context(context, |binder| match form {
            Form::Null | Form::Default => build::default(binder.symbols, ty, span),
            Form::Throw(exception) => Expr::new(ExprKind::Throw(Box::new(exception)), ty, span),
            Form::Methods(group) | Form::MethodAddress(group) if ty.is_error() => group.abandon(Vec::new()),
            Form::Methods(group) => binder.realize_method_group(group, ty, span),
            Form::MethodAddress(group) => binder.realize_method_address(group, ty, span),
            Form::Lambda(lambda) => binder.realize_lambda(lambda, ty, span),
            Form::Tuple(literal) => binder.realize_tuple(literal.elements, ty, span),
            Form::Collection(elements) => binder.realize_collection(elements, ty, span),
            Form::New(creation) => binder.realize_new(creation, ty, span),
            Form::Branches(branches) => binder.realize_branches(branches, ty, span),
            Form::Interpolation(interpolation) => binder.realize_interpolation(interpolation, ty, span),
            Form::UntypedVariable(local) => {
                binder.infer_variable_type(local, ty);
                Expr::new(ExprKind::Local(local), ty, span)
            }
        })
    }
}
