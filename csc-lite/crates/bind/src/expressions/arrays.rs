//! Array creation and array initialisers (ECMA-334 12.8.17.5 and 17.7).

use crate::prelude::*;

impl<'a> Binder<'a> {
    pub(super) fn bind_new_array(
        &mut self,
        ty: syntax::TypeSyntaxId,
        sizes: &[ExpressionId],
        initializer: Option<ExpressionId>,
        span: Span,
    ) -> Expr {
        let ty = self.resolve_type(ty);
        let sizes: Vec<_> = sizes.iter().map(|&size| self.bind_array_size(size)).collect();
        let Some(initializer) = initializer else {
            if sizes.is_empty() {
                return self.fail(errors::array_needs_size(span));
            }
            return Expr::new(ExprKind::NewArray { sizes, elements: None }, ty, span);
        };
        let lengths = sizes.iter().map(|size| self.constant_length(size)).collect();
        self.initialized_array(ty, lengths, initializer)
    }

    fn bind_array_size(&mut self, size: ExpressionId) -> Expr {
        let operand = self.bind_operand(size);
        let size = self.convert_index(operand);
        if size.constant().and_then(Constant::to_integer).is_some_and(|size| size < 0) {
            self.report(errors::negative_array_size(size.span));
        }
        size
    }

    /// A size that stands beside an initialiser.
    pub(super) fn constant_length(&mut self, size: &Expr) -> Option<usize> {
        let length = size.constant().and_then(Constant::to_integer);
        if length.is_none() && !size.ty.is_error() {
            self.report(errors::constant_expected(size.span));
        }
        length?.try_into().ok()
    }

    /// What initialises a variable or a field, which may be a bare array initialiser.
    pub fn bind_variable_initializer(&mut self, initializer: ExpressionId, ty: TypeId) -> Expr {
        let syntax::Expression { kind, span } = &self.tree()[initializer];
        match kind {
            ExpressionKind::ArrayInitializer(_) if self.symbols.is_array(ty) || ty.is_error() => {
                self.initialized_array(ty, Vec::new(), initializer)
            }
            ExpressionKind::ArrayInitializer(_) => self.fail(errors::array_initializer_for_non_array(*span)),
            ExpressionKind::Ref(_) => self.fail(errors::value_initialized_by_reference(*span)),
            _ => self.bind_converted(initializer, ty),
        }
    }

    fn initialized_array(&mut self, ty: TypeId, mut lengths: Vec<Option<usize>>, initializer: ExpressionId) -> Expr {
        let span = self.tree()[initializer].span;
        let &TypeKind::Array { element, rank } = self.symbols.kind(ty) else { return build::error(Vec::new(), span) };
        lengths.resize(rank as usize, None);
        let operands = self.bind_array_elements(initializer, &mut lengths);
        self.array_of(element, &lengths, operands, span)
    }

    pub(super) fn bind_implicit_array(&mut self, rank: u32, initializer: ExpressionId, span: Span) -> Expr {
        let mut lengths = vec![None; rank as usize];
        let operands = self.bind_array_elements(initializer, &mut lengths);
        match self.best_common_type(&operands) {
            Some(element) if self.symbols.is_ref_like(element) => {
                self.reject(errors::bad_array_element(span, self.symbols.display(element)), operands)
            }
            Some(element) if element != TypeId::VOID && !element.is_error() => {
                self.array_of(element, &lengths, operands, span)
            }
            _ => self.reject(errors::no_best_array_type(span), operands),
        }
    }

    fn array_of(&mut self, element: TypeId, lengths: &[Option<usize>], operands: Vec<Operand<'a>>, span: Span) -> Expr {
        let elements = Some(operands.into_iter().map(|operand| self.convert(operand, element)).collect());
        let sizes = lengths.iter().map(|length| build::int(length.unwrap_or(0) as i32, span)).collect();
        Expr::new(ExprKind::NewArray { sizes, elements }, self.symbols.array(element, lengths.len() as u32), span)
    }

    /// Flattens nested initialisers. Each dimension's length is checked if it is known, and otherwise becomes known.
    pub(super) fn bind_array_elements(
        &mut self,
        initializer: ExpressionId,
        lengths: &mut [Option<usize>],
    ) -> Vec<Operand<'a>> {
        let syntax::Expression { kind, span } = &self.tree()[initializer];
        let (ExpressionKind::ArrayInitializer(items), Some((length, inner))) = (kind, lengths.split_first_mut()) else {
            return vec![self.fail(errors::nested_initializer_expected(*span)).into()];
        };
        let expected = *length.get_or_insert(items.len());
        if expected != items.len() {
            self.report(errors::wrong_initializer_length(*span, expected));
        }
        if inner.is_empty() {
            items.iter().map(|&item| self.bind_operand(item)).collect()
        } else {
            items.iter().flat_map(|&row| self.bind_array_elements(row, inner)).collect()
        }
    }
}
