//! What std-lib's `System.Runtime.Metadata` reads from the rows of a module, which it names by their tokens.

use clr_lite_loader::ModuleId;
use clr_lite_metadata::{
    ConstantRow, CustomAttributeId, CustomAttributeRow, Handle, Image, MemberSig, MethodDefId, MethodSemanticsRow,
    Token, TypeDefId, TypeSig,
};

use super::ids::{new_ids, queries};
use super::prelude::*;

pub(super) const NATIVES: &[Native] = queries! { "System.Runtime.Metadata", thread, types;
    Name(module: ModuleId, token: Token) => thread.new_string(name_and_flags(image(thread, module), token).0)?;
    Flags(module: ModuleId, token: Token) => name_and_flags(image(thread, module), token).1;
    ImplementationFlags(module: ModuleId, method: Token) => {
        image(thread, module).row(MethodDefId(method.row())).impl_flags.bits()
    };
    RuntimeVersion(module: ModuleId) => thread.new_string(image(thread, module).runtime_version())?;
    Properties(module: ModuleId, ty: Token) => {
        tokens(thread, image(thread, module).properties_of(TypeDefId(ty.row())))?
    };
    Events(module: ModuleId, ty: Token) => tokens(thread, image(thread, module).events_of(TypeDefId(ty.row())))?;
    Accessor(module: ModuleId, association: Token, semantics: u16) => {
        let mut rows = image(thread, module).owned::<MethodSemanticsRow>(association).map(|(_, row)| row);
        rows.find(|row| row.semantics.bits() == semantics).map_or(Token::NIL, |row| row.method.token())
    };
    Parameter(module: ModuleId, method: Token, sequence: u16) => {
        let image = image(thread, module);
        let mut rows = image.params_of(MethodDefId(method.row()));
        rows.find(|&id| image.row(id).sequence == sequence).map_or(Token::NIL, Token::from)
    };
    Modifiers(module: ModuleId, member: Token, sequence: u16, required: bool) => {
        tokens(thread, modifiers(image(thread, module), member, sequence.into(), required).into_iter())?
    };
    ConstantType(module: ModuleId, owner: Token) => {
        image(thread, module).first_owned::<ConstantRow>(owner).map_or(0, |row| row.element_type as u8)
    };
    ConstantBytes(module: ModuleId, owner: Token) => {
        let image = image(thread, module);
        thread.new_bytes(&image[image.first_owned::<ConstantRow>(owner).unwrap_or_default().value])?
    };
    Attributes(module: ModuleId, owner: Token) => {
        tokens(thread, image(thread, module).owned::<CustomAttributeRow>(owner).map(|(id, _)| id))?
    };
    AttributeConstructor(module: ModuleId, attribute: Token) => {
        image(thread, module).row(CustomAttributeId(attribute.row())).constructor
    };
    AttributeBytes(module: ModuleId, attribute: Token) => {
        let image = image(thread, module);
        thread.new_bytes(&image[image.row(CustomAttributeId(attribute.row())).value])?
    };
};

fn image(thread: &Thread, module: ModuleId) -> &Image {
    thread.types().loader().image(module)
}

fn tokens(thread: &Thread, ids: impl Iterator<Item = impl Into<Token>>) -> Result<Array> {
    new_ids(thread, &ids.map(Into::into).collect::<Vec<Token>>())
}

/// The custom modifiers of a field, or of a method's result (`sequence` 0) or parameter.
fn modifiers(image: &Image, member: Token, sequence: usize, required: bool) -> Vec<Token> {
    let mut next = match image.member(member).and_then(|(.., signature)| image.signature(signature).ok()) {
        Some(MemberSig::Field(ty)) => Some(ty),
        Some(MemberSig::Method(method)) => [method.return_type].into_iter().chain(method.parameters).nth(sequence),
        _ => None,
    };
    let mut found = Vec::new();
    while let Some(TypeSig::Modified { modifier, is_required, unmodified }) = next {
        found.extend((is_required == required).then_some(modifier));
        next = Some(*unmodified);
    }
    found
}

fn name_and_flags(image: &Image, token: Token) -> (&str, u16) {
    let (name, flags) = match token.handle() {
        Handle::Module(id) => (image.row(id).name, 0),
        Handle::Param(id) => (image.row(id).name, image.row(id).flags.bits()),
        Handle::Property(id) => (image.row(id).name, image.row(id).flags.bits()),
        Handle::Event(id) => (image.row(id).name, image.row(id).flags.bits()),
        Handle::GenericParam(id) => (image.row(id).name, image.row(id).flags.bits()),
        Handle::Field(id) => (image.row(id).name, image.row(id).flags.bits()),
        Handle::MethodDef(id) => (image.row(id).name, image.row(id).flags.bits()),
        _ => Default::default(),
    };
    (&image[name], flags)
}
