//! The table itself: where each kind of definition is stored.

use std::ops::Index;
use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;

use clr_lite_diagnostics::{Diagnostic, FileId, Span};
use clr_lite_syntax::{Feature, Interner, Name, SyntaxTree};
use parking_lot::Mutex;

use crate::import::References;
use crate::memo::Memo;
use crate::names::{Caution, DeferredUses, Namespaces, Scope};
use crate::well_known::KnownTypes;
use crate::*;

/// Every namespace, type and member that one compilation can see, with the names and syntax that they refer to.
#[derive(Default)]
pub struct Symbols {
    pub(crate) names: Interner,
    pub(crate) trees: Vec<SyntaxTree>,
    pub(crate) assembly_name: String,
    pub(crate) allows_unsafe: bool,
    pub(crate) default_nullable_context: clr_lite_syntax::NullableContext,
    pub(crate) may_warn_of_null: bool,
    pub(crate) references: References,
    pub(crate) namespaces: Namespaces,
    pub(crate) source_types: Vec<TypeDefId>,
    /// The scope of each file, and then of each namespace declaration.
    pub(crate) import_scopes: Vec<ScopeId>,
    pub(crate) definitions: Definitions,
    pub(crate) types: types::Interner,
    pub(crate) known: KnownTypes,
    pub(crate) attributes: Memo<Symbol, Vec<Attribute>>,
    pub(crate) anonymous_types: Memo<Vec<Name>, TypeDefId>,
    pub(crate) anonymous_delegates: Memo<members::DelegateShape, TypeDefId>,
    pub(crate) support_types: Memo<Support, TypeDefId>,
    pub(crate) support_kinds: Memo<TypeDefId, Support>,
    /// The field in which each method or getter that `[GeneratedRegex]` implements keeps its result.
    pub(crate) regex_caches: Memo<MethodId, FieldId>,
    pub(crate) imported_cautions: Memo<Member, Option<Caution>>,
    pub(crate) overridden: Memo<Member, Option<MemberRef>>,
    /// The many overloads of a name in a type, or its many indexers, by their shapes.
    pub(crate) overloads: Memo<(TypeId, Option<Name>), members::Overloads>,
    /// The interface that each explicit implementation names.
    pub(crate) explicit_interfaces: Memo<Member, TypeId>,
    /// The interface member that each explicit implementation names.
    pub(crate) explicitly_implemented: Memo<Member, MemberRef>,
    /// The defining declaration of each partial member that is not a method.
    pub(crate) partial_definitions: Memo<Member, Declared>,
    /// What the implementation of a partial method calls each parameter.
    pub(crate) names_in_bodies: Memo<ParameterId, Name>,
    pub(crate) name_uses: Memo<FileId, declare::NameUses>,
    pub(crate) deferred_uses: DeferredUses,
    pub(crate) entry_point: OnceLock<MethodId>,
    /// How many searches have been made for a name to suggest.
    pub(crate) suggestion_searches: AtomicUsize,
    /// Errors that lazy work has met, with no caller to hand them to.
    pub(crate) late_diagnostics: Mutex<Vec<Diagnostic>>,
}

/// A definition that has a table of its own.
pub(crate) trait Stored: Sized {
    type Id;

    fn store(self, definitions: &Definitions) -> Self::Id;
}

macro_rules! tables {
    ($($table:ident: $id:ident => $definition:ty,)*) => {
        #[derive(Default)]
        pub(crate) struct Definitions {
            $($table: boxcar::Vec<$definition>,)*
        }

        $(
            impl Index<$id> for Symbols {
                type Output = $definition;

                #[inline]
                fn index(&self, id: $id) -> &$definition {
                    &self.definitions.$table[id.index()]
                }
            }

            impl Stored for $definition {
                type Id = $id;

                fn store(self, definitions: &Definitions) -> $id {
                    $id::new(definitions.$table.push(self))
                }
            }
        )*
    };
}

tables! {
    types: TypeDefId => TypeDef,
    type_parameters: TypeParameterId => TypeParameter,
    methods: MethodId => Method,
    fields: FieldId => Field,
    properties: PropertyId => Property,
    events: EventId => Event,
    parameters: ParameterId => ParameterDef,
    scopes: ScopeId => Scope,
}

impl Symbols {
    pub(crate) fn add<Definition: Stored>(&self, definition: Definition) -> Definition::Id {
        definition.store(&self.definitions)
    }

    pub fn name(&self, text: &str) -> Name {
        self.names.intern(text)
    }

    pub fn text(&self, name: Name) -> &str {
        self.names.text(name)
    }

    pub fn names(&self) -> &Interner {
        &self.names
    }

    pub fn trees(&self) -> &[SyntaxTree] {
        &self.trees
    }

    pub fn tree(&self, file: FileId) -> &SyntaxTree {
        &self.trees[file.index()]
    }

    /// The error for a use of a feature that syntax alone does not show, if the file's version of C# lacks it.
    pub fn require_feature(&self, feature: Feature, at: Span) -> Option<Diagnostic> {
        self.tree(at.file).directives.language_version.require(feature, at)
    }

    /// Whether the compilation may contain unsafe code.
    pub fn allows_unsafe(&self) -> bool {
        self.allows_unsafe
    }

    /// The types declared in source, in declaration order, each before those nested in it.
    pub fn source_types(&self) -> &[TypeDefId] {
        &self.source_types
    }

    pub(crate) fn report_late(&self, diagnostic: Diagnostic) {
        self.late_diagnostics.lock().push(diagnostic);
    }

    /// One of the errors that [`Self::reference_errors`] will give. Any type that has been read may be wrong for it.
    pub fn first_reference_error(&self) -> Option<Diagnostic> {
        self.late_diagnostics.lock().iter().find(|diagnostic| diagnostic.is_error()).cloned()
    }

    /// Takes the errors that lazy work has met so far: missing assemblies and types, damaged metadata, and types that
    /// have grown past the limits.
    pub fn reference_errors(&self) -> Vec<Diagnostic> {
        let mut diagnostics = std::mem::take(&mut *self.late_diagnostics.lock());
        diagnostics.sort_by(|first, second| (first.span, &first.message).cmp(&(second.span, &second.message)));
        diagnostics.dedup();
        diagnostics
    }
}

impl Index<Name> for Symbols {
    type Output = str;

    fn index(&self, name: Name) -> &str {
        self.text(name)
    }
}
