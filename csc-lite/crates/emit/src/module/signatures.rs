//! Types and members as signatures (ECMA-335 II.23.2).

use clr_lite_lower::tree::{ClassId, Function, Type};
use clr_lite_metadata::{self as metadata, ArrayShape, MethodSig, Primitive, TypeSig};
use clr_lite_symbols::*;

use super::Writer;
use super::layout::TypeKey;
use crate::CompiledMethod;

/// Where a signature is written, which decides the numbers of methods' type parameters. By default, each has the
/// number that it has in the method that declares it.
#[derive(Clone, Copy, Default)]
pub(super) struct Context<'a> {
    /// The method whose made-up classes and functions can be named.
    pub compiled: Option<&'a CompiledMethod>,
    /// Those that the enclosing made-up class carries, after the type parameters of the types around it.
    pub of_class: &'a [TypeParameterId],
    pub of_function: &'a [TypeParameterId],
}

impl<'a> Context<'a> {
    pub fn in_class(compiled: &'a CompiledMethod, class: ClassId) -> Self {
        Context { compiled: Some(compiled), of_class: &compiled.unit[class].type_parameters, of_function: &[] }
    }

    pub fn in_function(compiled: &'a CompiledMethod, function: &'a Function) -> Self {
        let of_class = function.class.map_or(&[][..], |class| &compiled.unit[class].type_parameters);
        Context { compiled: Some(compiled), of_class, of_function: &function.type_parameters }
    }

    pub fn compiled(self) -> &'a CompiledMethod {
        self.compiled.expect("only a method's own code names what is made up for it")
    }

    /// Whether every type parameter has its declared number.
    pub fn is_plain(self, symbols: &Symbols) -> bool {
        self.of_class.is_empty()
            && (0..).zip(self.of_function).all(|(number, &parameter)| symbols[parameter].index == number)
    }
}

pub(super) fn primitive(ty: TypeId) -> Option<Primitive> {
    let name = ty.special()?.name();
    Primitive::ALL.iter().copied().find(|primitive| primitive.name() == name)
}

