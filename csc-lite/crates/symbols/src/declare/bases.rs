//! Base clauses (ECMA-334 15.2.4). They resolve on demand, since one may name a type that another class inherits.

use std::sync::atomic::Ordering;

use clr_lite_diagnostics::{Diagnostic, Span};
use clr_lite_syntax::DeclarationKind;

use crate::*;

#[derive(Default)]
struct Bases {
    class: Option<(TypeId, Span)>,
    interfaces: Vec<(TypeId, Span)>,
}

impl Symbols {
    /// Resolves a source type's bases unless that is done or under way; in the meantime, it seems to have none.
    /// Only the serial part of `declare` ever finds work to do here.
    pub(crate) fn ensure_bases(&self, definition: TypeDefId) {
        let lazy = &self[definition].lazy;
        if lazy.base.get().is_some() || lazy.has_begun_bases.swap(true, Ordering::Relaxed) {
            return;
        }
        let mut diagnostics = Vec::new();
        let mut bases = Bases::default();
        for part in self.parts(definition) {
            self.read_base_clause(definition, part, &mut bases, &mut diagnostics);
        }
        if self[definition].modifiers.contains(Modifiers::RECORD) {
            let equatable = self.well_known_type(WellKnownType::IEquatableT, &[self.instance_type(definition)]);
            let span = self[definition].origin.span().unwrap_or_default();
            diagnostics.extend(match equatable.is_error() {
                true => Some(errors::predefined_type_missing(span, "System.IEquatable<T>")),
                false => self.add_interface(definition, (equatable, span), &[], &mut bases),
            });
        }
        lazy.listed_bases.get_or_init(|| bases.class.iter().chain(&bases.interfaces).copied().collect());
        self.break_cycles(definition, &mut bases, &mut diagnostics);

        let implied = match self[definition].kind {
            TypeDefKind::Interface => None,
            TypeDefKind::Class => {
                Some(TypeId::OBJECT).filter(|_| self[definition].special != Some(SpecialType::Object))
            }
            TypeDefKind::Struct => Some(TypeId::VALUE_TYPE),
            TypeDefKind::Enum => Some(TypeId::ENUM),
            TypeDefKind::Delegate => Some(TypeId::MULTICAST_DELEGATE),
        };
        lazy.interfaces.get_or_init(|| bases.interfaces.iter().map(|&(interface, _)| interface).collect());
        lazy.base.get_or_init(|| bases.class.map(|(class, _)| class).or(implied));
        self.late_diagnostics.lock().extend(diagnostics);
    }

    pub(crate) fn has_unknown_base(&self, ty: TypeId) -> bool {
        let mut classes = self.base_types(ty).filter_map(|class| self.definition(class));
        classes.any(|class| self[class].lazy.has_unknown_base.load(Ordering::Relaxed))
    }

    /// Whether a type's own base clause is what is being resolved, so that what it inherits cannot be known.
    pub(crate) fn is_resolving_bases(&self, ty: TypeId) -> bool {
        self.definition(ty).is_some_and(|definition| {
            let lazy = &self[definition].lazy;
            lazy.has_begun_bases.load(Ordering::Relaxed) && lazy.base.get().is_none()
        })
    }

    fn read_base_clause(
        &self,
        definition: TypeDefId,
        part: &TypePart,
        bases: &mut Bases,
        diagnostics: &mut Vec<Diagnostic>,
    ) {
        let tree = self.scope_tree(part.header);
        let DeclarationKind::Type(declaration) = &tree[part.declaration].kind else { return };
        let mut listed = Vec::new();
        for &syntax in &declaration.bases {
            let (ty, span) = (self.resolve_type(part.header, syntax, diagnostics), tree[syntax].span);
            let mistake = match self[definition].kind {
                _ if ty.is_error() => {
                    self[definition].lazy.has_unknown_base.store(true, Ordering::Relaxed);
                    None
                }
                TypeDefKind::Enum => self.set_underlying_type(definition, ty, span),
                _ if self.nullability(ty) == Nullability::Annotated && self.is_class(ty) => {
                    Some(errors::invalid_base_type(span, self.display(ty)))
                }
                _ if self.is_type_parameter(ty) => Some(errors::derives_from_type_parameter(span, self.display(ty))),
                _ if self.definition(ty).is_none() => {
                    diagnostics.push(errors::invalid_base_type(span, self.display(ty)));
                    Some(errors::not_an_interface(span, self.display(ty)))
                }
                _ if self.is_interface(ty) => self.add_interface(definition, (ty, span), &listed, bases),
                TypeDefKind::Class => self.set_base_class(definition, (ty, span), &listed, bases),
                _ => Some(errors::not_an_interface(span, self.display(ty))),
            };
            diagnostics.extend(mistake);
            listed.push(ty);
        }
    }

