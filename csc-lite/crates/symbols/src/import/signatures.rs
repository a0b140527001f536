//! Signatures in metadata, as types and parameters.

use clr_lite_diagnostics::Diagnostic;
use clr_lite_metadata::{self as metadata, BlobId, FieldSig, Handle, Image, MethodSig, ParamFlags, Token, TypeSig};

use crate::*;

/// Reads signatures that may mention the type parameters of one type and one method.
#[derive(Clone, Copy)]
pub(super) struct SignatureReader<'a> {
    pub symbols: &'a Symbols,
    pub module: ModuleId,
    pub image: &'a Image,
    /// The method or type whose `NullableContextAttribute`, or that of a type around it, applies.
    pub context: Member,
    type_parameters: &'a [TypeParameterId],
    method_parameters: &'a [TypeParameterId],
}

/// A parameter, result or field: the one kind of place where `BYREF` may be.
struct Slot {
    ty: TypeId,
    is_by_ref: bool,
    modifiers: CustomModifiers,
}

impl<'a> SignatureReader<'a> {
    pub fn in_method(self, method: MethodId) -> Self {
        Self { method_parameters: &self.symbols[method].type_parameters, context: method.into(), ..self }
    }

    /// The type that a TypeDef, TypeRef or TypeSpec stands for.
    pub fn token(&self, token: Token) -> TypeId {
        let Some(spec) = token.as_id::<metadata::TypeSpecId>() else { return self.named(token, &[]) };
        let signature =
            self.symbols.intact(self.module, self.image.signature::<TypeSig>(self.image.row(spec).signature));
        signature.map_or(TypeId::ERROR, |signature| self.ty(signature.unmodified()))
    }

    fn named(&self, token: Token, arguments: &[TypeSig]) -> TypeId {
        if !matches!(token.handle(), Handle::TypeDef(_) | Handle::TypeRef(_)) {
            return self.damaged("a signature names no type");
        }
        let Some(definition) = self.definition(token) else { return TypeId::ERROR };
        if self.symbols[definition].type_parameters.len() != arguments.len() {
            return self.damaged("a type has the wrong number of type arguments");
        }
        self.symbols.construct(definition, &arguments.iter().map(|argument| self.ty(argument)).collect::<Types>())
    }

    /// A type that is missing from the signature of a method that may be overloaded is not yet an error.
    fn definition(&self, token: Token) -> Option<TypeDefId> {
        let symbols = self.symbols;
        let may_be_overloaded = |&method: &MethodId| {
            matches!(symbols[method].kind, MethodKind::Ordinary | MethodKind::Constructor)
                && symbols[symbols[method].owner].kind != TypeDefKind::Delegate
        };
        let Some(method) = self.context.as_method().filter(may_be_overloaded) else {
            return symbols.resolve_token(self.module, token);
        };
        let postpone = |error: &Diagnostic| symbols.references.incomplete.get_or_insert_with(method, || error.clone());
        symbols.find_token(self.module, token)?.map_err(postpone).ok()
    }

    fn damaged(&self, cause: &str) -> TypeId {
        self.symbols.damaged(self.module, cause)
    }

    pub fn ty(&self, signature: &TypeSig) -> TypeId {
        let symbols = self.symbols;
        let parameter = |parameters: &[TypeParameterId], index: u32| match parameters.get(index as usize) {
            Some(&parameter) => symbols.parameter_type(parameter),
            None => self.damaged("a signature uses a type parameter that does not exist"),
        };
        match signature {
            TypeSig::Primitive(primitive) => {
                SpecialType::named(primitive.name()).map_or(TypeId::ERROR, SpecialType::id)
            }
            TypeSig::Named { token, arguments, .. } => self.named(*token, arguments),
            TypeSig::TypeParameter(index) => parameter(self.type_parameters, *index),
            TypeSig::MethodParameter(index) => parameter(self.method_parameters, *index),
            TypeSig::Vector(element) => symbols.vector(self.ty(element)),
            TypeSig::Array(_, shape) if shape.rank == 0 || shape.rank > u16::MAX.into() => {
                self.damaged("an array has an impossible rank")
            }
            TypeSig::Array(element, shape) => symbols.array(self.ty(element), shape.rank),
            TypeSig::Pointer(element) => symbols.pointer(self.ty(element)),
            TypeSig::FunctionPointer(signature) => symbols.function_pointer(self.function_pointer(signature)),
            TypeSig::Modified { .. } => {
                let (modifiers, unmodified) = self.modifiers(signature);
                symbols.annotate(self.ty(unmodified), Annotations { modifiers, ..Annotations::default() })
            }
            TypeSig::ByRef(_) | TypeSig::Pinned(_) => self.damaged("a reference is part of another type"),
        }
    }

