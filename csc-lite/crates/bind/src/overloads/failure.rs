//! Reports a failed overload resolution, by the candidate that came closest.

use super::correspondence::Mismatch;
use super::{Argument, Callee, Failure, Rejected, Rejection};
use crate::prelude::*;

/// What kind of thing was called, and where it is named.
#[derive(Clone, Copy)]
pub enum CallSite {
    Method(Identifier),
    /// The first argument is the receiver.
    Extension(Identifier),
    Constructor(TypeId, Span),
    Delegate(TypeId, Span),
    Indexer(Span),
}

impl CallSite {
    pub fn span(self) -> Span {
        match self {
            CallSite::Method(name) | CallSite::Extension(name) => name.span,
            CallSite::Constructor(_, span) | CallSite::Delegate(_, span) | CallSite::Indexer(span) => span,
        }
    }
}

impl Failure {
    pub fn of_inference(method: MethodRef) -> Failure {
        Failure::Inapplicable(vec![Rejected(Callee::Method(method), Rejection::Inference)])
    }

    pub fn is_of_inference(&self) -> bool {
        matches!(self, Failure::Inapplicable(rejected) if matches!(rejected.iter().map(|rejected| &rejected.1).min_by_key(|rejection| rejection.distance()), Some(Rejection::Inference)))
    }

    /// Whether some extension method would take the receiver, so that the fault lies in the other arguments.
    pub fn accepts_receiver(&self) -> bool {
        let Failure::Inapplicable(rejected) = self else { return true };
        rejected
            .iter()
            .any(|Rejected(_, rejection)| !matches!(rejection, Rejection::Arguments(wrong) if wrong[0].0 == 0))
    }
}

impl<'a> Binder<'a> {
    /// Gives what remains of the arguments.
    pub fn report_failure(&mut self, failure: Failure, site: CallSite, mut arguments: Vec<Argument<'a>>) -> Vec<Expr> {
        let (symbols, span) = (self.symbols, site.span());
        let has_error = arguments.iter().any(|argument| argument.operand.has_error(symbols));
        let mut parts = Vec::new();
        match failure {
            Failure::Ambiguous(..) if has_error => {}
            // Abandoning such a lambda reports its errors, which are the cause.
            Failure::Inapplicable(_) if arguments.iter().any(|argument| argument.operand.has_lambda_errors()) => {}
            Failure::Ambiguous(first, second) => {
                self.report(errors::ambiguous_call(span, first.display(symbols), second.display(symbols)))
            }
            Failure::Inapplicable(rejected) => match self.closest_for(&rejected, &arguments) {
                Some(Rejected(_, Rejection::Arguments(wrong))) => {
                    for &(index, ty, ref_kind) in wrong {
                        let argument = std::mem::replace(&mut arguments[index], build::error(Vec::new(), span).into());
                        parts.extend(self.report_argument(argument, index, (ref_kind, ty), site));
                    }
                }
                Some(Rejected(_, Rejection::Constraints(method))) => {
                    symbols.check_method_constraints(*method, span, &mut self.diagnostics)
                }
                Some(Rejected(callee, Rejection::Inference)) => {
                    if !has_error {
                        self.report(errors::cannot_infer_type_arguments(span, callee.display(symbols)));
                    }
                }
                _ => self.report_shape(&rejected, site, arguments.len()),
            },
        }
        parts.extend(self.abandon_arguments(arguments));
        parts
    }

