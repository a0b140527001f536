//! Overload resolution (ECMA-334 12.6.4). Resolving reports nothing and leaves the arguments as they are; the winner's
//! arguments are then converted by [`Binder::pass_arguments`], or the failure is reported.

mod applicability;
mod arguments;
mod better_conversion;
mod betterness;
mod bounds;
mod correspondence;
mod defaults;
mod failure;
mod inference;

use std::borrow::Cow;

pub use betterness::compare_declarations;
use clr_lite_symbols::{PropertyRef, Signature};
use correspondence::{Mismatch, Positions};
pub use failure::CallSite;
use smallvec::SmallVec;

use crate::conversions::Conversion;
use crate::conversions::standard::passes_unchanged;
use crate::prelude::*;

pub(crate) struct Argument<'a> {
    pub operand: Operand<'a>,
    pub name: Option<Identifier>,
    pub ref_kind: RefKind,
}

impl<'a, T: Into<Operand<'a>>> From<T> for Argument<'a> {
    fn from(operand: T) -> Self {
        Argument { operand: operand.into(), name: None, ref_kind: RefKind::None }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Callee {
    Method(MethodRef),
    Indexer(PropertyRef),
}

impl Callee {
    pub fn member(self) -> MemberRef {
        match self {
            Callee::Method(method) => method.into(),
            Callee::Indexer(indexer) => indexer.into(),
        }
    }

    fn declared_signature(self, symbols: &Symbols) -> &Signature {
        match self {
            Callee::Method(method) => symbols.definition_signature(method.definition),
            Callee::Indexer(indexer) => symbols.property_definition_signature(indexer.definition),
        }
    }

    fn signature(self, symbols: &Symbols) -> Cow<'_, Signature> {
        match self {
            Callee::Method(method) => symbols.signature(method),
            Callee::Indexer(indexer) => symbols.property_signature(indexer),
        }
    }

    /// The override that a receiver's type has, which gives the parameters their names and defaults.
    fn as_seen_through(self, symbols: &Symbols, receiver: Option<TypeId>) -> Callee {
        let member = self.member();
        match receiver {
            Some(receiver) if receiver != member.owner && symbols.header(member.definition).modifiers.is_virtual() => {
                let found = symbols.most_derived_override(member, receiver);
                found.method().map(Callee::Method).or(found.property().map(Callee::Indexer)).unwrap_or(self)
            }
            _ => self,
        }
    }

    fn display(self, symbols: &Symbols) -> String {
        match self {
            Callee::Method(method) => symbols.display(method),
            Callee::Indexer(indexer) => symbols.display(indexer),
        }
    }
}

/// What is being resolved.
#[derive(Clone, Copy, Default)]
pub(crate) struct Request<'r, 'a> {
    pub arguments: &'r [Argument<'a>],
    pub type_arguments: &'r [TypeId],
    pub receiver: Option<TypeId>,
    /// Whether only static, or only instance, members are wanted. The others are chosen only if nothing else applies.
    pub wants_static: Option<bool>,
    /// Whether the first argument is the receiver of an extension method.
    pub is_extension: bool,
    /// Whether the arguments are a delegate's parameters, so that none may be left out or packed.
    pub is_for_delegate: bool,
    /// What that delegate returns. Methods that return something else are chosen only if nothing else applies.
    pub result: Option<Slot>,
}

/// How one argument is passed to an applicable member.
#[derive(Clone, Copy)]
struct Passing {
    /// The parameter's type, or its element type in an expanded form.
    ty: TypeId,
    ref_kind: RefKind,
    conversion: Conversion,
}

pub(crate) struct Candidate<'a> {
    /// With its type arguments.
    pub callee: Callee,
    signature: Cow<'a, Signature>,
    /// The signature that gives the parameters' names and defaults.
    named: &'a Signature,
    is_expanded: bool,
    positions: Positions,
    passing: SmallVec<[Passing; 4]>,
    infers_function_type: bool,
}

impl Candidate<'_> {
    pub fn method(&self) -> MethodRef {
        match self.callee {
            Callee::Method(method) => method,
            Callee::Indexer(_) => unreachable!("resolving among methods gives a method"),
        }
    }

    fn default_count(&self) -> usize {
        let fixed = self.signature.parameters.len() - usize::from(self.is_expanded);
        fixed - self.positions.iter().filter(|&&position| usize::from(position) < fixed).count()
    }

    /// The parameters' positions in the order in which their values are evaluated, if names make that another order.
    fn evaluation_order(&self) -> Option<Box<[u16]>> {
        if self.positions.is_sorted() {
            return None;
        }
        let mut order = self.positions.to_vec();
        order.dedup();
        order.extend((0..self.signature.parameters.len() as u16).filter(|position| !self.positions.contains(position)));
        Some(order.into())
    }

    /// Whether it is applicable only because a lambda or a method group has a natural type.
    fn needs_function_type(&self) -> bool {
        self.infers_function_type || self.passing.iter().any(|it| matches!(it.conversion, Conversion::FunctionType(_)))
    }
}

/// Why a member is not applicable.
enum Rejection {
    Shape(Mismatch),
    Inference,
    Constraints(MethodRef),
    /// Never empty.
    Arguments(Vec<Unsuitable>),
}

