//! Base clauses (ECMA-334 15.2.4). They resolve on demand, since one may name a type that another class inherits.

use std::sync::atomic::Ordering;

use clr_lite_diagnostics::{Diagnostic, Span};
use clr_lite_syntax::DeclarationKind;

use rustc_hash::FxHashSet;

use crate::*;

/// Reads the base clauses of the parts of one type.
struct BaseReader<'a> {
    symbols: &'a Symbols,
    definition: TypeDefId,
    clause: BaseClause,
    /// What any part has listed so far, and what the present one has.
    listed: FxHashSet<TypeId>,
    listed_here: FxHashSet<TypeId>,
    diagnostics: Vec<Diagnostic>,
}

impl Symbols {
    /// Resolves a source type's base clauses, unless that is done. While it is under way, there are none. Only the
    /// serial part of `declare` ever finds work to do here.
    pub(crate) fn base_clause(&self, definition: TypeDefId) -> Option<&BaseClause> {
        let lazy = &self[definition].lazy;
        if lazy.base_clause.get().is_none() && !lazy.has_begun_bases.swap(true, Ordering::Relaxed) {
            let (clause, listed, listed_here, diagnostics) = Default::default();
            let clause = BaseReader { symbols: self, definition, clause, listed, listed_here, diagnostics }.read();
            lazy.base_clause.get_or_init(|| clause);
        }
        lazy.base_clause.get()
    }

    /// The base class and interfaces that a source type lists, and where.
    pub(crate) fn listed_bases(&self, definition: TypeDefId) -> &[(TypeId, Span)] {
        self[definition].lazy.base_clause.get().map_or(&[], |clause| &clause.places)
    }

    pub(crate) fn has_unknown_base(&self, ty: TypeId) -> bool {
        self.base_definitions(ty).any(|class| self[class].lazy.has_unknown_base.load(Ordering::Relaxed))
    }

    /// Whether a type's own base clause is what is being resolved, so that what it inherits cannot be known.
    pub(crate) fn is_resolving_bases(&self, ty: TypeId) -> bool {
        self.definition(ty).is_some_and(|definition| {
            let lazy = &self[definition].lazy;
            lazy.has_begun_bases.load(Ordering::Relaxed) && lazy.base_clause.get().is_none()
        })
    }
}

impl BaseReader<'_> {
    fn read(mut self) -> BaseClause {
        let (symbols, definition) = (self.symbols, self.definition);
        symbols.parts(definition).iter().for_each(|part| self.read_part(part));
        if symbols[definition].modifiers.contains(Modifiers::RECORD) {
            let equatable = symbols.well_known_type(WellKnownType::IEquatableT, &[symbols.instance_type(definition)]);
            let span = symbols[definition].origin.span().unwrap_or_default();
            match equatable.is_error() {
                true => self.diagnostics.push(errors::predefined_type_missing(span, "System.IEquatable<T>")),
                false => self.add_interface(equatable, span),
            }
        }
        symbols.late_diagnostics.lock().append(&mut self.diagnostics);
        self.clause
    }

    fn read_part(&mut self, part: &TypePart) {
        let (symbols, tree) = (self.symbols, self.symbols.scope_tree(part.header));
        let DeclarationKind::Type(declaration) = &tree[part.declaration].kind else { return };
        self.listed_here = FxHashSet::default();
        for &syntax in &declaration.bases {
            let ty = symbols.resolve_type(part.header, syntax, &mut self.diagnostics);
            if ty.is_error() {
                symbols[self.definition].lazy.has_unknown_base.store(true, Ordering::Relaxed);
            } else if let Some(mistake) = self.add(ty, tree[syntax].span) {
                self.diagnostics.push(mistake);
            }
            self.listed_here.insert(ty);
        }
    }

    /// Gives the error, if the type cannot be a base.
    fn add(&mut self, ty: TypeId, span: Span) -> Option<Diagnostic> {
        let (symbols, declared) = (self.symbols, &self.symbols[self.definition]);
        let error: fn(Span, String) -> Diagnostic = match declared.kind {
            TypeDefKind::Enum => return self.set_underlying_type(ty, span),
            _ if symbols.nullability(ty) == Nullability::Annotated && symbols.is_class(ty) => errors::invalid_base_type,
            _ if symbols.is_type_parameter(ty) => errors::derives_from_type_parameter,
            _ if symbols.definition(ty).is_none() => {
                self.diagnostics.push(errors::invalid_base_type(span, symbols.display(ty)));
                errors::not_an_interface
            }
            TypeDefKind::Class if !symbols.is_interface(ty) => return self.set_class(ty, span),
            _ if !symbols.is_interface(ty) => errors::not_an_interface,
            _ if declared.modifiers.is_static() => {
                return Some(errors::static_class_with_interface(span, symbols.display(self.definition)));
            }
            _ if self
                .listed
                .get(&ty)
                .is_some_and(|&it| symbols.flattened_tuple_names(it) != symbols.flattened_tuple_names(ty)) =>
            {
                errors::interface_renames_tuple
            }
            _ if self.listed_here.contains(&ty) => errors::duplicate_interface,
            _ => {
                self.add_interface(ty, span);
                return None;
            }
        };
        Some(error(span, symbols.display(ty)))
    }

    fn set_underlying_type(&self, ty: TypeId, span: Span) -> Option<Diagnostic> {
        let is_allowed = |special: SpecialType| special.is_integral() && special.size().is_some() && ty != TypeId::CHAR;
        if !ty.special().is_some_and(is_allowed) {
            return Some(errors::invalid_enum_base(span));
        }
        self.symbols[self.definition].lazy.enum_underlying_type.get_or_init(|| ty);
        None
    }

    fn add_interface(&mut self, ty: TypeId, span: Span) {
        if self.listed.insert(ty) {
            self.clause.interfaces.push(ty);
            self.clause.places.push((ty, span));
        }
    }

    fn set_class(&mut self, ty: TypeId, span: Span) -> Option<Diagnostic> {
        const RESERVED: [TypeId; 5] =
            [TypeId::VALUE_TYPE, TypeId::ENUM, TypeId::ARRAY, TypeId::DELEGATE, TypeId::MULTICAST_DELEGATE];
        let (symbols, declared) = (self.symbols, &self.symbols[self.definition]);
        let (name_span, name) = (declared.origin.span(), || symbols.display(self.definition));
        let error: fn(Span, String, String) -> Diagnostic = match self.clause.class {
            Some(_) if !self.listed_here.is_empty() => errors::several_base_classes,
            Some(class) if class == ty => return None,
            Some(_) => return Some(errors::partial_bases_differ(name_span, name())),
            None if symbols.is_static_class(ty) => {
                return Some(errors::derives_from_static(name_span, name(), symbols.display(ty)));
            }
            None if symbols.is_sealed(ty) => errors::derives_from_sealed,
            None if RESERVED.contains(&ty) && declared.special.is_none() => errors::derives_from_special,
            None if declared.modifiers.is_static() && ty != TypeId::OBJECT => errors::static_class_with_base,
            None => {
                self.clause.class = Some(ty);
                self.clause.places.push((ty, span));
                if self.listed_here.iter().all(|earlier| earlier.is_error()) {
                    return None;
                }
                errors::base_class_not_first
            }
        };
        Some(error(span, name(), symbols.display(ty)))
    }
}
