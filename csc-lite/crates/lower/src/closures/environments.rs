//! Decides where captured variables live, and how each function reaches them.

use std::collections::BTreeMap;

use clr_lite_symbols::TypeParameterId;
use rustc_hash::FxHashMap;

use super::captures::{Captures, ScopeId, enclosing};
use crate::tree::*;
use crate::{Library, Lowered};

/// What holds the captured variables of one scope.
pub(super) struct Environment {
    /// The variable of the scope's owner that is the environment.
    pub local: LocalId,
    pub kind: EnvironmentKind,
}

pub(super) enum EnvironmentKind {
    /// The member's own `this`, which needs nothing around it.
    This,
    /// Only local functions that cannot outlive the scope use it, so it stays on the stack.
    Struct,
    /// It has a field for each outer environment that its methods need.
    Class { constructor: FunctionId, links: BTreeMap<ScopeId, FieldIndex> },
}

/// How a function gets the environments of other functions.
#[derive(Default)]
pub(super) struct Access {
    /// The innermost one that is an object, which is its receiver.
    pub home: Option<ScopeId>,
    /// Those that are structs, which are its last parameters.
    pub by_reference: BTreeMap<ScopeId, LocalId>,
}

pub(super) struct Environments {
    pub captures: Captures,
    pub by_scope: FxHashMap<ScopeId, Environment>,
    /// The scope and the field of each captured variable.
    pub fields: FxHashMap<LocalId, (ScopeId, ClassId, FieldIndex)>,
    pub access: Vec<Access>,
    /// For each function, its own type parameters and those of the functions around it, outermost first.
    pub type_parameters: Vec<Vec<TypeParameterId>>,
}

impl Environments {
    pub fn plan(library: Library, unit: &mut Unit, captures: Captures) -> Lowered<Environments> {
        let functions = (0..unit.functions.len() as u32).map(FunctionId);
        let in_scope = |function| {
            let outwards: Vec<_> = enclosing(unit, function).collect();
            outwards.iter().rev().flat_map(|&outer| &unit[outer].type_parameters).copied().collect()
        };
        let type_parameters = functions.clone().map(in_scope).collect();
        let mut escapes: Vec<_> = captures.scopes.iter().map(|scope| scope.is_quoted).collect();
        for scope in captures.functions.iter().filter(|needs| needs.escapes).flat_map(|needs| &needs.scopes) {
            escapes[scope.0] = true;
        }

        let mut plan = Environments {
            captures,
            by_scope: FxHashMap::default(),
            fields: FxHashMap::default(),
            access: Vec::new(),
            type_parameters,
        };
        if let Some(local) = unit[FunctionId::MEMBER].this {
            plan.by_scope.insert(ScopeId::THIS, Environment { local, kind: EnvironmentKind::This });
        }
        for (scope, escapes) in escapes.into_iter().enumerate().skip(1) {
            if !plan.captures.scopes[scope].captured.is_empty() {
                plan.add_environment(library, unit, ScopeId(scope), escapes)?;
            }
        }
        for function in functions {
            let access = plan.place(unit, function);
            plan.access.push(access);
        }
        Ok(plan)
    }

    fn add_environment(&mut self, library: Library, unit: &mut Unit, id: ScopeId, escapes: bool) -> Lowered<()> {
        let scope = &self.captures.scopes[id.0];
        let type_parameters = self.type_parameters[scope.owner.index()].clone();
        let class = unit.add_class(Name::Numbered("<>c__DisplayClass".into()), !escapes, type_parameters);
        let mut name_counts = FxHashMap::default();
        for &local in &scope.captured {
            let Local { name, ty, .. } = unit[local];
            // The arms of a switch and the clauses of a `try` share a scope here, so a name may come again.
            let earlier = *name_counts.entry(name).and_modify(|count| *count += 1).or_insert(0);
            let name = name.map_or("<>t", |name| library.symbols.text(name));
            let name = if earlier == 0 { name.to_owned() } else { format!("<{name}>5__{earlier}") };
            self.fields.insert(local, (id, class, unit.add_field(class, name, ty)));
        }
        let kind = match escapes {
            true => {
                EnvironmentKind::Class { constructor: library.add_constructor(unit, class)?, links: BTreeMap::new() }
            }
            false => EnvironmentKind::Struct,
        };
        self.by_scope.insert(id, Environment { local: unit.add_local(Type::Class(class), Storage::Variable), kind });
        Ok(())
    }

    /// Makes a function a method of its home, and gives it the parameters and type parameters that it then needs.
    fn place(&mut self, unit: &mut Unit, function: FunctionId) -> Access {
        let mut access = Access::default();
        if function == FunctionId::MEMBER {
            return access;
        }
        let mut objects = Vec::new();
        for &scope in &self.captures.functions[function.index()].scopes {
            let Environment { local, kind } = &self.by_scope[&scope];
            if let EnvironmentKind::Struct = kind {
                let parameter = unit.add_local(unit[*local].ty.reference(), Storage::Variable);
                unit[function].parameters.push(parameter);
                access.by_reference.insert(scope, parameter);
            } else {
                objects.push((scope, unit[*local].ty));
            }
        }

        objects.sort_by_key(|(scope, _)| self.captures.scopes[scope.0].depth);
        let mut carried = 0;
        if let Some((home, ty)) = objects.pop() {
            access.home = Some(home);
            unit[function].this = Some(unit.add_local(ty, Storage::Variable));
            if let (Type::Class(class), Some(Environment { kind: EnvironmentKind::Class { links, .. }, .. })) =
                (ty, self.by_scope.get_mut(&home))
            {
                unit[function].class = Some(class);
                carried = unit[class].type_parameters.len();
                for (outer, ty) in objects {
                    let name =
                        if outer == ScopeId::THIS { "<>4__this".into() } else { format!("<>8__locals{}", links.len()) };
                    links.entry(outer).or_insert_with(|| unit.add_field(class, name, ty));
                }
            }
        }
        unit[function].type_parameters = self.type_parameters[function.index()][carried..].to_vec();
        access
    }
}
