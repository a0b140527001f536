//! Reports a failed overload resolution, by the candidate that came closest.

use super::correspondence::Mismatch;
use super::{Argument, Callee, Failure, Rejected, Rejection, Unsuitable};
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
        Failure::Inapplicable(vec![Rejected { callee: Callee::Method(method), reason: Rejection::Inference }])
    }

    /// Why the candidate that came closest is not applicable.
    fn closest_reason(&self) -> Option<&Rejection> {
        let Failure::Inapplicable(rejected) = self else { return None };
        rejected.iter().map(|it| &it.reason).min_by_key(|reason| reason.distance())
    }

    pub fn is_of_inference(&self) -> bool {
        matches!(self.closest_reason(), Some(Rejection::Inference))
    }

    pub fn blames_arguments(&self) -> bool {
        matches!(self.closest_reason(), Some(Rejection::Arguments(_)))
    }

    /// Whether the closest candidate has a `ref` or `out` parameter that its argument does not suit.
    pub fn wants_reference(&self) -> bool {
        let mut unsuitable = self.closest_reason().into_iter().flat_map(Rejection::unsuitable);
        unsuitable.any(|it| matches!(it.parameter.ref_kind, RefKind::Ref | RefKind::Out))
    }

    /// Whether some extension method would take the receiver, so that the fault lies in the other arguments.
    pub fn accepts_receiver(&self) -> bool {
        let Failure::Inapplicable(rejected) = self else { return true };
        rejected.iter().any(|it| it.reason.unsuitable().first().is_none_or(|first| first.index > 0))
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
                Some(Rejected { reason: Rejection::Arguments(wrong), .. }) => {
                    for &unsuitable in wrong {
                        let argument =
                            std::mem::replace(&mut arguments[unsuitable.index], build::error(Vec::new(), span).into());
                        parts.push(self.report_argument(argument, unsuitable, site));
                    }
                }
                Some(&Rejected { reason: Rejection::Constraints(method), .. }) => {
                    symbols.check_method_constraints(method, span, &mut self.diagnostics)
                }
                Some(Rejected { reason: Rejection::Inference, .. }) if has_error => {}
                Some(Rejected { reason: Rejection::Inference, callee }) => {
                    self.report(errors::cannot_infer_type_arguments(span, callee.display(symbols)))
                }
                _ => self.report_shape(&rejected, site, arguments.len()),
            },
        }
        parts.extend(self.abandon_arguments(arguments));
        parts
    }

    /// Whether some argument is wrong in itself, which explains a failure well enough.
    pub fn have_own_errors(&self, arguments: &[Argument]) -> bool {
        arguments
            .iter()
            .any(|argument| argument.operand.has_error(self.symbols) || argument.operand.has_lambda_errors())
    }

    /// Among equally close candidates, one that at least takes a delegate where a lambda is given.
    fn closest_for<'r>(&self, rejected: &'r [Rejected], arguments: &[Argument]) -> Option<&'r Rejected> {
        let misplaces_lambda = |wrong: &Unsuitable| {
            arguments[wrong.index].operand.lambda().is_some() && self.call_signature(wrong.parameter.ty).is_none()
        };
        rejected.iter().min_by_key(|it| (it.reason.distance(), it.reason.unsuitable().iter().any(misplaces_lambda)))
    }

    pub(super) fn report_argument(
        &mut self,
        argument: Argument<'a>,
        Unsuitable { index, parameter }: Unsuitable,
        site: CallSite,
    ) -> Expr {
        let (symbols, span, Slot { ref_kind, ty }) = (self.symbols, argument.operand.span(), parameter);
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
            // Converting a function says more exactly what is wrong with it.
            _ if argument.operand.lambda().is_some()
                || argument.operand.method_group().is_some_and(|group| self.has_wrong_return_type(group, ty)) =>
            {
                return self.convert(argument.operand, ty);
            }
            _ => errors::wrong_argument_type(span, number, from, to),
        };
        if !argument.operand.has_error(symbols) && !symbols.contains_error(ty) {
            self.report(diagnostic);
        }
        self.abandon_argument(argument)
    }

    fn report_shape(&mut self, rejected: &[Rejected], site: CallSite, count: usize) {
        let (symbols, span) = (self.symbols, site.span());
        let mismatches = || {
            rejected.iter().filter_map(|Rejected { callee, reason }| match reason {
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
        self.report(with_candidates(symbols, diagnostic, rejected.iter().map(|it| it.callee)));
    }
}

impl Rejection {
    fn unsuitable(&self) -> &[Unsuitable] {
        if let Rejection::Arguments(wrong) = self { wrong } else { &[] }
    }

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
