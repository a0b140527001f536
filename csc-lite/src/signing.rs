//! The key that gives the assembly its strong name.

use clr_lite_diagnostics::Diagnostic;
use clr_lite_metadata::PublicKeyToken;
use clr_lite_metadata::strong_name::Key;
use clr_lite_symbols::{Constant, Symbol, Symbols, WellKnownType};

use crate::errors;

/// The key of the options, or else that of `[AssemblyKeyFile]`. Friend assemblies are held to it.
pub(crate) fn key(symbols: &Symbols, given: Option<Key>, diagnostics: &mut Vec<Diagnostic>) -> Option<Key> {
    let argument = |class| symbols.find_attributes(Symbol::Assembly, class).first()?.argument(0).cloned();
    let key = given.or_else(|| {
        let path = argument(WellKnownType::AssemblyKeyFileAttribute)?.to_text().filter(|path| !path.is_empty())?;
        Key::open(path.as_ref()).map_err(|cause| diagnostics.push(errors::unusable_key(None, &path, cause))).ok()
    });
    let token = key.as_ref().and_then(|key| PublicKeyToken::of_key(key.public_key()));
    diagnostics
        .extend(symbols.refused_friendships(token).map(|assembly| errors::friend_has_other_key(None, &assembly.name)));
    let is_delayed = argument(WellKnownType::AssemblyDelaySignAttribute) == Some(Constant::Bool(true));
    if is_delayed { key.map(Key::without_private_half) } else { key }
}
