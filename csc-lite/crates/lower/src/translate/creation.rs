//! Creation of arrays and of type parameters' values, and object and collection initialisers.

use clr_lite_bound::{self as bound, PlaceholderId};
use clr_lite_symbols::TypeId;

use super::Translator;
use crate::Lowered;
use crate::tree::*;

impl Translator<'_> {
    pub(super) fn new_array(&mut self, sizes: &[bound::Expr], elements: &[bound::Expr], ty: TypeId) -> Lowered<Expr> {
        Ok(Expr::new(ExprKind::NewArray { sizes: self.expressions(sizes)?, elements: self.expressions(elements)? }, ty))
    }

    pub(super) fn new_type_parameter(&self, ty: TypeId) -> Lowered<Expr> {
        let activator = self.library.ty("System", "Activator", &[])?;
        let create = self.library.generic_method(activator, "CreateInstance", &[ty], &[])?;
        Ok(Expr::call(create, Dispatch::Direct, Vec::new(), ty))
    }

    pub(super) fn initialize(
        &mut self,
        creation: &bound::Expr,
        placeholder: PlaceholderId,
        initializers: &[bound::Expr],
    ) -> Lowered<Expr> {
        let mut statements = Vec::new();
        let created = self.expression(creation)?;
        let object = self.copy_to_temporary(created, &mut statements);
        self.placeholders.insert(placeholder, object.clone());
        for initializer in initializers {
            statements.push(Stmt::Expression(self.dropped(initializer)?.enclosed()));
        }
        Ok(object.copied().after(statements))
    }
}
