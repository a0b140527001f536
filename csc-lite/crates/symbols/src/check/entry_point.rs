//! Choosing where a program starts (ECMA-334 7.1).

use clr_lite_diagnostics::Diagnostic;
use clr_lite_syntax::Name;

use crate::*;

impl Symbols {
    /// The method chosen by [`Symbols::select_entry_point`].
    pub fn entry_point(&self) -> Option<MethodId> {
        self.entry_point.get().copied()
    }

    /// The methods marked `[ModuleInitializer]`, in the order in which they run.
    pub fn module_initializers(&self) -> Vec<MethodId> {
        let methods = self
            .source_types
            .iter()
            .flat_map(|&definition| self.members(definition))
            .filter_map(|member| member.as_method());
        let is_plain_static = |&method: &MethodId| {
            self[method].modifiers.is_static() && self.definition_signature(method).parameters.is_empty()
        };
        methods
            .filter(is_plain_static)
            .filter(|&method| self.has_attribute(method, WellKnownType::ModuleInitializerAttribute))
            .collect()
    }

    /// Chooses the entry point of an executable. `main` is the type named by `/main`.
    pub fn select_entry_point(&self, main: Option<&str>, diagnostics: &mut Vec<Diagnostic>) {
        let top_level = self.top_level_method();
        let types = match main.map(|name| self.main_type(name)) {
            Some(Ok(definition)) => vec![definition],
            Some(Err(error)) => return diagnostics.push(error),
            None => self.source_types.clone(),
        };
        let named =
            types.iter().flat_map(|&ty| self.members_named(ty, Name::MAIN)).filter_map(|member| member.as_method());
        let (mut candidates, others): (Vec<_>, Vec<_>) =
            named.filter(|&method| self[method].modifiers.is_static()).partition(|&method| self.can_start(method));
        if candidates.iter().any(|&method| !self.returns_task(method)) {
            candidates.retain(|&method| !self.returns_task(method));
        }
        let at = |method: MethodId| self[method].origin.span();
        match (top_level.filter(|_| main.is_none()), &candidates[..]) {
            (Some(top_level), ignored) => {
                diagnostics
                    .extend(ignored.iter().map(|&method| errors::main_ignored(at(method), self.display(method))));
                self.entry_point.get_or_init(|| top_level);
            }
            (None, &[method]) => drop(self.entry_point.set(method)),
            (None, &[first, second, ..]) => {
                diagnostics.push(
                    errors::several_entry_points(at(first))
                        .with_label(at(second).unwrap_or_default(), "another entry point"),
                );
            }
            (None, []) => {
                for method in others {
                    let warning =
                        if self.is_in_generic_context(method) { errors::generic_main } else { errors::main_signature };
                    diagnostics.push(warning(at(method), self.display(method)));
                }
                diagnostics.push(main.map_or_else(
                    || errors::no_entry_point(None),
                    |name| errors::no_main_in_type(self[types[0]].origin.span(), name),
                ));
            }
        }
    }

    /// Reports top-level statements in a library or module, which has nothing to run them.
    pub fn reject_top_level_statements(&self, diagnostics: &mut Vec<Diagnostic>) {
        diagnostics.extend(self.top_level_statements().map(|(_, span)| errors::top_level_statements_in_library(span)));
    }

    pub(super) fn check_top_level_statements(&self, diagnostics: &mut Vec<Diagnostic>) {
        let firsts = self.trees.iter().filter_map(|tree| Some(tree[*tree.statements.first()?].span));
        diagnostics.extend(firsts.skip(1).map(errors::top_level_statements_in_several_files));
    }

    fn top_level_method(&self) -> Option<MethodId> {
        self.top_level_statements()?;
        let mut programs = self.types_named(NamespaceId::GLOBAL, self.name("Program"));
        programs.find_map(|program| self.members_named(program, self.name("<Main>$")).first()?.as_method())
    }

    fn main_type(&self, name: &str) -> Result<TypeDefId, Diagnostic> {
        let found = self
            .source_types
            .iter()
            .copied()
            .find(|&ty| self.full_name(self.instance_type(ty)).split('<').next() == Some(name));
        let definition = found.ok_or_else(|| errors::main_type_not_found(None, name))?;
        match self[definition].kind {
            TypeDefKind::Class | TypeDefKind::Struct | TypeDefKind::Interface
                if self[definition].type_parameters.is_empty() =>
            {
                Ok(definition)
            }
            _ => Err(errors::main_type_unsuitable(self[definition].origin.span(), name)),
        }
    }

    fn is_in_generic_context(&self, method: MethodId) -> bool {
        !self[method].type_parameters.is_empty() || !self[self[method].owner].type_parameters.is_empty()
    }

    fn returns_task(&self, method: MethodId) -> bool {
        let result = self.definition_signature(method).return_type;
        self.is_well_known(result, WellKnownType::Task)
            || self.is_well_known(result, WellKnownType::TaskT) && self.type_arguments(result) == [TypeId::INT]
    }

    fn can_start(&self, method: MethodId) -> bool {
        let signature = self.definition_signature(method);
        let takes_arguments = match &signature.parameters[..] {
            [] => true,
            [only] => only.ref_kind == RefKind::None && self.vector_element(only.ty) == Some(TypeId::STRING),
            _ => false,
        };
        let gives_status = [TypeId::VOID, TypeId::INT].contains(&signature.return_type) || self.returns_task(method);
        takes_arguments
            && gives_status
            && signature.return_ref_kind == RefKind::None
            && !self.is_in_generic_context(method)
    }
}
