//! Delegates that depend on nothing at run time are made once, and kept in static fields.

use std::collections::hash_map::Entry;

use clr_lite_symbols::TypeParameterId;
use rustc_hash::FxHashMap;

use crate::tree::*;
use crate::{Library, Lowered};

/// One class for each list of type parameters in scope, so that each instantiation has its own delegates.
#[derive(Default)]
pub(super) struct DelegateCache {
    classes: FxHashMap<Vec<TypeParameterId>, ClassId>,
    constructors: FxHashMap<ClassId, FunctionId>,
}

impl DelegateCache {
    fn class(&mut self, unit: &mut Unit, type_parameters: &[TypeParameterId]) -> ClassId {
        let add = || unit.add_class(Name::Numbered("<>c__".into()), false, type_parameters.to_vec());
        *self.classes.entry(type_parameters.to_vec()).or_insert_with(add)
    }

    /// Makes a lambda that captures nothing an instance method of its cache, since a delegate calls one of those
    /// without shifting its arguments.
    pub fn adopt(&mut self, library: Library, unit: &mut Unit, lambda: FunctionId) -> Lowered<()> {
        let type_parameters = std::mem::take(&mut unit[lambda].type_parameters);
        let class = self.class(unit, &type_parameters);
        if let Entry::Vacant(constructor) = self.constructors.entry(class) {
            constructor.insert(library.add_constructor(unit, class)?);
        }
        unit[lambda].class = Some(class);
        unit[lambda].this = Some(unit.add_local(Type::Class(class), Storage::Variable));
        Ok(())
    }

    /// A new receiver for a function, if it has been adopted.
    pub fn receiver(&self, unit: &Unit, function: FunctionId) -> Option<Expr> {
        let class = unit[function].class?;
        Some(Expr::construct(*self.constructors.get(&class)?, Vec::new(), Type::Class(class)))
    }

    /// Evaluates `creation` only the first time. Two threads may both do so, and either result will do.
    pub fn once(&mut self, unit: &mut Unit, type_parameters: &[TypeParameterId], creation: Expr) -> Expr {
        let (class, ty) = (self.class(unit, type_parameters), creation.ty);
        let index = unit[class].fields.len();
        unit[class].fields.push(ClassField { name: format!("<>9__{index}").into(), ty, is_static: true });
        let field = Expr::field(None, Field::Class(class, FieldIndex(index as u32)), ty);
        let cached = unit.temporary(ty);
        let is_cached = cached.clone().assign(field.clone()).not_null();
        Expr::conditional(is_cached, cached, field.assign(creation), ty)
    }
}
