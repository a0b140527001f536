//! Overload resolution (ECMA-334 12.6.4). Resolving reports nothing and leaves the arguments as they are; the winner's
//! arguments are then converted by [`Binder::pass_arguments`], or the failure is reported.

mod arguments;
mod betterness;
mod correspondence;
mod defaults;
mod failure;
mod inference;

use std::borrow::Cow;

use clr_lite_symbols::{PropertyRef, Signature};
use correspondence::{Mismatch, Positions};
pub use failure::CallSite;
use smallvec::SmallVec;

use crate::conversions::Conversion;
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
    pub result: Option<(RefKind, TypeId)>,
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
}

impl Candidate<'_> {
    pub fn method(&self) -> MethodRef {
        match self.callee {
            Callee::Method(method) => method,
            Callee::Indexer(_) => unreachable!("resolving among methods gives a method"),
        }
    }

    fn uses_defaults(&self) -> bool {
        let fixed = self.signature.parameters.len() - usize::from(self.is_expanded);
        self.positions.iter().filter(|&&position| usize::from(position) < fixed).count() < fixed
    }
}

/// Why a member is not applicable.
enum Rejection {
    Shape(Mismatch),
    Inference,
    Constraints(MethodRef),
    /// The indices of the arguments that do not suit their parameters, with those parameters' types and modes.
    Arguments(Vec<(usize, TypeId, RefKind)>),
}

pub(crate) enum Failure {
    Ambiguous(Callee, Callee),
    Inapplicable(Vec<Rejected>),
}

