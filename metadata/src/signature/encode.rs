//! Signature trees to blobs.

use super::*;
use crate::{CodedIndex, Sink};

pub(super) fn type_sig(ty: &TypeSig, blob: &mut Vec<u8>) {
    match ty {
        TypeSig::Primitive(primitive) => blob.push(*primitive as u8),
        TypeSig::Named { token, is_value_type, arguments } => {
            if !arguments.is_empty() {
                blob.push(element::GENERIC_INSTANCE);
            }
            prefixed_token(if *is_value_type { element::VALUE_TYPE } else { element::CLASS }, *token, blob);
            if !arguments.is_empty() {
                counted_types(arguments, blob);
            }
        }
        TypeSig::TypeParameter(number) => prefixed_number(element::TYPE_PARAMETER, *number, blob),
        TypeSig::MethodParameter(number) => prefixed_number(element::METHOD_PARAMETER, *number, blob),
        TypeSig::Vector(inner) => prefixed_type(element::VECTOR, inner, blob),
        TypeSig::Pointer(inner) => prefixed_type(element::POINTER, inner, blob),
        TypeSig::ByRef(inner) => prefixed_type(element::BY_REF, inner, blob),
        TypeSig::Pinned(inner) => prefixed_type(element::PINNED, inner, blob),
        TypeSig::Array(inner, shape) => {
            prefixed_type(element::ARRAY, inner, blob);
            blob.put_compressed(shape.rank);
            blob.put_compressed(shape.sizes.len() as u32);
            shape.sizes.iter().for_each(|&size| blob.put_compressed(size));
            blob.put_compressed(shape.lower_bounds.len() as u32);
            shape.lower_bounds.iter().for_each(|&bound| blob.put_compressed_signed(bound));
        }
        TypeSig::FunctionPointer(signature) => {
            blob.push(element::FUNCTION_POINTER);
            method(signature, blob);
        }
        TypeSig::Modified { modifier, is_required, unmodified } => {
            let code = if *is_required { element::REQUIRED_MODIFIER } else { element::OPTIONAL_MODIFIER };
            prefixed_token(code, *modifier, blob);
            type_sig(unmodified, blob);
        }
    }
}

fn prefixed_type(code: u8, ty: &TypeSig, blob: &mut Vec<u8>) {
    blob.push(code);
    type_sig(ty, blob);
}

fn prefixed_number(code: u8, number: u32, blob: &mut Vec<u8>) {
    blob.push(code);
    blob.put_compressed(number);
}

fn prefixed_token(code: u8, token: Token, blob: &mut Vec<u8>) {
    let coded = CodedIndex::TypeDefOrRef.encode(token).expect("a signature's tokens name types");
    prefixed_number(code, coded, blob);
}

fn counted_types(types: &[TypeSig], blob: &mut Vec<u8>) {
    blob.put_compressed(types.len() as u32);
    types.iter().for_each(|ty| type_sig(ty, blob));
}

fn flag(is_set: bool, bit: u8) -> u8 {
    if is_set { bit } else { 0 }
}

pub(super) fn method(method: &MethodSig, blob: &mut Vec<u8>) {
    let is_generic = method.generic_arity != 0;
    blob.push(
        method.convention as u8
            | flag(is_generic, element::GENERIC)
            | flag(method.has_this, element::HAS_THIS)
            | flag(method.explicit_this, element::EXPLICIT_THIS),
    );
    if is_generic {
        blob.put_compressed(method.generic_arity);
    }
    blob.put_compressed(method.parameters.len() as u32);
    type_sig(&method.return_type, blob);
    for (index, parameter) in method.parameters.iter().enumerate() {
        if method.sentinel == Some(index) {
            blob.push(element::SENTINEL);
        }
        type_sig(parameter, blob);
    }
}

pub(super) fn field(field: &FieldSig, blob: &mut Vec<u8>) {
    prefixed_type(element::FIELD, &field.0, blob);
}

pub(super) fn property(property: &PropertySig, blob: &mut Vec<u8>) {
    let first = element::PROPERTY | flag(property.has_this, element::HAS_THIS);
    prefixed_number(first, property.parameters.len() as u32, blob);
    type_sig(&property.property_type, blob);
    property.parameters.iter().for_each(|parameter| type_sig(parameter, blob));
}

pub(super) fn locals(locals: &LocalsSig, blob: &mut Vec<u8>) {
    blob.push(element::LOCALS);
    counted_types(&locals.0, blob);
}

pub(super) fn method_spec(arguments: &MethodSpecSig, blob: &mut Vec<u8>) {
    blob.push(element::METHOD_SPEC);
    counted_types(&arguments.0, blob);
}

pub(super) fn member(member: &MemberSig, blob: &mut Vec<u8>) {
    match member {
        MemberSig::Field(ty) => prefixed_type(element::FIELD, ty, blob),
        MemberSig::Method(signature) => method(signature, blob),
        MemberSig::Locals(types) => {
            blob.push(element::LOCALS);
            counted_types(types, blob);
        }
    }
}
