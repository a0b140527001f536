//! Lets an editor see what the binder knows at one expression, even if the code around that is wrong.

use std::sync::Mutex;

use clr_lite_symbols::{NamespaceOrType, ScopeId};

use crate::BindOptions;
use crate::binder::ThisAccess;
use crate::expressions::Meaning;
use crate::prelude::*;
use crate::scopes::LocalName;

/// Waits for the expression that has a span to be bound.
pub struct Observer {
    watched: Span,
    seen: Mutex<Option<Observation>>,
}

pub struct Observation {
    /// What the expression means.
    pub subject: Subject,
    pub scope: ScopeId,
    pub has_this: bool,
    /// Those that are in scope and have been declared, innermost first.
    pub variables: Vec<Variable>,
    pub functions: Vec<MethodId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Named(NamespaceOrType),
    /// The error type stands for a value that has no type, too.
    Value(TypeId),
}

#[derive(Clone, Copy)]
pub struct Variable {
    pub name: Name,
    pub span: Span,
    pub ty: TypeId,
    pub kind: VariableKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum VariableKind {
    Local,
    Parameter,
    Constant,
    Range,
}

impl Observer {
    pub fn new(watched: Span) -> Observer {
        Observer { watched, seen: Mutex::default() }
    }

    pub fn finish(self) -> Option<Observation> {
        self.seen.into_inner().ok()?
    }
}

impl Observation {
    /// What there is to know at a place that has no variables.
    pub fn outside_code(scope: ScopeId) -> Observation {
        let subject = Subject::Value(TypeId::ERROR);
        Observation { subject, scope, has_this: false, variables: Vec::new(), functions: Vec::new() }
    }

    fn unknowns(&self) -> usize {
        let variables = self.variables.iter().filter(|variable| variable.ty.is_error());
        variables.count() + usize::from(self.subject == Subject::Value(TypeId::ERROR))
    }
}

/// Binds an expression that is in no body, such as an attribute's argument.
pub fn observe_alone(
    symbols: &Symbols,
    options: &BindOptions,
    scope: ScopeId,
    expression: ExpressionId,
) -> Observation {
    let mut binder = Binder::for_expression(symbols, options, scope);
    let meaning = binder.bind_meaning(expression);
    binder.observation(&meaning)
}

/// Whether an extension method could be called on a value of a type.
pub fn extends(symbols: &Symbols, options: &BindOptions, scope: ScopeId, method: MethodRef, receiver: TypeId) -> bool {
    Binder::for_expression(symbols, options, scope).takes_receiver(method, receiver)
}

impl<'a> Binder<'a> {
    /// A lambda may be bound for several lists of parameters, of which the one that makes the most sense counts.
    pub(crate) fn show_observer(&self, observer: &Observer, span: Span, meaning: &Meaning<'a>) {
        if span == observer.watched
            && let Ok(mut seen) = observer.seen.lock()
        {
            let observation = self.observation(meaning);
            if seen.as_ref().is_none_or(|earlier| observation.unknowns() <= earlier.unknowns()) {
                *seen = Some(observation);
            }
        }
    }

    fn observation(&self, meaning: &Meaning<'a>) -> Observation {
        let subject = match *meaning {
            Meaning::Namespace(namespace) => Subject::Named(NamespaceOrType::Namespace(namespace)),
            Meaning::Type(ty) => Subject::Named(NamespaceOrType::Type(ty)),
            Meaning::Event(ref access) => Subject::Value(self.symbols.event_type(access.event)),
            Meaning::Operand(ref operand) => Subject::Value(operand.ty().unwrap_or(TypeId::ERROR)),
        };
        let has_this = self.context.this == ThisAccess::Available || self.context.is_in_nameof;
        let mut observation = Observation { subject, has_this, ..Observation::outside_code(self.context.scope) };
        for name in self.scopes.visible(self.context.locals) {
            let Some(&(ref local, span)) = self.scopes.find(self.context.locals, name) else { continue };
            let (ty, kind) = match *local {
                LocalName::Variable(id) if self.scopes.is_untyped(id) => continue,
                LocalName::Variable(id) if matches!(self.tables[id].kind, LocalKind::Parameter(_)) => {
                    (self.tables[id].ty, VariableKind::Parameter)
                }
                LocalName::Variable(id) => (self.tables[id].ty, VariableKind::Local),
                LocalName::Stored(ref field) => (field.ty, VariableKind::Parameter),
                LocalName::Constant(ref value) => (value.ty, VariableKind::Constant),
                LocalName::RangeVariable(ref variable) => (variable.ty, VariableKind::Range),
                LocalName::Function(function, _) => {
                    observation.functions.push(function);
                    continue;
                }
                LocalName::NotYetDeclared => continue,
            };
            observation.variables.push(Variable { name, span, ty, kind });
        }
        observation
    }
}
