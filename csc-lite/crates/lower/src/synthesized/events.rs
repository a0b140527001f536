//! The accessors of field-like events, which any number of threads may call at once (ECMA-334 15.8.2).

use clr_lite_symbols::{FieldId, TypeId};

use crate::Lowered;
use crate::translate::Translator;
use crate::tree::*;

impl Translator<'_> {
    /// Applies `Delegate.Combine` or `Delegate.Remove` to the field, again and again until no other thread interferes.
    pub(super) fn update_event(&mut self, field: FieldId, operation: &str, handler: Expr) -> Lowered<Vec<Stmt>> {
        let library = self.library;
        let ty = self.symbols.field_signature(field).ty;
        let (seen, retry) = (self.unit.variable(ty), self.unit.add_label());
        let updated = library.call(TypeId::DELEGATE, operation, &[TypeId::DELEGATE; 2], vec![seen.clone(), handler])?;
        let exchange = library.generic_method(
            library.ty("System.Threading", "Interlocked", &[])?,
            "CompareExchange",
            &[ty],
            &[ty; 3],
        )?;
        let location = self.own_field(field).address(Purpose::Write);
        let arguments = vec![location, updated.convert(ConversionKind::Downcast, ty), seen.clone()];
        let found = Expr::call(exchange, Dispatch::Direct, arguments, ty);
        Ok(vec![
            seen.clone().store(self.own_field(field)),
            Stmt::Label(retry),
            Stmt::goto_if(seen.clone().binary(BinaryOperator::NotEqual, seen.assign(found)), retry),
        ])
    }
}
