//! The enumerator that an iterator returns (ECMA-334 15.14).

use clr_lite_symbols::TypeId;

use super::{Builder, Yields};
use crate::Lowered;
use crate::tree::*;

const UNTYPED: &str = "System.Collections";
const TYPED: &str = "System.Collections.Generic";

impl Builder<'_> {
    /// Completes the machine, and returns the function's new code.
    pub(super) fn iterator(&mut self, mut resume: Vec<Stmt>, yields: &Yields) -> Lowered<Vec<Stmt>> {
        let library = self.library;
        let typed = self.interface(TYPED, "IEnumerator", &[yields.element])?;
        let untyped = self.interface(UNTYPED, "IEnumerator", &[])?;
        let disposable = self.interface("System", "IDisposable", &[])?;

        resume.push(Stmt::Return(Some(Expr::boolean(false))));
        let move_next = self.implement(untyped, "MoveNext", |_, _, _| Ok(resume))?;
        let move_next = Stmt::Expression(Expr::call(move_next, Dispatch::Direct, vec![self.this()], TypeId::BOOL));
        self.implement(disposable, "Dispose", |builder, _, _| Ok(builder.dispose(yields, vec![move_next])))?;
        self.implement(untyped, "Reset", |_, _, _| Ok(vec![library.throw_not_supported()?]))?;
        self.implement_as(typed, "get_Current", self.field(yields.current))?;
        self.implement_as(untyped, "get_Current", self.field(yields.current).boxed(library.symbols))?;

        let is_enumerable = ![typed.into(), untyped.into()].contains(&self.unit[self.function].return_type);
        let enumeration = self.enumeration(is_enumerable, |_, _| Vec::new())?;
        if let Some((statements, enumerator)) = enumeration.get_enumerator {
            let enumerable = self.interface(TYPED, "IEnumerable", &[yields.element])?;
            let get_enumerator = self.implement(enumerable, "GetEnumerator", |_, _, _| {
                Ok(statements.into_iter().chain([Stmt::Return(Some(enumerator))]).collect())
            })?;
            let enumerable = self.interface(UNTYPED, "IEnumerable", &[])?;
            self.implement_as(
                enumerable,
                "GetEnumerator",
                Expr::call(get_enumerator, Dispatch::Direct, vec![self.this()], typed),
            )?;
        }
        Ok(enumeration.start)
    }
}
