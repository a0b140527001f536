//! Which declarations the rules apply to, and which types satisfy them.

use clr_lite_symbols::{Constant, Member, SpecialType, Symbol, Symbols, TypeId, WellKnownType};

use crate::Checker;

/// What a symbol's own `CLSCompliant` attribute says.
pub fn mark(symbols: &Symbols, symbol: impl Into<Symbol>) -> Option<bool> {
    let attributes = symbols.find_attributes(symbol, WellKnownType::CLSCompliantAttribute);
    Some(attributes.first()?.argument(0) == Some(&Constant::Bool(true)))
}

impl Checker<'_> {
    pub(crate) fn is_checked(&self, member: Member) -> bool {
        self.assembly == Some(true) && self.symbols.is_exported(member) && self.is_compliant(member)
    }

    /// Whether it claims to be compliant, itself or through what contains it. References are taken at their word.
    pub(crate) fn is_compliant(&self, member: Member) -> bool {
        self.symbols.enclosing_members(member).all(|it| mark(self.symbols, it) != Some(false))
            && (self.assembly == Some(true) || self.symbols.header(member).origin.is_imported())
    }

    pub(crate) fn is_compliant_type(&self, ty: TypeId) -> bool {
        use SpecialType::*;
        let symbols = self.symbols;
        !symbols.any_component(ty, &mut |part| match part.special() {
            Some(special) => matches!(special, SByte | UInt16 | UInt32 | UInt64 | UIntPtr | TypedReference),
            None => {
                symbols.is_pointer(part) || symbols.definition(part).is_some_and(|it| !self.is_compliant(it.into()))
            }
        })
    }
}