pub(crate) struct Rejected(Callee, Rejection);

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
                Err(rejection) => rejected.push(Rejected(callee, rejection)),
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

    /// A non-generic member of the most derived type whose parameters are exactly the arguments cannot be beaten, so the
    /// rest of a large group such as `Console.WriteLine` need not be tried.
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
                && self.priority(callee) == 0
        })
    }

    fn suits_request(&self, callee: Callee, request: Request) -> bool {
        let is_static = self.symbols.header(callee.member().definition).modifiers.is_static();
        request.wants_static.is_none_or(|wanted| wanted == is_static)
            && request.result.is_none_or(|wanted| {
                let signature = callee.signature(self.symbols);
                let returned = (signature.return_ref_kind, signature.return_type);
                crate::conversions::standard::passes_unchanged(self.symbols, returned, wanted)
            })
    }

    fn priority(&self, callee: Callee) -> i128 {
        let attributes = self
            .symbols
            .find_attributes(callee.member().definition, WellKnownType::OverloadResolutionPriorityAttribute);
        attributes.first().and_then(|attribute| attribute.argument(0)?.to_integer()).unwrap_or(0)
    }

    /// Drops the candidates that others take precedence over whatever the arguments.
    fn narrow_candidates(&self, candidates: &mut Vec<Candidate<'a>>, request: Request) {
        let symbols = self.symbols;
        if candidates.iter().any(|candidate| self.suits_request(candidate.callee, request)) {
            candidates.retain(|candidate| self.suits_request(candidate.callee, request));
        }
        let ranks: Vec<_> = candidates.iter().map(|it| (it.callee.member().owner, self.priority(it.callee))).collect();
        let mut distinct = ranks.clone();
        distinct.dedup();
        let hides = |derived: TypeId, base: TypeId| match (symbols.is_interface(derived), symbols.is_interface(base)) {
            (true, true) => symbols.all_interfaces(derived).contains(&base),
            (true, false) => base == TypeId::OBJECT,
            (false, true) => derived != TypeId::OBJECT,
            (false, false) => symbols.derives_from(derived, base),
        };
        let mut outranked = ranks.iter().map(|&(owner, priority)| {
            distinct.iter().any(|&(other, higher)| if other == owner { higher > priority } else { hides(other, owner) })
        });
        candidates.retain(|_| outranked.next() == Some(false));
    }

    fn try_callee(&mut self, callee: Callee, request: Request<'_, 'a>) -> Result<Candidate<'a>, Rejection> {
        let named = callee.as_seen_through(self.symbols, request.receiver).declared_signature(self.symbols);
        let normal = self.try_form(callee, named, false, request);
        let declared = &callee.declared_signature(self.symbols).parameters;
        if normal.is_ok() || request.is_for_delegate || !declared.last().is_some_and(|last| last.is_params()) {
            return normal;
        }
        match (normal, self.try_form(callee, named, true, request)) {
            (
                normal @ Err(Rejection::Arguments(_) | Rejection::Constraints(_)),
                Err(Rejection::Shape(_) | Rejection::Inference),
            ) => normal,
            (_, expanded) => expanded,
        }
    }

    fn try_form(
        &mut self,
        callee: Callee,
        named: &'a Signature,
        is_expanded: bool,
        request: Request<'_, 'a>,
    ) -> Result<Candidate<'a>, Rejection> {
        let positions =
            correspondence::positions(&named.parameters, request.arguments, is_expanded, !request.is_for_delegate);
        let positions = positions.map_err(Rejection::Shape)?;
        let callee = self.instantiate(callee, &positions, is_expanded, request)?;
        let signature = callee.signature(self.symbols);
        let (mut passing, mut unsuitable) = (SmallVec::new(), Vec::new());
        for (index, (argument, &position)) in request.arguments.iter().zip(&positions).enumerate() {
            let (ref_kind, ty) = self.parameter_at(&signature, position, is_expanded);
            let conversion = match index {
                0 if request.is_extension => self.receiver_conversion(&argument.operand, ty, ref_kind),
                _ => self.argument_conversion(argument, ty, ref_kind),
            };
            match conversion {
                Some(conversion) => passing.push(Passing { ty, ref_kind, conversion }),
                None => unsuitable.push((index, ty, ref_kind)),
            }
        }
        match callee {
            _ if !unsuitable.is_empty() => Err(Rejection::Arguments(unsuitable)),
            Callee::Method(method) if !method.arguments.is_empty() && !self.symbols.satisfies_constraints(method) => {
                Err(Rejection::Constraints(method))
            }
            _ => Ok(Candidate { callee, signature, named, is_expanded, positions, passing }),
        }
    }

    /// Gives a generic method the type arguments that were written, or those that can be inferred.
    fn instantiate(
        &mut self,
        callee: Callee,
        positions: &[u16],
        is_expanded: bool,
        request: Request<'_, 'a>,
    ) -> Result<Callee, Rejection> {
        let symbols = self.symbols;
        let method = match callee {
            Callee::Method(method) if !symbols[method.definition].type_parameters.is_empty() => method,
            _ => return Ok(callee),
        };
        if !request.type_arguments.is_empty() {
            return Ok(Callee::Method(symbols.construct_method(method, request.type_arguments)));
        }
        let signature = symbols.signature(method);
        let formals: Vec<_> =
            positions.iter().map(|&position| self.parameter_at(&signature, position, is_expanded)).collect();
        let inferred =
            self.infer_type_arguments(&symbols[method.definition].type_parameters, &formals, request.arguments);
        Ok(Callee::Method(symbols.construct_method(method, &inferred.ok_or(Rejection::Inference)?)))
    }

    fn parameter_at(&mut self, signature: &Signature, position: u16, is_expanded: bool) -> (RefKind, TypeId) {
        let parameter = &signature.parameters[usize::from(position)];
        if is_expanded && usize::from(position) + 1 == signature.parameters.len() {
            (RefKind::None, self.collection_element_type(parameter.ty).unwrap_or(TypeId::ERROR))
        } else {
            (parameter.ref_kind, parameter.ty)
        }
    }

    fn argument_conversion(&mut self, argument: &Argument<'a>, ty: TypeId, ref_kind: RefKind) -> Option<Conversion> {
        match (argument.ref_kind, ref_kind) {
            (RefKind::None, RefKind::None | RefKind::In | RefKind::RefReadonly) => {
                self.implicit_conversion(&argument.operand, ty)
            }
            (RefKind::None, RefKind::Ref) => (matches!(argument.operand.form(), Some(Form::Interpolation(_)))
                && self.is_handler(ty))
            .then_some(Conversion::Form),
            (RefKind::Ref, RefKind::Ref)
            | (RefKind::Out, RefKind::Out)
            | (RefKind::Ref | RefKind::In | RefKind::RefReadonly, RefKind::In | RefKind::RefReadonly) => {
                match argument.operand.ty() {
                    Some(given) => (given == ty || given.is_error() || ty.is_error()).then_some(Conversion::Identity),
                    None => Some(Conversion::Form),
                }
            }
            _ => None,
        }
    }

    fn receiver_conversion(&self, receiver: &Operand, ty: TypeId, ref_kind: RefKind) -> Option<Conversion> {
        use Conversion::*;
        let conversion = crate::conversions::standard::implicit(self.symbols, receiver.ty()?.into(), ty)?;
        (conversion == Identity || ref_kind != RefKind::Ref && matches!(conversion, Reference | Boxing | Span))
            .then_some(conversion)
    }
}
