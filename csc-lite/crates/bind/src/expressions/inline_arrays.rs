//! Inline arrays: structs whose one field is repeated. Indexing, slicing, converting and enumerating one all go through
//! a span over its elements.

use crate::prelude::*;

impl Binder<'_> {
    /// The span over a value's elements if it is an inline array: a `Span<T>` for a variable that can be written, and
    /// otherwise a `ReadOnlySpan<T>`.
    pub fn inline_array_span(&mut self, array: &Expr) -> Option<Expr> {
        let (symbols, span) = (self.symbols, array.span);
        let (field, length) = symbols.inline_array(array.ty)?;
        let element = symbols.field_type(field);
        let reference = self.call_generic(
            "System.Runtime.CompilerServices",
            "Unsafe",
            "AsRef",
            &[array.ty],
            vec![array.clone().by_ref(RefKind::In)],
        );
        let first = self.call_generic(
            "System.Runtime.CompilerServices",
            "Unsafe",
            "As",
            &[array.ty, element],
            vec![reference.by_ref(RefKind::Ref)],
        );
        let factory = if self.is_writable(array) { "CreateSpan" } else { "CreateReadOnlySpan" };
        let arguments = vec![first.by_ref(RefKind::Ref), build::int(length as i32, span)];
        Some(self.call_generic("System.Runtime.InteropServices", "MemoryMarshal", factory, &[element], arguments))
    }

    /// Converts an inline array to a span type. The span refers to the array, which must therefore be a variable.
    pub fn convert_inline_array(&mut self, array: &Expr, to: TypeId) -> Option<Expr> {
        let (symbols, elements) = (self.symbols, self.inline_array_span(array)?);
        let is_read_only = symbols.is_well_known(to, WellKnownType::ReadOnlySpan);
        Some(match is_read_only {
            false if !self.is_writable(array) => {
                self.fail_with(errors::inline_array_not_writable(array.span), vec![elements])
            }
            true if !self.is_variable(array) => {
                self.fail_with(errors::inline_array_not_variable(array.span), vec![elements])
            }
            _ => self.convert(elements, to),
        })
    }

    /// Calls a generic method of the library that takes a reference first.
    fn call_generic(
        &mut self,
        namespace: &str,
        class: &str,
        name: &str,
        type_arguments: &[TypeId],
        arguments: Vec<Expr>,
    ) -> Expr {
        let (symbols, span) = (self.symbols, arguments[0].span);
        let owner = symbols.find_type(namespace, class, 0).map_or(TypeId::ERROR, |class| symbols.instance_type(class));
        let suits = |method: &MethodRef| {
            let parameters = &symbols.definition_signature(method.definition).parameters;
            symbols[method.definition].type_parameters.len() == type_arguments.len()
                && parameters.len() == arguments.len()
                && parameters[0].ref_kind.is_by_ref()
        };
        match symbols.methods_named(owner, symbols.name(name)).find(suits) {
            Some(method) => {
                build::call(symbols, None, symbols.construct_method(method, type_arguments), arguments, span)
            }
            None => self.fail_with(errors::missing_library_member(span, class, name), arguments),
        }
    }
}
