//! From declarations in source to symbols, in passes that each need only what the earlier ones made: types, then
//! directives and bases, then constraints, then members, then the links between members.

mod attribute_sites;
mod bases;
mod bodies;
mod constraints;
mod events;
mod explicit;
mod expression_variables;
mod extensions;
mod fields;
mod generated_regexes;
mod hierarchy;
mod implicit;
mod indexer_names;
mod library_imports;
mod members;
mod methods;
mod modifiers;
mod name_uses;
mod namespaces;
mod parameters;
mod partial;
mod partial_members;
mod primary;
mod properties;
mod records;
mod sites;
mod skeletons;
mod top_level;
mod type_parameters;
mod types;

use clr_lite_diagnostics::Diagnostic;
use clr_lite_syntax::{Interner, SyntaxTree};
use rayon::prelude::*;

pub use self::attribute_sites::AttributeSite;
pub(crate) use self::name_uses::NameUses;
pub use self::parameters::misplaced_parameter;
pub use self::top_level::nested_statements;
use crate::*;

/// What a compilation is made from.
#[derive(Default)]
pub struct Inputs {
    pub names: Interner,
    /// In the order of their `FileId`s.
    pub trees: Vec<SyntaxTree>,
    pub references: Vec<Reference>,
    /// The simple name of the output, which references may name as their friend.
    pub assembly_name: String,
    pub allows_unsafe: bool,
    /// What `#nullable` is before a file sets it.
    pub nullable: clr_lite_syntax::NullableContext,
}

/// With fewer types, starting threads costs more than it saves.
const FEWEST_TYPES_IN_PARALLEL: usize = 64;

impl Symbols {
    /// Makes a symbol for everything that the source declares. The diagnostics are those that stand in the way of
    /// that; [`Symbols::check_declarations`] finds the rest.
    pub fn declare(inputs: Inputs) -> (Self, Vec<Diagnostic>) {
        let Inputs { names, trees, references, assembly_name, allows_unsafe, nullable } = inputs;
        let may_warn_of_null =
            nullable.warnings || trees.iter().any(|tree| tree.directives.enables_nullable_warnings());
        let mut symbols = Self {
            names,
            trees,
            assembly_name,
            allows_unsafe,
            default_nullable_context: nullable,
            may_warn_of_null,
            ..Self::default()
        };
        let mut diagnostics = Vec::new();
        symbols.add_references(references);
        symbols.declare_namespaces(&mut diagnostics);

        symbols.resolve_all_usings();
        symbols.settle_bases(&mut diagnostics);
        diagnostics.extend(symbols.for_each_type(Self::declare_type_constraints));
        diagnostics.extend(symbols.for_each_type(Self::ensure_members));
        symbols.source_types = symbols.with_skeletons();
        diagnostics.extend(symbols.for_each_type(Self::link_explicit_implementations));
        diagnostics.extend(symbols.for_each_type(|symbols, definition, _| symbols.inherit_constraints(definition)));
        symbols.deferred_uses.stop_deferring();
        diagnostics.extend(symbols.reference_errors());
        (symbols, diagnostics)
    }

    /// Runs a pass over the source types, and gathers its diagnostics in their order.
    pub(crate) fn for_each_type(
        &self,
        pass: impl Fn(&Self, TypeDefId, &mut Vec<Diagnostic>) + Sync,
    ) -> Vec<Diagnostic> {
        let run = |&definition: &TypeDefId| {
            let mut diagnostics = Vec::new();
            pass(self, definition, &mut diagnostics);
            diagnostics
        };
        if self.source_types.len() < FEWEST_TYPES_IN_PARALLEL {
            return self.source_types.iter().flat_map(run).collect();
        }
        self.source_types.par_iter().flat_map_iter(run).collect()
    }
}
