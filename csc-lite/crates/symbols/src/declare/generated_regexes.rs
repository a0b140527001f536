//! Partial methods and properties that are marked `[GeneratedRegex]`. Elsewhere a source generator implements them;
//! here each gets a field, in which its automatic code keeps the one `Regex`.

use clr_lite_syntax as syntax;

use super::members::Declarer;
use crate::*;

impl Symbols {
    pub fn regex_cache(&self, method: MethodId) -> Option<FieldId> {
        self.regex_caches.get(&method).copied()
    }
}

impl Declarer<'_> {
    pub fn is_generated_regex(&self, scope: ScopeId, declaration: &syntax::Declaration, result: TypeId) -> bool {
        let (symbols, marker) = (self.symbols, WellKnownType::GeneratedRegexAttribute);
        symbols.is_well_known(result, WellKnownType::Regex)
            && symbols.early_attribute(scope, &declaration.attributes, marker).is_some()
    }

    /// Implements the method or getter that was declared last.
    pub fn generate_regex(&mut self) {
        let (symbols, method) = (self.symbols, self.members.iter().rev().find_map(|member| member.as_method()));
        let Some(method) = method else { return };
        let ty = symbols.definition_signature(method).return_type;
        let ty = symbols.annotate(ty, Annotations { nullability: Nullability::Annotated, ..Annotations::default() });
        let name = format!("<{}>k__Regex", symbols.text(symbols[method].name));
        let field = symbols.implicit_field(self.owner, &name, ty, Modifiers::STATIC);
        symbols.regex_caches.get_or_insert_with(method, || field);
        self.members.push(field.into());
    }
}