    fn modifiers<'s>(&self, mut signature: &'s TypeSig) -> (Vec<CustomModifier>, &'s TypeSig) {
        let mut modifiers = Vec::new();
        while let TypeSig::Modified { modifier, is_required, unmodified } = signature {
            // A constructed type is a valid modifier too, but means nothing to C#.
            let is_constructed = modifier.as_id::<metadata::TypeSpecId>().is_some();
            let ty = if is_constructed { TypeId::ERROR } else { self.named(*modifier, &[]) };
            modifiers.push(CustomModifier { is_required: *is_required, ty });
            signature = unmodified;
        }
        (modifiers, signature)
    }

    fn slot(&self, signature: &TypeSig) -> Slot {
        let (before_ref, signature) = self.modifiers(signature);
        let TypeSig::ByRef(referent) = signature else {
            let modifiers = CustomModifiers { before_ref: Vec::new(), before_type: before_ref };
            return Slot { ty: self.ty(signature), is_by_ref: false, modifiers };
        };
        let (before_type, referent) = self.modifiers(referent);
        Slot { ty: self.ty(referent), is_by_ref: true, modifiers: CustomModifiers { before_ref, before_type } }
    }

    fn function_pointer(&self, signature: &MethodSig) -> FunctionPointer {
        let passed = |slot: Slot, readonly| {
            let has =
                |known| slot.modifiers.before_ref.iter().any(|modifier| self.symbols.is_well_known(modifier.ty, known));
            let kind = match () {
                _ if !slot.is_by_ref => RefKind::None,
                _ if has(WellKnownType::InAttribute) => readonly,
                _ if has(WellKnownType::OutAttribute) => RefKind::Out,
                _ if has(WellKnownType::RequiresLocationAttribute) => RefKind::RefReadonly,
                _ => RefKind::Ref,
            };
            (kind, slot.ty)
        };
        let result = self.slot(&signature.return_type);
        let convention = match signature.convention {
            metadata::CallingConvention::Managed | metadata::CallingConvention::VarArg => CallingConvention::Managed,
            metadata::CallingConvention::C => CallingConvention::Cdecl,
            metadata::CallingConvention::StdCall => CallingConvention::Stdcall,
            metadata::CallingConvention::ThisCall => CallingConvention::Thiscall,
            metadata::CallingConvention::FastCall => CallingConvention::Fastcall,
            metadata::CallingConvention::Unmanaged => {
                let modifiers = result.modifiers.before_ref.iter().chain(&result.modifiers.before_type);
                CallingConvention::Unmanaged(
                    modifiers.filter(|modifier| !modifier.is_required).map(|modifier| modifier.ty).collect(),
                )
            }
        };
        let parameters =
            signature.parameters.iter().map(|parameter| passed(self.slot(parameter), RefKind::In)).collect();
        FunctionPointer { convention, parameters, result: passed(result, RefKind::RefReadonly) }
    }

    pub fn field(&self, blob: BlobId) -> FieldSignature {
        let Some(FieldSig(signature)) = self.symbols.intact(self.module, self.image.signature(blob)) else {
            return FieldSignature {
                ty: TypeId::ERROR,
                ref_kind: RefKind::None,
                modifiers: CustomModifiers::default(),
            };
        };
        let Slot { ty, is_by_ref, modifiers } = self.slot(&signature);
        FieldSignature { ty, ref_kind: if is_by_ref { RefKind::Ref } else { RefKind::None }, modifiers }
    }

    /// A parameter with no row reads as one with no name and no flags.
    fn parameter(&self, signature: &TypeSig, id: metadata::ParamId, is_last: bool) -> Parameter {
        let (slot, row) = (self.slot(signature), self.image.row(id));
        let has = |known| self.symbols[self.module].has_attribute(id, known);
        let ref_kind = match () {
            _ if !slot.is_by_ref => RefKind::None,
            _ if row.flags & (ParamFlags::IN | ParamFlags::OUT) == ParamFlags::OUT => RefKind::Out,
            _ if has(WellKnownType::IsReadOnlyAttribute) => RefKind::In,
            _ if has(WellKnownType::RequiresLocationAttribute) => RefKind::RefReadonly,
            _ => RefKind::Ref,
        };
        let list_marker = match self.symbols.is_array(slot.ty) {
            true => WellKnownType::ParamArrayAttribute,
            false => WellKnownType::ParamCollectionAttribute,
        };
        let mut flags = ParameterFlags::empty();
        flags.set(ParameterFlags::OPTIONAL, row.flags.contains(ParamFlags::OPTIONAL));
        flags.set(ParameterFlags::PARAMS, is_last && slot.ty.special().is_none() && has(list_marker));
        flags.set(
            ParameterFlags::SCOPED,
            (slot.is_by_ref || slot.ty.special().is_none()) && has(WellKnownType::ScopedRefAttribute),
        );
        let ty = self.annotated(slot.ty, id.token());
        let id = self.symbols.add_parameter(Origin::Imported { module: self.module, row: id.0 }, slot.modifiers);
        Parameter { id, name: self.symbols.name(&self.image[row.name]), ty, ref_kind, flags }
    }
}

