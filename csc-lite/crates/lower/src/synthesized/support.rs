//! The members of supporting types: the views of inline arrays, read-only collections, and attributes.

use clr_lite_symbols::{InlineArrayView, MethodKind, MethodRef, Support, TypeId};

use crate::Lowered;
use crate::translate::Translator;
use crate::tree::*;

impl Translator<'_> {
    pub(super) fn support_member(&mut self, support: Support, parameters: Vec<Expr>) -> Lowered<Vec<Stmt>> {
        match support {
            Support::View(view) => Ok(vec![Stmt::Return(Some(self.view(view, parameters)?))]),
            Support::Marker(_) => {
                let base = self.library.ty("System", "Attribute", &[])?;
                Ok(vec![Stmt::Expression(self.library.call(base, ".ctor", &[], vec![self.this()])?)])
            }
            Support::InlineArray(_) | Support::ReadOnly(_) => self.read_only_member(parameters),
        }
    }

    /// Verifiers accept exactly these sequences of calls.
    fn view(&self, view: InlineArrayView, parameters: Vec<Expr>) -> Lowered<Expr> {
        let (symbols, library) = (self.symbols, self.library);
        let types = symbols.parameter_types(&symbols[self.method].type_parameters);
        let (array, element) = (types[0], types[1]);
        let call = |owner, name, type_arguments: &[TypeId], arguments: Vec<Expr>, result: Type| -> Lowered<Expr> {
            let parameters: Vec<_> = arguments.iter().map(|argument| argument.ty.referent().declared()).collect();
            let method = library.generic_method(owner, name, type_arguments, &parameters)?;
            Ok(Expr::call(method, Dispatch::Direct, arguments, result))
        };
        let unchecked = library.ty("System.Runtime.CompilerServices", "Unsafe", &[])?;
        let marshal = library.ty("System.Runtime.InteropServices", "MemoryMarshal", &[])?;
        let (mut buffer, number) = (parameters[0].clone(), parameters[1].clone());
        if view == InlineArrayView::ReadOnlySpan {
            buffer = call(unchecked, "AsRef", &[array], vec![buffer], Type::SymbolReference(array))?;
        }
        let first = call(unchecked, "As", &[array, element], vec![buffer], Type::SymbolReference(element))?;
        let (owner, name) = match view {
            InlineArrayView::Span => (marshal, "CreateSpan"),
            InlineArrayView::ReadOnlySpan => (marshal, "CreateReadOnlySpan"),
            InlineArrayView::Element => (unchecked, "Add"),
        };
        call(owner, name, &[element], vec![first, number], self.unit[FunctionId::MEMBER].return_type)
    }

    fn read_only_member(&mut self, mut parameters: Vec<Expr>) -> Lowered<Vec<Stmt>> {
        let (symbols, owner) = (self.symbols, self.symbols[self.method].owner);
        let items = self.own_field(symbols.instance_fields(owner).next().expect("a collection has storage"));
        if symbols[self.method].kind == MethodKind::Constructor {
            return Ok(vec![self.library.initialize_object(self.this())?, items.store(parameters.remove(0))]);
        }
        let implemented =
            symbols.interface_implementations(owner).iter().find(|it| it.method.definition == self.method);
        Ok(vec![self.read_only_implementation(
            implemented.expect("the rest implement").interface_method,
            items,
            parameters,
        )?])
    }

    /// Refuses what would change the collection, and leaves the rest to its storage.
    fn read_only_implementation(&self, required: MethodRef, items: Expr, mut arguments: Vec<Expr>) -> Lowered<Stmt> {
        let (symbols, library, result) = (self.symbols, self.library, self.symbols.return_type(required));
        let array_element = symbols.array_element(items.ty.declared());
        let value = match (symbols.text(symbols[required.definition].name), array_element) {
            ("Add" | "Clear" | "Insert" | "Remove" | "RemoveAt" | "set_Item", _) => {
                return library.throw_not_supported();
            }
            ("get_IsReadOnly" | "get_IsFixedSize", _) => Expr::boolean(true),
            ("get_SyncRoot", _) => self.this(),
            ("get_Count", Some(_)) => items.length(),
            ("get_Item", Some(element)) if result == element => items.element(arguments, element),
            _ => {
                arguments.insert(0, items);
                Expr::call(required, Dispatch::Virtual, arguments, result)
            }
        };
        Ok(Stmt::give(value))
    }
}
