//! Conversions (ECMA-334 10): whether one exists, which reports nothing and changes nothing, and applying it.

mod apply;
mod failure;
pub mod standard;
mod user_defined;

use user_defined::Allowed;
pub use user_defined::operator_owners;

use crate::operand::Pending;
use crate::prelude::*;

/// What is converted.
#[derive(Clone, Copy)]
pub enum Source<'c> {
    Null,
    Typed(TypeId, Option<&'c Constant>),
}

impl Source<'_> {
    fn ty(self) -> Option<TypeId> {
        match self {
            Source::Null => None,
            Source::Typed(ty, _) => Some(ty),
        }
    }
}

impl From<TypeId> for Source<'_> {
    fn from(ty: TypeId) -> Self {
        Source::Typed(ty, None)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conversion {
    Identity,
    /// Among numbers, enums and pointers.
    Numeric,
    Reference,
    Boxing,
    Downcast,
    Unboxing,
    /// To or from `T?`, around a conversion of the underlying types.
    Nullable,
    Span,
    /// Element by element.
    Tuple,
    UserDefined {
        method: MethodRef,
        is_lifted: bool,
    },
    /// Several user-defined conversions apply. That counts as existing, and is an error to use.
    Ambiguous(MethodRef, MethodRef),
    /// A [`Form`] takes the target type.
    Form,
    /// A lambda or a method group takes its natural delegate type, which converts to the target.
    FunctionType(TypeId),
}

impl Conversion {
    fn can_be_lifted(self) -> bool {
        matches!(self, Conversion::Identity | Conversion::Numeric | Conversion::Tuple)
    }
}

pub fn implicit(symbols: &Symbols, source: Source, to: TypeId) -> Option<Conversion> {
    standard::implicit(symbols, source, to).or_else(|| user_defined::find(symbols, source, to, Allowed::Implicit))
}

pub fn converts_implicitly(symbols: &Symbols, from: TypeId, to: TypeId) -> bool {
    implicit(symbols, from.into(), to).is_some()
}

fn converts_explicitly(symbols: &Symbols, from: TypeId, to: TypeId) -> bool {
    let by_operator = || user_defined::find(symbols, from.into(), to, Allowed::Explicit { checked: false });
    standard::any(symbols, from.into(), to).or_else(by_operator).is_some()
}

impl<'a> Binder<'a> {
    pub fn implicit_conversion(&mut self, operand: &Operand<'a>, to: TypeId) -> Option<Conversion> {
        if let Some(conversion) = self.tuple_literal_conversion(operand, to, Self::implicit_conversion) {
            return Some(conversion);
        }
        let by_type = operand.source().and_then(|source| implicit(self.symbols, source, to));
        match operand {
            Operand::Pending(pending) if by_type.is_none() => {
                self.form_conversion(pending, to).or_else(|| self.operator_for_form(operand, to, Allowed::Implicit))
            }
            _ => by_type,
        }
    }

    /// The conversion that a cast performs.
    pub fn explicit_conversion(&mut self, operand: &Operand<'a>, to: TypeId) -> Option<Conversion> {
        if let Some(conversion) = self.tuple_literal_conversion(operand, to, Self::explicit_conversion) {
            return Some(conversion);
        }
        let (symbols, allowed) = (self.symbols, Allowed::Explicit { checked: self.is_checked() });
        let by_type = operand.source().and_then(|source| {
            standard::any(symbols, source, to).or_else(|| user_defined::find(symbols, source, to, allowed))
        });
        by_type
            .or_else(|| self.implicit_conversion(operand, to))
            .or_else(|| self.operator_for_form(operand, to, allowed))
    }

    /// A user-defined conversion of what converts by its form: a tuple literal, or in a cast a function too.
    fn operator_for_form(&mut self, operand: &Operand<'a>, to: TypeId, allowed: Allowed) -> Option<Conversion> {
        let is_tuple = matches!(operand.form()?, Form::Tuple(_));
        if !(is_tuple || operand.is_function() && allowed != Allowed::Implicit) {
            return None;
        }
        let mut sources = user_defined::operand_types(self.symbols, to, allowed);
        sources.retain(|&mut from| match operand {
            Operand::Pending(pending) if !is_tuple => self.form_conversion(pending, from).is_some(),
            _ => self.tuple_literal_conversion(operand, from, Self::implicit_conversion).is_some(),
        });
        user_defined::find_among(self.symbols, &sources, to, allowed)
    }

    fn form_conversion(&mut self, pending: &Pending<'a>, to: TypeId) -> Option<Conversion> {
        let known = pending.answers.borrow().iter().find_map(|&(ty, exists)| ty.is_exactly(to).then_some(exists));
        let exists = known.unwrap_or_else(|| {
            let exists =
                to.is_error() || self.in_context(pending.context, |binder| binder.takes_type(&pending.form, to));
            pending.answers.borrow_mut().push((to, exists));
            exists
        });
        if exists {
            Some(Conversion::Form)
        } else {
            self.natural_target(&pending.form, to).map(Conversion::FunctionType)
        }
    }

    fn takes_type(&mut self, form: &Form<'a>, to: TypeId) -> bool {
        match form {
            Form::Null | Form::Tuple(_) => false,
            Form::Collection(elements) => self.collection_converts(elements, to),
            Form::Default | Form::Throw(_) | Form::New(_) | Form::UntypedVariable(_) => true,
            Form::Methods(group) => self.symbols.is_delegate(to) && self.method_group_converts(group, to),
            Form::MethodAddress(group) => self.symbols.is_pointer(to) && self.method_group_converts(group, to),
            Form::Lambda(lambda) => self.lambda_converts(lambda, to),
            Form::Branches(branches) => {
                branches.values.iter().all(|value| self.implicit_conversion(value, to).is_some())
            }
            Form::Interpolation(_) => self.is_interpolation_target(to),
        }
    }

    /// The natural type of a function, or the tree of that type, if the target is a type that all of those derive from.
    fn natural_target(&mut self, form: &Form<'a>, to: TypeId) -> Option<TypeId> {
        let symbols = self.symbols;
        let is_untyped_tree = || {
            symbols.is_well_known(to, WellKnownType::Expression)
                || symbols.is_well_known(to, WellKnownType::LambdaExpression)
        };
        match form {
            Form::Methods(_) | Form::Lambda(_) if symbols.has_reference_conversion(TypeId::MULTICAST_DELEGATE, to) => {
                self.function_type(form)
            }
            Form::Lambda(_) if is_untyped_tree() => {
                Some(symbols.well_known_type(WellKnownType::ExpressionT, &[self.function_type(form)?]))
            }
            _ => None,
        }
    }

    /// Converts implicitly, or reports why that cannot be done.
    pub fn convert(&mut self, operand: impl Into<Operand<'a>>, to: TypeId) -> Expr {
        let operand = operand.into();
        match self.implicit_conversion(&operand, to) {
            Some(conversion) => self.apply_conversion(operand, conversion, to),
            None => self.fail_implicit_conversion(operand, to),
        }
    }

    /// Converts as a cast does, or reports why that cannot be done.
    pub fn cast(&mut self, operand: impl Into<Operand<'a>>, to: TypeId) -> Expr {
        let operand = operand.into();
        match self.explicit_conversion(&operand, to) {
            Some(conversion) => self.apply_conversion(operand, conversion, to),
            // A native integer converts from `void*`, and so from `null`.
            None if operand.is_null() && [TypeId::NINT, TypeId::NUINT].contains(&to) => {
                Expr::new(ExprKind::Default, to, operand.span())
            }
            None => self.fail_explicit_conversion(operand, to),
        }
    }

    pub fn bind_converted(&mut self, expression: ExpressionId, to: TypeId) -> Expr {
        let operand = self.bind_operand(expression);
        self.convert(operand, to)
    }

    /// Converts to the first of several types that the operand implicitly converts to; failing all, to the first.
    pub fn convert_to_any(&mut self, operand: Operand<'a>, types: &[TypeId]) -> Expr {
        let to = types.iter().copied().find(|&to| self.implicit_conversion(&operand, to).is_some());
        self.convert(operand, to.unwrap_or(types[0]))
    }
}
