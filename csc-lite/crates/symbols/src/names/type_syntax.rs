//! From the syntax of a type to the type.

use clr_lite_diagnostics::{Diagnostic, Span};
use clr_lite_syntax::{
    Feature, FunctionPointerType, Identifier, Name, PredefinedType, TupleTypeElement, TypeSyntaxId, TypeSyntaxKind,
};

use super::qualified::Resolver;
use super::uses::Use;
use crate::*;

/// The type that a keyword stands for.
pub fn special_of(keyword: PredefinedType) -> TypeId {
    match keyword {
        PredefinedType::Bool => TypeId::BOOL,
        PredefinedType::Byte => TypeId::BYTE,
        PredefinedType::Char => TypeId::CHAR,
        PredefinedType::Decimal => TypeId::DECIMAL,
        PredefinedType::Double => TypeId::DOUBLE,
        PredefinedType::Float => TypeId::FLOAT,
        PredefinedType::Int => TypeId::INT,
        PredefinedType::Long => TypeId::LONG,
        PredefinedType::Object => TypeId::OBJECT,
        PredefinedType::SByte => TypeId::SBYTE,
        PredefinedType::Short => TypeId::SHORT,
        PredefinedType::String => TypeId::STRING,
        PredefinedType::UInt => TypeId::UINT,
        PredefinedType::ULong => TypeId::ULONG,
        PredefinedType::UShort => TypeId::USHORT,
        PredefinedType::Void => TypeId::VOID,
    }
}

impl Symbols {
    /// The type of a value. What is wrong with it is reported, and gives the error type.
    pub fn resolve_type(&self, scope: ScopeId, syntax: TypeSyntaxId, diagnostics: &mut Vec<Diagnostic>) -> TypeId {
        self.resolver(scope, diagnostics).ty(syntax)
    }