impl Writer<'_> {
    pub(super) fn type_signature(&mut self, ty: TypeId, context: Context) -> TypeSig {
        let symbols = self.symbols;
        let unmodified = match primitive(ty) {
            Some(primitive) => TypeSig::Primitive(primitive),
            None => match symbols.kind(ty) {
                TypeKind::Named { definition, arguments } => TypeSig::Named {
                    token: self.definition_token(*definition),
                    is_value_type: symbols.is_value_type(ty),
                    arguments: self.type_signatures(arguments, context),
                },
                TypeKind::Array { element, rank: 1 } => TypeSig::Vector(self.type_signature(*element, context).into()),
                TypeKind::Array { element, rank } => {
                    TypeSig::Array(self.type_signature(*element, context).into(), ArrayShape::of_rank(*rank).into())
                }
                TypeKind::Pointer(element) => TypeSig::Pointer(self.type_signature(*element, context).into()),
                TypeKind::FunctionPointer(pointer) => {
                    TypeSig::FunctionPointer(self.pointer_signature(pointer, context).into())
                }
                TypeKind::Parameter(parameter) => self.type_parameter_signature(*parameter, context),
                TypeKind::Error => unreachable!("a program with errors is not written"),
            },
        };
        self.modified(unmodified, &symbols.annotations(ty).modifiers)
    }

    pub(super) fn type_signatures(&mut self, types: &[TypeId], context: Context) -> Vec<TypeSig> {
        types.iter().map(|&ty| self.type_signature(ty, context)).collect()
    }

    pub(super) fn type_parameter_signature(&self, parameter: TypeParameterId, context: Context) -> TypeSig {
        let position = |list: &[TypeParameterId]| list.iter().position(|&candidate| candidate == parameter);
        let definition = &self.symbols[parameter];
        if !definition.is_of_method {
            TypeSig::TypeParameter(definition.index)
        } else if let Some(position) = position(context.of_class) {
            TypeSig::TypeParameter((self.outer_type_parameters(context.compiled().method).len() + position) as u32)
        } else {
            TypeSig::MethodParameter(position(context.of_function).map_or(definition.index, |position| position as u32))
        }
    }

    /// The type parameters of the type that declares a method.
    pub(super) fn outer_type_parameters(&self, method: MethodId) -> &[TypeParameterId] {
        &self.symbols[self.symbols[method].owner].type_parameters
    }

    /// A made-up type, applied to the type parameters that it inherits and carries.
    fn made_up_signature(
        &self,
        key: TypeKey,
        is_value_type: bool,
        parameters: [&[TypeParameterId]; 2],
        context: Context,
    ) -> TypeSig {
        let arguments =
            parameters.into_iter().flatten().map(|&parameter| self.type_parameter_signature(parameter, context));
        TypeSig::Named { token: self.layout.ty(key).token(), is_value_type, arguments: arguments.collect() }
    }

    pub(super) fn buffer_signature(&self, field: FieldId) -> TypeSig {
        let outer = &self.symbols[self.symbols[field].owner].type_parameters;
        self.made_up_signature(TypeKey::Buffer(field), true, [outer, &[]], Context::default())
    }

    pub(super) fn lowered_signature(&mut self, ty: Type, context: Context) -> TypeSig {
        match ty {
            Type::Symbol(ty) => self.type_signature(ty.erased(), context),
            Type::Class(id) => {
                let CompiledMethod { method, unit, .. } = context.compiled();
                let parameters = [self.outer_type_parameters(*method), &unit[id].type_parameters];
                self.made_up_signature(TypeKey::Class(*method, id), unit[id].is_struct, parameters, context)
            }
            reference => TypeSig::ByRef(self.lowered_signature(reference.referent(), context).into()),
        }
    }

    pub(super) fn modified(&mut self, ty: TypeSig, modifiers: &[CustomModifier]) -> TypeSig {
        modifiers.iter().rev().fold(ty, |unmodified, modifier| TypeSig::Modified {
            modifier: self.type_token(modifier.ty, Context::default()),
            is_required: modifier.is_required,
            unmodified: unmodified.into(),
        })
    }

    /// The type of a parameter, a result or a field.
    fn variable_signature(
        &mut self,
        ty: TypeId,
        ref_kind: RefKind,
        modifiers: &CustomModifiers,
        context: Context,
    ) -> TypeSig {
        let signature = self.type_signature(ty, context);
        let signature = self.modified(signature, &modifiers.before_type);
        let signature = if ref_kind.is_by_ref() { TypeSig::ByRef(signature.into()) } else { signature };
        self.modified(signature, &modifiers.before_ref)
    }

    pub(super) fn field_signature(&mut self, field: FieldId) -> TypeSig {
        let FieldSignature { ty, ref_kind, modifiers } = self.symbols.field_signature(field);
        if !self.symbols[field].modifiers.contains(Modifiers::FIXED) {
            self.variable_signature(*ty, *ref_kind, modifiers, Context::default())
        } else if self.symbols[field].origin.is_imported() {
            self.imported_buffer_signature(field)
        } else {
            self.buffer_signature(field)
        }
    }

    /// C# sees an imported buffer as a pointer; its real type is nested beside it, under a name that compilers share.
    fn imported_buffer_signature(&mut self, field: FieldId) -> TypeSig {
        let Field { name, owner, .. } = self.symbols[field];
        let scope = self.definition_token(owner);
        let token = self.builder.reference_type(scope, "", &super::types::buffer_name(self.symbols.text(name))).token();
        let arguments = (0..self.symbols[owner].type_parameters.len() as u32).map(TypeSig::TypeParameter).collect();
        TypeSig::Named { token, is_value_type: true, arguments }
    }

    /// The result and parameters of a method or a property.
    pub(super) fn member_signature(
        &mut self,
        signature: &Signature,
        modifiers: Modifiers,
        generic_arity: usize,
    ) -> MethodSig {
        let symbols = self.symbols;
        let mut variable = |ty, ref_kind, id: ParameterId| {
            self.variable_signature(ty, ref_kind, &symbols[id].modifiers, Context::default())
        };
        let result = variable(signature.return_type, signature.return_ref_kind, signature.return_value);
        let parameters =
            signature.parameters.iter().map(|parameter| variable(parameter.ty, parameter.ref_kind, parameter.id));
        MethodSig {
            generic_arity: generic_arity as u32,
            ..MethodSig::new(!modifiers.is_static(), result, parameters.collect())
        }
    }

    pub(super) fn method_signature(&mut self, method: MethodId) -> MethodSig {
        let definition = &self.symbols[method];
        self.member_signature(
            self.symbols.definition_signature(method),
            definition.modifiers,
            definition.type_parameters.len(),
        )
    }

    pub(super) fn function_signature(&mut self, compiled: &CompiledMethod, function: &Function) -> MethodSig {
        let context = Context::in_function(compiled, function);
        let result = self.lowered_signature(function.return_type, context);
        let parameters =
            function.parameters.iter().map(|&local| self.lowered_signature(compiled.unit[local].ty, context));
        let signature = MethodSig::new(function.this.is_some(), result, parameters.collect());
        MethodSig { generic_arity: function.type_parameters.len() as u32, ..signature }
    }

    pub(super) fn pointer_signature(&mut self, pointer: &FunctionPointer, context: Context) -> MethodSig {
        let (convention, refinements) = match &pointer.convention {
            CallingConvention::Managed => (metadata::CallingConvention::Managed, &[][..]),
            CallingConvention::Cdecl => (metadata::CallingConvention::C, &[][..]),
            CallingConvention::Stdcall => (metadata::CallingConvention::StdCall, &[][..]),
            CallingConvention::Thiscall => (metadata::CallingConvention::ThisCall, &[][..]),
            CallingConvention::Fastcall => (metadata::CallingConvention::FastCall, &[][..]),
            CallingConvention::Unmanaged(types) => (metadata::CallingConvention::Unmanaged, &types[..]),
        };
        let result = self.pointer_variable(pointer.result, WellKnownType::InAttribute, context);
        let refinements: Vec<_> = refinements.iter().map(|&ty| CustomModifier { is_required: false, ty }).collect();
        let result = self.modified(result, &refinements);
        let parameters = pointer
            .parameters
            .iter()
            .map(|&parameter| self.pointer_variable(parameter, WellKnownType::RequiresLocationAttribute, context));
        MethodSig { convention, ..MethodSig::new(false, result, parameters.collect()) }
    }

    /// A function pointer has no rows for attributes, so modifiers tell its kinds of reference apart.
    fn pointer_variable(
        &mut self,
        (ref_kind, ty): (RefKind, TypeId),
        for_ref_readonly: WellKnownType,
        context: Context,
    ) -> TypeSig {
        let marker = match ref_kind {
            RefKind::None | RefKind::Ref => None,
            RefKind::Out => Some(WellKnownType::OutAttribute),
            RefKind::In => Some(WellKnownType::InAttribute),
            RefKind::RefReadonly => Some(for_ref_readonly),
        };
        let modifier = marker.and_then(|marker| {
            let ty = self.symbols.instance_type(self.symbols.well_known(marker)?);
            Some(CustomModifier { is_required: marker != WellKnownType::RequiresLocationAttribute, ty })
        });
        let modifiers = CustomModifiers { before_ref: Vec::from_iter(modifier), before_type: Vec::new() };
        self.variable_signature(ty, ref_kind, &modifiers, context)
    }
}
