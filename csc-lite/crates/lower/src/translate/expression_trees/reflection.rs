//! The objects by which an expression tree names types and members.

use clr_lite_symbols::{MethodKind, MethodRef, TypeId};

use super::Quoter;
use crate::Lowered;
use crate::tree::*;

impl Quoter<'_, '_> {
    pub(super) fn type_of(&self, ty: TypeId) -> Lowered<Expr> {
        self.translator.type_of(ExprKind::TypeHandle(ty), self.translator.library.ty("System", "Type", &[])?)
    }

    pub(super) fn reflection_type(&self, name: &str) -> Lowered<TypeId> {
        self.translator.library.ty("System.Reflection", name, &[])
    }

    /// Calls `owner.Get{kind}FromHandle`. The handle of a member of a generic type means nothing without its type's.
    fn look_up(&self, owner: &str, kind: &str, member: ExprKind, declaring_type: ExprKind) -> Lowered<Expr> {
        let library = self.translator.library;
        let handles = [
            library.ty("System", &format!("Runtime{kind}Handle"), &[])?,
            library.ty("System", "RuntimeTypeHandle", &[])?,
        ];
        let arguments = vec![Expr::new(member, handles[0]), Expr::new(declaring_type, handles[1])];
        library.call(self.reflection_type(owner)?, &format!("Get{kind}FromHandle"), &handles, arguments)
    }

    pub(super) fn field_info(&self, field: Expr) -> Lowered<Expr> {
        let reflect = |aspect| ExprKind::Reflect { field: field.clone().into(), aspect };
        self.look_up("FieldInfo", "Field", reflect(Aspect::Handle), reflect(Aspect::DeclaringType))
    }

    /// A `MethodInfo` or a `ConstructorInfo`.
    pub(super) fn method_info(&self, method: MethodRef) -> Lowered<Expr> {
        let is_constructor = self.translator.symbols[method.definition].kind == MethodKind::Constructor;
        let info =
            self.look_up("MethodBase", "Method", ExprKind::MethodHandle(method), ExprKind::TypeHandle(method.owner))?;
        Ok(info.convert(
            ConversionKind::Downcast,
            self.reflection_type(if is_constructor { "ConstructorInfo" } else { "MethodInfo" })?,
        ))
    }
}