    /// A type that may be `void`.
    pub fn resolve_return_type(
        &self,
        scope: ScopeId,
        syntax: TypeSyntaxId,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> TypeId {
        self.resolver(scope, diagnostics).type_or_void(syntax)
    }

    /// The operand of `typeof`, and whether it is unbound, in which case the type is the definition's instance type.
    pub fn resolve_typeof(
        &self,
        scope: ScopeId,
        syntax: TypeSyntaxId,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> (TypeId, bool) {
        let mut resolver = Resolver { allows_unbound: true, ..self.resolver(self.unsafe_scope(scope), diagnostics) };
        let ty = resolver.type_or_void(syntax);
        match self.definition(ty).filter(|_| resolver.is_unbound) {
            Some(definition) => (self.instance_type(definition), true),
            None => (ty, false),
        }
    }

    pub fn resolve_type_arguments(
        &self,
        scope: ScopeId,
        syntax: &[TypeSyntaxId],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Types {
        self.resolver(scope, diagnostics).type_arguments(syntax)
    }

    /// Whether the syntax is `var`, and no type of that name is in scope.
    pub fn is_var(&self, scope: ScopeId, syntax: TypeSyntaxId) -> bool {
        self.is_contextual_keyword(scope, syntax, Name::VAR)
    }

    pub(crate) fn is_contextual_keyword(&self, scope: ScopeId, syntax: TypeSyntaxId, keyword: Name) -> bool {
        matches!(&self.scope_tree(scope)[syntax].kind, TypeSyntaxKind::Name(name)
            if name.identifier.name == keyword
                && name.type_arguments.is_empty()
                && !self.lookup_type_name(scope, keyword, 0).is_viable())
    }
}

impl Resolver<'_> {
    pub fn ty(&mut self, id: TypeSyntaxId) -> TypeId {
        match self.type_or_void(id) {
            ty if ty == TypeId::VOID => self.report(errors::void_out_of_place(self.syntax(id).span)),
            ty => ty,
        }
    }

    /// Only the outermost name of a `typeof` operand may be unbound.
    fn component(&mut self, id: TypeSyntaxId) -> TypeId {
        Resolver { allows_unbound: false, ..self.symbols.resolver(self.scope, self.diagnostics) }.ty(id)
    }

    pub fn type_arguments(&mut self, syntax: &[TypeSyntaxId]) -> Types {
        syntax.iter().map(|&argument| self.component(argument)).collect()
    }

    fn type_or_void(&mut self, id: TypeSyntaxId) -> TypeId {
        let (symbols, span) = (self.symbols, self.syntax(id).span);
        let ty = match &self.syntax(id).kind {
            &TypeSyntaxKind::Predefined(keyword) => special_of(keyword),
            TypeSyntaxKind::Name(_) | TypeSyntaxKind::Qualified { .. } | TypeSyntaxKind::AliasQualified { .. } => {
                match self.namespace_or_type(id) {
                    NamespaceOrType::Type(ty) if ty == TypeId::VOID => self.report(errors::system_void(span)),
                    NamespaceOrType::Type(ty) if symbols.is_pointer(ty) => self.unsafe_type(ty, span),
                    NamespaceOrType::Type(ty) => ty,
                    namespace => self.report(errors::namespace_used_as_type(span, symbols.display(namespace))),
                }
            }
            &TypeSyntaxKind::Array { element, rank } => {
                let element = self.component(element);
                symbols.check_use(Use::ArrayElement(element), span, self.diagnostics);
                symbols.array(element, rank)
            }
            &TypeSyntaxKind::Nullable(underlying) => self.nullable(underlying, span),
            &TypeSyntaxKind::Pointer(element) => {
                let element = symbols.resolve_return_type(self.scope, element, self.diagnostics);
                symbols.check_use(Use::PointerTarget(element), span, self.diagnostics);
                self.unsafe_type(symbols.pointer(element), span)
            }
            TypeSyntaxKind::FunctionPointer(syntax) => {
                let signature = self.function_pointer(syntax);
                self.unsafe_type(symbols.function_pointer(signature), span)
            }
            TypeSyntaxKind::Tuple(elements) => self.tuple(elements, span),
            TypeSyntaxKind::Omitted => self.report(errors::unbound_generic_name(span)),
            TypeSyntaxKind::Error => TypeId::ERROR,
        };
        symbols.as_written_at(ty, span)
    }

    fn tuple(&mut self, elements: &[TupleTypeElement], span: Span) -> TypeId {
        let symbols = self.symbols;
        let types: Types = elements.iter().map(|element| self.component(element.ty)).collect();
        let written: Vec<_> = elements.iter().map(|element| element.name).collect();
        let tuple = symbols.tuple(&types, &symbols.check_tuple_names(&written, self.diagnostics));
        symbols.check_use(Use::Construction(tuple), span, self.diagnostics);
        tuple
    }

    fn nullable(&mut self, underlying: TypeSyntaxId, span: Span) -> TypeId {
        let (symbols, underlying) = (self.symbols, self.component(underlying));
        if symbols.takes_annotation(underlying) {
            if !symbols.nullable_context(span.last_byte()).annotations && !underlying.is_error() {
                let too_new = symbols.require_feature(Feature::NullableReferences, span.last_byte());
                self.diagnostics.push(too_new.unwrap_or_else(|| errors::annotation_without_context(span.last_byte())));
            }
            return symbols.with_nullability(underlying, Nullability::Annotated);
        }
        let nullable = symbols.nullable(underlying);
        if nullable.is_error() {
            return self.report(errors::predefined_type_missing(span, "System.Nullable<T>"));
        }
        symbols.check_use(Use::Construction(nullable), span, self.diagnostics);
        nullable
    }

    fn unsafe_type(&mut self, ty: TypeId, span: Span) -> TypeId {
        if !self.symbols.is_unsafe(self.scope) {
            self.report(errors::pointer_outside_unsafe(span));
        }
        ty
    }

    fn function_pointer(&mut self, syntax: &FunctionPointerType) -> FunctionPointer {
        let convention = syntax.unmanaged.as_deref().map_or(CallingConvention::Managed, |names| self.convention(names));
        let parameters =
            syntax.parameters.iter().map(|parameter| (parameter.ref_kind, self.component(parameter.ty))).collect();
        let result = self.symbols.resolve_return_type(self.scope, syntax.returns.ty, self.diagnostics);
        if matches!(syntax.returns.ref_kind, RefKind::Out | RefKind::In) {
            self.report(errors::pointer_result_modifier(self.syntax(syntax.returns.ty).span));
        }
        FunctionPointer { convention, parameters, result: (syntax.returns.ref_kind, result) }
    }

    fn convention(&mut self, names: &[Identifier]) -> CallingConvention {
        let symbols = self.symbols;
        let mut marker = |name: &Identifier| {
            let text = symbols.text(name.name);
            match symbols.find_type("System.Runtime.CompilerServices", &format!("CallConv{text}"), 0) {
                Some(marker) => symbols.instance_type(marker),
                None => self.report(errors::unknown_calling_convention(name.span, text)),
            }
        };
        match names.iter().map(|name| symbols.text(name.name)).collect::<Vec<_>>()[..] {
            ["Cdecl"] => CallingConvention::Cdecl,
            ["Stdcall"] => CallingConvention::Stdcall,
            ["Thiscall"] => CallingConvention::Thiscall,
            ["Fastcall"] => CallingConvention::Fastcall,
            _ => CallingConvention::Unmanaged(names.iter().map(&mut marker).collect()),
        }
    }
}