    fn set_underlying_type(&self, definition: TypeDefId, ty: TypeId, span: Span) -> Option<Diagnostic> {
        let is_allowed = |special: SpecialType| special.is_integral() && special.size().is_some() && ty != TypeId::CHAR;
        if !ty.special().is_some_and(is_allowed) {
            return Some(errors::invalid_enum_base(span));
        }
        self[definition].lazy.enum_underlying_type.get_or_init(|| ty);
        None
    }

    fn add_interface(
        &self,
        definition: TypeDefId,
        (ty, span): (TypeId, Span),
        earlier: &[TypeId],
        bases: &mut Bases,
    ) -> Option<Diagnostic> {
        if self[definition].modifiers.is_static() {
            return Some(errors::static_class_with_interface(span, self.display(definition)));
        }
        if bases.interfaces.iter().all(|&(interface, _)| interface != ty) {
            bases.interfaces.push((ty, span));
        }
        earlier.contains(&ty).then(|| errors::duplicate_interface(span, self.display(ty)))
    }

    fn set_base_class(
        &self,
        definition: TypeDefId,
        (ty, span): (TypeId, Span),
        earlier: &[TypeId],
        bases: &mut Bases,
    ) -> Option<Diagnostic> {
        let is_reserved = matches!(
            ty.special(),
            Some(
                SpecialType::ValueType
                    | SpecialType::Enum
                    | SpecialType::Array
                    | SpecialType::Delegate
                    | SpecialType::MulticastDelegate
            )
        );
        let name_span = self[definition].origin.span();
        let error: fn(Option<Span>, String, String) -> Diagnostic = match bases.class {
            Some(_) if !earlier.is_empty() => errors::several_base_classes,
            Some((class, _)) if class == ty => return None,
            Some(_) => return Some(errors::partial_bases_differ(name_span, self.display(definition))),
            None if self.is_static_class(ty) => {
                return Some(errors::derives_from_static(name_span, self.display(definition), self.display(ty)));
            }
            None if self.is_sealed(ty) => errors::derives_from_sealed,
            None if is_reserved && self[definition].special.is_none() => errors::derives_from_special,
            None if self[definition].modifiers.is_static() && ty != TypeId::OBJECT => errors::static_class_with_base,
            None => {
                bases.class = Some((ty, span));
                if earlier.iter().all(|earlier| earlier.is_error()) {
                    return None;
                }
                errors::base_class_not_first
            }
        };
        Some(error(Some(span), self.display(definition), self.display(ty)))
    }

    fn break_cycles(&self, definition: TypeDefId, bases: &mut Bases, diagnostics: &mut Vec<Diagnostic>) {
        let span = self[definition].origin.span();
        if let Some((class, _)) = bases.class.take_if(|&mut (class, _)| self.depends_on(class, definition)) {
            diagnostics.push(errors::circular_base_class(span, self.display(definition), self.display(class)));
        }
        if self[definition].kind == TypeDefKind::Interface {
            for (interface, _) in
                bases.interfaces.extract_if(.., |&mut (interface, _)| self.depends_on(interface, definition))
            {
                diagnostics.push(errors::circular_interface(span, self.display(definition), self.display(interface)));
            }
        }
    }

    /// A type depends on the one that encloses it, and on its base class or base interfaces (ECMA-334 15.2.4.2).
    fn depends_on(&self, ty: TypeId, target: TypeDefId) -> bool {
        let mut pending = Vec::from_iter(self.definition(ty));
        let mut seen = rustc_hash::FxHashSet::default();
        while let Some(definition) = pending.pop() {
            if definition == target {
                return true;
            }
            if self[definition].origin.is_imported() || !seen.insert(definition) {
                continue;
            }
            self.ensure_bases(definition);
            let bases = self.listed_bases(definition).iter().filter_map(|&(base, _)| self.definition(base));
            pending.extend(
                bases.filter(|&base| self[base].kind == self[definition].kind).chain(self[definition].enclosing),
            );
        }
        false
    }

    /// The base class and interfaces that a source type lists, and where.
    pub(crate) fn listed_bases(&self, definition: TypeDefId) -> &[(TypeId, Span)] {
        self[definition].lazy.listed_bases.get().map_or(&[], Vec::as_slice)
    }
}