impl Symbols {
    pub(super) fn reader(&self, module: ModuleId, owner: TypeDefId) -> SignatureReader<'_> {
        let (image, type_parameters) = (&self[module].image, &self[owner].type_parameters);
        SignatureReader { symbols: self, module, image, context: owner.into(), type_parameters, method_parameters: &[] }
    }

    pub(crate) fn import_signature(&self, method: MethodId, module: ModuleId, row: u32) -> Signature {
        let reader = self.reader(module, self[method].owner).in_method(method);
        let (image, id) = (reader.image, metadata::MethodDefId(row));
        let Some(signature) = self.intact(module, image.signature::<MethodSig>(image.row(id).signature)) else {
            return self.new_signature(TypeId::ERROR, RefKind::None, Vec::new());
        };
        let row_at = |sequence: usize| {
            image.params_of(id).find(|&row| usize::from(image.row(row).sequence) == sequence).unwrap_or_default()
        };
        // A setter's value follows the indexer's last parameter.
        let last = signature.parameters.len().saturating_sub(usize::from(self[method].kind == MethodKind::Setter));
        let parameters =
            signature.parameters.iter().zip(1..).map(|(ty, at)| reader.parameter(ty, row_at(at), at == last));
        let result = reader.parameter(&signature.return_type, row_at(0), false);
        Signature {
            return_type: result.ty,
            return_ref_kind: if result.ref_kind == RefKind::In { RefKind::RefReadonly } else { result.ref_kind },
            return_value: result.id,
            parameters: parameters.collect(),
        }
    }

    pub(crate) fn import_field_signature(&self, field: FieldId, module: ModuleId, row: u32) -> FieldSignature {
        let blob = self[module].image.row(metadata::FieldId(row)).signature;
        let reader = self.reader(module, self[field].owner);
        let mut signature = reader.field(blob);
        signature.ty = reader.annotated(signature.ty, metadata::FieldId(row).token());
        if signature.ref_kind.is_by_ref() && self.has_attribute(field, WellKnownType::IsReadOnlyAttribute) {
            signature.ref_kind = RefKind::RefReadonly;
        }
        if self[field].modifiers.contains(Modifiers::FIXED) {
            // The field's type is a struct of the buffer's size whose one field is the first element.
            let first = self.definition(signature.ty).and_then(|buffer| self.instance_fields(buffer).next());
            let first = first.filter(|&first| !self[first].modifiers.contains(Modifiers::FIXED));
            signature.ty = self.pointer(match first {
                Some(first) => self.field_signature(first).ty,
                None => reader.damaged("a fixed-size buffer has no element"),
            });
        }
        signature
    }

    /// If a referenced interface has a MethodImpl row for `method`, whether the overriding method is abstract.
    pub(crate) fn is_imported_override_abstract(
        &self,
        interface: TypeId,
        module: ModuleId,
        row: u32,
        method: MethodRef,
    ) -> Option<bool> {
        let reader = self.reader(module, self.definition(interface)?);
        let (image, declared) = (reader.image, self.definition_signature(method.definition));
        let target = self.reader(module, self[method.definition].owner).in_method(method.definition);
        let has_its_parameters = |signature: MethodSig| {
            signature.generic_arity as usize == target.method_parameters.len()
                && signature
                    .parameters
                    .iter()
                    .map(|ty| target.slot(ty).ty)
                    .eq(declared.parameters.iter().map(|parameter| parameter.ty))
        };
        let (_, found) = image.owned::<metadata::MethodImplRow>(metadata::TypeDefId(row)).find(|(_, row)| {
            image.member(row.declaration).is_some_and(|(parent, name, signature)| {
                image[name] == *self.text(self[method.definition].name)
                    && self.as_member_of(reader.token(parent), interface) == method.owner
                    && image.signature(signature).is_ok_and(has_its_parameters)
            })
        })?;
        let body: metadata::MethodDefId = found.body.as_id()?;
        Some(image.row(body).flags.contains(metadata::MethodFlags::ABSTRACT))
    }

    pub(crate) fn import_event_type(&self, owner: TypeDefId, module: ModuleId, row: u32) -> TypeId {
        let (reader, id) = (self.reader(module, owner), metadata::EventId(row));
        reader.annotated(reader.token(reader.image.row(id).event_type), id.token())
    }
}
