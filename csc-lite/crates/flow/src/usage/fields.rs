//! Finds the fields and events that nothing uses, which is known only once every body has been seen.

use std::sync::{Mutex, PoisonError};

use clr_lite_diagnostics::Diagnostic;
use clr_lite_symbols::{Accessibility, FieldId, Member, Modifiers, Symbol, Symbols, TypeDefId, WellKnownType};
use rustc_hash::FxHashMap;

use super::Use;
use crate::errors;

/// How the bodies of a compilation use its fields. Bodies add to it from any thread.
#[derive(Default)]
pub struct FieldUsage(Mutex<FxHashMap<FieldId, Use>>);

impl FieldUsage {
    pub(super) fn add(&self, uses: Vec<(FieldId, Use)>) {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        uses.into_iter().for_each(|(field, usage)| all.entry(field).or_default().add(usage));
    }

    /// The warnings, which are sound only if every body was analysed and had no errors.
    pub fn finish(self, symbols: &Symbols) -> Vec<Diagnostic> {
        let uses = self.0.into_inner().unwrap_or_else(PoisonError::into_inner);
        let usage = |field| uses.get(&field).copied().unwrap_or_default();
        let has_friends = symbols.has_attribute(Symbol::Assembly, WellKnownType::InternalsVisibleToAttribute);
        let mut diagnostics = Vec::new();
        for &owner in symbols.source_types() {
            let is_hidden = |accessibility| is_hidden(symbols, owner, accessibility, has_friends);
            for &member in symbols.members(owner) {
                diagnostics.extend(match member {
                    Member::Field(field) if is_hidden(symbols[field].accessibility) => {
                        check_field(symbols, field, usage(field))
                    }
                    Member::Event(id) => {
                        let event = &symbols[id];
                        let is_unused = |field| !usage(field).is_read && !usage(field).is_written;
                        let is_needed = event.modifiers.is_virtual() || is_laid_out(symbols, owner);
                        (event.backing_field.is_some_and(is_unused) && !is_needed)
                            .then(|| errors::unused_event(event.origin.span(), symbols.display(member)))
                    }
                    _ => None,
                });
            }
        }
        diagnostics
    }
}

/// Whether no other assembly can name a member.
fn is_hidden(symbols: &Symbols, owner: TypeDefId, accessibility: Accessibility, has_friends: bool) -> bool {
    let owners = std::iter::successors(Some(owner), |&inner| symbols[inner].enclosing);
    owners.map(|it| symbols[it].accessibility).chain([accessibility]).any(|level| match level {
        Accessibility::Private => true,
        Accessibility::Internal | Accessibility::PrivateProtected => !has_friends,
        _ => false,
    })
}

/// The fields of a type with a stated layout are there for their bytes.
fn is_laid_out(symbols: &Symbols, owner: TypeDefId) -> bool {
    let markers = [WellKnownType::StructLayoutAttribute, WellKnownType::InlineArrayAttribute];
    markers.into_iter().any(|marker| symbols.has_attribute(owner, marker))
}

fn check_field(symbols: &Symbols, id: FieldId, usage: Use) -> Option<Diagnostic> {
    let field = &symbols[id];
    if (usage.is_read && usage.is_written)
        || field.modifiers.intersects(Modifiers::CONST | Modifiers::IMPLICIT | Modifiers::FIXED)
    {
        return None;
    }
    // An attribute's fields are set where it is applied.
    let is_argument = field.accessibility == Accessibility::Public
        && symbols
            .derives_from(symbols.instance_type(field.owner), symbols.well_known_type(WellKnownType::Attribute, &[]));
    if is_laid_out(symbols, field.owner)
        || is_argument
        || symbols.inline_array(symbols.field_signature(id).ty).is_some()
    {
        return None;
    }
    let (span, name) = (field.origin.span(), symbols.display(Member::Field(id)));
    let is_private = field.accessibility == Accessibility::Private;
    let has_attributes = !symbols.attributes(id).is_empty();
    match usage {
        Use { is_written: true, .. } => is_private.then(|| errors::unread_field(span, name)),
        Use { is_read: false, .. } if is_private => (!has_attributes).then(|| errors::unused_field(span, name)),
        _ => Some(errors::unwritten_field(span, name)),
    }
}
