//! Element access (ECMA-334 12.8.12): arrays, pointers and indexers.

use super::method_groups::protected_through;
use crate::overloads::{Argument, CallSite, Callee, Request};
use crate::prelude::*;

impl<'a> Binder<'a> {
    pub(super) fn bind_element_access(
        &mut self,
        target: ExpressionId,
        arguments: &[syntax::Argument],
        span: Span,
    ) -> Expr {
        let meaning = self.bind_target(target);
        let receiver = match self.evaluate(meaning, self.tree()[target].span) {
            // A fixed-size buffer can be indexed without being pinned.
            Operand::Value(buffer) if matches!(buffer.kind, ExprKind::AddressOf(_)) => buffer,
            Operand::Value(value) => self.require_readable(value),
            operand if operand.ty().is_some() => self.natural(operand),
            operand => self.reject(errors::cannot_index(span, operand.describe(self.symbols)), vec![operand]),
        };
        let arguments = self.bind_arguments(arguments);
        self.index(receiver, arguments, span)
    }

    pub fn index(&mut self, receiver: Expr, arguments: Vec<Argument<'a>>, span: Span) -> Expr {
        if let Some(error) = self.inline_array_mistake(&receiver, &arguments, span) {
            let indexers = self.symbols.indexers(receiver.ty);
            if !indexers.is_empty() && self.inline_array_position(&arguments).is_none() {
                return self.call_indexer(receiver, &indexers, arguments, span);
            }
            let parts = [receiver].into_iter().chain(self.abandon_arguments(arguments)).collect();
            return self.fail_with(error, parts);
        }
        let receiver = self.inline_array_span(&receiver).unwrap_or(receiver);
        self.index_as_declared(receiver, arguments, span)
    }

    /// Indexes as an object initializer does, to which an inline array is a struct like any other.
    pub(super) fn index_as_declared(&mut self, receiver: Expr, mut arguments: Vec<Argument<'a>>, span: Span) -> Expr {
        if self.needs_implicit_indexer(receiver.ty, &arguments) {
            self.refuse_in_tree(super::trees::implicit_indexer, span);
            let position = self.natural(arguments.remove(0).operand);
            return self.index_by_position(receiver, position, span);
        }
        let diagnostic = match *self.symbols.kind(receiver.ty) {
            TypeKind::Array { .. } | TypeKind::Pointer(_) if let Some(error) = decorated_index(&arguments) => error,
            TypeKind::Array { element, rank } if rank as usize == arguments.len() => {
                let indices = arguments.into_iter().map(|index| self.convert_index(index.operand)).collect();
                return Expr::new(ExprKind::ArrayElement { array: Box::new(receiver), indices }, element, span);
            }
            TypeKind::Array { rank, .. } => errors::wrong_index_count(span, rank),
            TypeKind::Pointer(_) if arguments.len() == 1 => {
                let address = self.element_address(receiver, arguments.remove(0).operand, span);
                return self.dereference(address, span);
            }
            TypeKind::Pointer(_) => errors::pointer_takes_one_index(span),
            _ => match self.symbols.indexers(receiver.ty) {
                indexers if indexers.is_empty() => errors::cannot_index(span, self.symbols.display(receiver.ty)),
                indexers => return self.call_indexer(receiver, &indexers, arguments, span),
            },
        };
        let mut parts = vec![self.reject(diagnostic, vec![receiver.into()])];
        parts.extend(self.abandon_arguments(arguments));
        build::error(parts, span)
    }

    /// Whether the one argument is an index or a range, which the type takes only by way of its length.
    fn needs_implicit_indexer(&mut self, ty: TypeId, arguments: &[Argument<'a>]) -> bool {
        let [Argument { operand, name: None, ref_kind: RefKind::None }] = arguments else { return false };
        if !self.is_position(operand) {
            return false;
        }
        let declared: Vec<_> = self.symbols.indexers(ty).into_iter().map(Callee::Indexer).collect();
        let request = Request { arguments, receiver: Some(ty), ..Request::default() };
        self.resolve(&declared, request).is_err() && self.supports_position(ty, operand)
    }

    /// An array's index or size.
    pub fn convert_index(&mut self, index: Operand<'a>) -> Expr {
        self.convert_to_any(index, &[TypeId::INT, TypeId::UINT, TypeId::LONG, TypeId::ULONG])
    }

    fn call_indexer(
        &mut self,
        mut receiver: Expr,
        indexers: &[clr_lite_symbols::PropertyRef],
        arguments: Vec<Argument<'a>>,
        span: Span,
    ) -> Expr {
        let accessible =
            indexers.iter().filter(|indexer| self.is_accessible(indexer.definition, protected_through(&receiver)));
        let callees: Vec<_> = accessible.map(|&indexer| Callee::Indexer(indexer)).collect();
        let request = Request { arguments: &arguments, receiver: Some(receiver.ty), ..Request::default() };
        let mut parts = match self.resolve(&callees, request) {
            Ok(candidate) => {
                let indexer = candidate.callee.member().property().expect("resolving among indexers gives an indexer");
                self.check_obsolete(indexer.definition, span);
                let arguments = self.pass_arguments(&candidate, arguments, Some(&mut receiver), span);
                return self.property(Some(receiver), indexer, None, arguments, span);
            }
            Err(_) if callees.is_empty() => {
                let (hidden, name) = (Lookup::Inaccessible(indexers[0].into()), Identifier { name: Name::ITEM, span });
                self.report(self.lookup_error(&hidden, &super::Receiver::Type(receiver.ty), name));
                self.abandon_arguments(arguments)
            }
            Err(failure) => self.report_failure(failure, CallSite::Indexer(span), arguments),
        };
        parts.insert(0, receiver);
        build::error(parts, span)
    }
}

/// The error for an index of an array or a pointer that has a name or a modifier.
fn decorated_index(indices: &[Argument]) -> Option<Diagnostic> {
    if let Some(name) = indices.iter().find_map(|index| index.name) {
        return Some(errors::named_array_index(name.span));
    }
    let (position, index) = indices.iter().enumerate().find(|(_, index)| index.ref_kind.is_by_ref())?;
    Some(errors::argument_has_modifier(index.operand.span(), position + 1, index.ref_kind.keywords()))
}