/// An argument that does not suit its parameter.
#[derive(Clone, Copy)]
struct Unsuitable {
    index: usize,
    parameter: Slot,
}

pub(crate) enum Failure {
    Ambiguous(Callee, Callee),
    Inapplicable(Vec<Rejected>),
}

pub(crate) struct Rejected {
    callee: Callee,
    reason: Rejection,
}

impl<'a> Binder<'a> {
    pub fn resolve_methods(
        &mut self,
        methods: &[MethodRef],
        request: Request<'_, 'a>,
    ) -> Result<Candidate<'a>, Failure> {
        let callees: SmallVec<[Callee; 4]> = methods.iter().map(|&method| Callee::Method(method)).collect();
        self.resolve(&callees, request)
    }

    pub fn resolve(&mut self, callees: &[Callee], request: Request<'_, 'a>) -> Result<Candidate<'a>, Failure> {
        if let Some(exact) = self.exact_match(callees, request)
            && let Ok(candidate) = self.try_callee(exact, request)
        {
            return Ok(candidate);
        }
        let (mut applicable, mut rejected) = (Vec::new(), Vec::new());
        for &callee in callees {
            match self.try_callee(callee, request) {
                Ok(candidate) => applicable.push(candidate),
                Err(reason) => rejected.push(Rejected { callee, reason }),
            }
        }
        if applicable.len() > 1 {
            self.narrow_candidates(&mut applicable, request);
        }
        if applicable.is_empty() {
            Err(Failure::Inapplicable(rejected))
        } else {
            self.best_candidate(applicable, request)
        }
    }

    /// A non-generic member of the most derived type whose parameters are exactly the arguments cannot be beaten, so
    /// the rest of a large group such as `Console.WriteLine` need not be tried.
    fn exact_match(&self, callees: &[Callee], request: Request) -> Option<Callee> {
        let (symbols, owner) = (self.symbols, callees.get(1).and(callees.first())?.member().owner);
        if request.is_extension || !request.type_arguments.is_empty() || symbols.is_interface(owner) {
            return None;
        }
        callees.iter().copied().take_while(|callee| callee.member().owner == owner).find(|&callee| {
            let Callee::Method(method) = callee else { return false };
            let parameters = &callee.declared_signature(symbols).parameters;
            parameters.len() == request.arguments.len()
                && parameters.iter().zip(request.arguments).all(|(parameter, argument)| {
                    argument.name.is_none()
                        && argument.ref_kind == parameter.ref_kind
                        && argument.operand.value().is_some_and(|value| value.ty == parameter.ty)
                        && !symbols.contains_type_parameters(parameter.ty)
                })
                && symbols[method.definition].type_parameters.is_empty()
                && self.suits_request(callee, request)
                && callees.iter().all(|&other| self.priority(other) == 0)
        })
    }

    fn suits_request(&self, callee: Callee, request: Request) -> bool {
        let is_static = self.symbols.header(callee.member().definition).modifiers.is_static();
        request.wants_static.is_none_or(|wanted| wanted == is_static)
            && request.result.is_none_or(|wanted| {
                passes_unchanged(self.symbols, Slot::result_of(&callee.signature(self.symbols)), wanted)
            })
    }

    pub fn priority(&self, callee: Callee) -> i128 {
        let attributes = self
            .symbols
            .find_attributes(callee.member().definition, WellKnownType::OverloadResolutionPriorityAttribute);
        attributes.first().and_then(|attribute| attribute.argument(0)?.to_integer()).unwrap_or(0)
    }

    /// Drops the candidates that others take precedence over whatever the arguments.
    fn narrow_candidates(&self, candidates: &mut Vec<Candidate<'a>>, request: Request) {
        prefer(candidates, |candidate| self.suits_request(candidate.callee, request));
        prefer(candidates, |candidate| match candidate.callee {
            Callee::Method(method) => self.can_name_type_arguments(method),
            Callee::Indexer(_) => true,
        });
        let ranks: Vec<_> = candidates.iter().map(|it| (it.callee.member().owner, self.priority(it.callee))).collect();
        let mut distinct = ranks.clone();
        distinct.dedup();
        let mut outranked = ranks.iter().map(|&(owner, priority)| {
            distinct.iter().any(
                |&(other, higher)| if other == owner { higher > priority } else { hides(self.symbols, other, owner) },
            )
        });
        candidates.retain(|_| outranked.next() == Some(false));
    }
}

/// Keeps only the candidates that pass a test, unless none does.
fn prefer(candidates: &mut Vec<Candidate>, test: impl Fn(&Candidate) -> bool) {
    if candidates.len() > 1 && candidates.iter().any(&test) {
        candidates.retain(test);
    }
}

/// Whether an applicable member of one type removes those of another from the set.
fn hides(symbols: &Symbols, derived: TypeId, base: TypeId) -> bool {
    match (symbols.is_interface(derived), symbols.is_interface(base)) {
        (true, true) => symbols.all_interfaces(derived).contains(&base),
        (true, false) => base == TypeId::OBJECT,
        (false, true) => derived != TypeId::OBJECT,
        (false, false) => symbols.derives_from(derived, base),
    }
}