    /// Among equally close candidates, one that at least takes a delegate where a lambda is given.
    fn closest_for<'r>(&self, rejected: &'r [Rejected], arguments: &[Argument]) -> Option<&'r Rejected> {
        let misplaces_lambda = |&(index, ty, _): &(usize, TypeId, RefKind)| {
            matches!(arguments[index].operand.form(), Some(Form::Lambda(_))) && self.invocation_signature(ty).is_none()
        };
        rejected.iter().min_by_key(|Rejected(_, rejection)| {
            (
                rejection.distance(),
                matches!(rejection, Rejection::Arguments(wrong) if wrong.iter().any(misplaces_lambda)),
            )
        })
    }

    pub(super) fn report_argument(
        &mut self,
        argument: Argument<'a>,
        index: usize,
        parameter: (RefKind, TypeId),
        site: CallSite,
    ) -> Vec<Expr> {
        let (symbols, span, (ref_kind, ty)) = (self.symbols, argument.operand.span(), parameter);
        let (from, to, number) = (argument.operand.describe(symbols), symbols.display(ty), index + 1);
        let diagnostic = match site {
            CallSite::Extension(name) if index == 0 => {
                errors::wrong_receiver_type(span, from, self.text(name.name), to)
            }
            _ if argument.ref_kind != ref_kind && matches!(ref_kind, RefKind::Ref | RefKind::Out) => {
                errors::argument_needs_modifier(span, number, ref_kind.keywords())
            }
            _ if argument.ref_kind.is_by_ref()
                && (!ref_kind.is_by_ref() || argument.ref_kind == RefKind::Out && ref_kind != RefKind::Out) =>
            {
                errors::argument_has_modifier(span, number, argument.ref_kind.keywords())
            }
            _ if matches!(argument.operand.form(), Some(Form::Lambda(_))) => {
                return vec![self.convert(argument.operand, ty)];
            }
            _ if matches!(argument.operand.form(), Some(Form::Methods(group)) if self.has_wrong_return_type(group, ty)) =>
            {
                return vec![self.convert(argument.operand, ty)];
            }
            _ => errors::wrong_argument_type(span, number, from, to),
        };
        if !argument.operand.has_error(symbols) && !symbols.contains_error(ty) {
            self.report(diagnostic);
        }
        self.abandon_arguments(vec![argument])
    }

    fn report_shape(&mut self, rejected: &[Rejected], site: CallSite, count: usize) {
        let (symbols, span) = (self.symbols, site.span());
        let mismatches = || {
            rejected.iter().filter_map(|Rejected(callee, rejection)| match rejection {
                Rejection::Shape(mismatch) => Some((*callee, *mismatch)),
                _ => None,
            })
        };
        let is_only_missing =
            mismatches().filter(|(_, mismatch)| matches!(mismatch, Mismatch::Missing(_))).count() == 1;
        let diagnostic = match (mismatches().min_by_key(|(_, mismatch)| mismatch.rank()), site) {
            (Some((_, Mismatch::NamedTwice(name))), _) => errors::argument_named_twice(name.span, self.text(name.name)),
            (Some((callee, Mismatch::Missing(name))), _) if is_only_missing => {
                errors::missing_argument(span, self.text(name), callee.display(symbols))
            }
            (Some((_, Mismatch::AlreadyPositional(name))), _) => {
                errors::argument_already_given(name.span, self.text(name.name))
            }
            (Some((_, Mismatch::NoSuchName(name))), CallSite::Delegate(ty, _)) => {
                errors::no_such_delegate_parameter(name.span, symbols.display(ty), self.text(name.name))
            }
            (Some((callee, Mismatch::NoSuchName(name))), _) => {
                errors::no_such_parameter(name.span, callee.display(symbols), self.text(name.name))
            }
            (Some((_, Mismatch::OutOfPosition(name))), _) => {
                errors::named_argument_out_of_position(name.span, self.text(name.name))
            }
            (_, CallSite::Method(name)) => errors::wrong_argument_count(span, self.text(name.name), count),
            (_, CallSite::Extension(name)) => errors::wrong_argument_count(span, self.text(name.name), count - 1),
            (_, CallSite::Indexer(_)) => errors::wrong_argument_count(span, "this", count),
            (_, CallSite::Constructor(ty, _)) => errors::no_constructor_takes(span, symbols.display(ty), count),
            (_, CallSite::Delegate(ty, _)) => errors::delegate_argument_count(span, symbols.display(ty), count),
        };
        self.report(with_candidates(symbols, diagnostic, rejected.iter().map(|rejected| rejected.0)));
    }
}

impl Rejection {
    /// The further that a candidate got, the smaller this is.
    fn distance(&self) -> (u8, usize) {
        match self {
            Rejection::Constraints(_) => (0, 0),
            Rejection::Arguments(wrong) => (1, wrong.len()),
            Rejection::Inference => (2, 0),
            Rejection::Shape(_) => (3, 0),
        }
    }
}

fn with_candidates(symbols: &Symbols, diagnostic: Diagnostic, callees: impl Iterator<Item = Callee>) -> Diagnostic {
    const SHOWN: usize = 5;
    callees
        .take(SHOWN)
        .fold(diagnostic, |diagnostic, callee| diagnostic.with_note(format!("candidate: {}", callee.display(symbols))))
}
