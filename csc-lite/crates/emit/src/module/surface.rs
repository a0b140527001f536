//! What a reference assembly keeps: only what can matter to code that is compiled against it, so that it stays the
//! same when bodies and private members change.

use clr_lite_symbols::{Accessibility, Member, MethodBody, MethodKind, Modifiers, Symbol, Symbols, WellKnownType};

pub(super) struct Surface<'a> {
    symbols: &'a Symbols,
    has_friends: bool,
}

impl<'a> Surface<'a> {
    pub fn new(symbols: &'a Symbols) -> Self {
        Surface {
            symbols,
            has_friends: symbols.has_attribute(Symbol::Assembly, WellKnownType::InternalsVisibleToAttribute),
        }
    }

    pub fn keeps(&self, member: Member) -> bool {
        let (symbols, header) = (self.symbols, self.symbols.header(member));
        let Some(owner) = header.owner.map(|owner| symbols.instance_type(owner)) else { return true };
        let is_visible = match header.accessibility {
            Accessibility::Private => false,
            Accessibility::Internal | Accessibility::PrivateProtected => self.has_friends,
            Accessibility::Protected | Accessibility::ProtectedInternal | Accessibility::Public => true,
        };
        is_visible
            || match member {
                // A struct's fields decide whether it is unmanaged, and what assigns all of it.
                Member::Field(_) => symbols.is_value_type(owner) && !header.modifiers.is_static(),
                Member::Method(method) => {
                    let attribute = symbols.well_known_type(WellKnownType::Attribute, &[]);
                    header.modifiers.is_virtual()
                        || header.modifiers.contains(Modifiers::EXPLICIT)
                        || symbols[method].kind == MethodKind::Constructor && symbols.derives_from(owner, attribute)
                        || matches!(symbols.method_body(method), MethodBody::Skeleton)
                }
                _ => true,
            }
    }
}
