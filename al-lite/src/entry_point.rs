//! Finds the method that `/main` names, and gives a manifest a way to reach it.

use clr_lite_metadata::*;

use crate::import::Importer;
use crate::inputs::{Input, InputId, Inputs};
use crate::{LinkError, Options};

#[derive(Debug, Clone, Copy)]
pub(crate) struct EntryPoint {
    pub input: InputId,
    pub method: MethodDefId,
}

/// `None` for a library.
pub(crate) fn find(inputs: &Inputs, options: &Options) -> Result<Option<EntryPoint>, LinkError> {
    match (&options.main, options.kind) {
        (None, FileKind::Library) => Ok(None),
        (Some(name), FileKind::Library) => Err(LinkError::LibraryWithEntryPoint(name.clone())),
        (Some(name), _) => find_by_name(inputs, name).map(Some),
        (None, _) => {
            let own =
                |(input, file): (_, &Input)| Some(EntryPoint { input, method: file.image.entry_point()?.as_id()? });
            inputs.iter().find_map(own).map(Some).ok_or(LinkError::NoEntryPoint)
        }
    }
}

fn find_by_name(inputs: &Inputs, full_name: &str) -> Result<EntryPoint, LinkError> {
    let (type_name, name) = full_name.rsplit_once('.').unwrap_or(("<Module>", full_name));
    let mut named = Vec::new();
    for (input, Input { image, .. }) in inputs.iter() {
        for (method, _) in image.rows::<MethodDefRow>().filter(|(_, row)| image.string_is(row.name, name)) {
            let owner = image.full_type_name(image.owner_of_method(method).token());
            if owner.replace('+', ".") == type_name.replace('+', ".") {
                named.push(EntryPoint { input, method });
            }
        }
    }
    let mut suitable = named.iter().filter(|found| is_suitable(&inputs[found.input].image, found.method));
    match (suitable.next(), suitable.next()) {
        (Some(&found), None) => Ok(found),
        (Some(_), Some(_)) => Err(LinkError::AmbiguousEntryPoint(full_name.to_owned())),
        (None, _) if named.is_empty() => Err(LinkError::EntryPointNotFound(full_name.to_owned())),
        (None, _) => Err(LinkError::UnsuitableEntryPoint(full_name.to_owned())),
    }
}

/// ECMA-335 II.15.4.1.2.
fn is_suitable(image: &Image, method: MethodDefId) -> bool {
    let Ok(signature) = image.signature::<MethodSig>(image.row(method).signature) else { return false };
    let strings = TypeSig::Vector(TypeSig::Primitive(Primitive::String).into());
    !signature.has_this
        && signature.generic_arity == 0
        && image.owned::<GenericParamRow>(image.owner_of_method(method)).len() == 0
        && matches!(signature.return_type, TypeSig::Primitive(Primitive::Void | Primitive::Int32 | Primitive::UInt32))
        && (signature.parameters.is_empty() || signature.parameters == [strings])
}

/// Adds a global method that passes control to the entry point. A manifest could name the module's file in its place,
/// but only if the module had been told at its compilation which method to start.
pub(crate) fn add_stub(importer: &mut Importer<'_>, main: EntryPoint) -> Result<Token, LinkError> {
    let target = importer.token(main.input, main.method.token())?;
    let declared = importer.inputs[main.input].image.row(main.method).signature;
    let signature: MethodSig = importer.signature(main.input, declared)?;
    let flags = MethodFlags::STATIC | MemberAccess::Private.into();
    Ok(add_caller(&mut importer.builder, "<EntryPoint>", flags, &signature, &[target]).token())
}

/// Adds a method that calls each of `targets`, which have its own signature of at most one parameter.
pub(crate) fn add_caller(
    builder: &mut ModuleBuilder,
    name: &str,
    flags: MethodFlags,
    signature: &MethodSig,
    targets: &[Token],
) -> MethodDefId {
    let mut code = Vec::new();
    for target in targets {
        if !signature.parameters.is_empty() {
            OpCode::Ldarg0.write(&mut code);
        }
        OpCode::Call.write(&mut code);
        code.put_u32(target.0);
    }
    OpCode::Ret.write(&mut code);
    let body = MethodBody { max_stack: 1, init_locals: false, locals: None, code: &code, clauses: Vec::new() };
    let (rva, name, signature) = (builder.body(&body), builder.string(name), builder.signature(signature));
    builder.add(MethodDefRow { rva, flags, name, signature, param_list: builder.next_id(), ..Default::default() })
}
