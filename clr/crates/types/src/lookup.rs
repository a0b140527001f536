//! Finding members by name and signature.
//!
//! A search runs on open types, so that `M(T)` and `M(int)` stay distinct in `C<int>`.

use std::hash::BuildHasher;

use clr_lite_loader::ModuleId;
use clr_lite_metadata::{
    self as metadata, FieldSig, MethodDefId, MethodDefRow, MethodFlags, MethodSig, Signature as _, Token, TypeSig,
};
use rustc_hash::FxBuildHasher;

use crate::signatures::Context;
use crate::{Cause, DefinitionId, FieldId, MethodId, Result, TypeId, TypeSystem};

/// A member of a type or of one of its base classes.
#[derive(Clone, Copy)]
pub(crate) struct Found {
    pub owner: DefinitionId,
    pub token: Token,
}

/// A method's name and signature, as some type sees them.
pub(crate) struct Pattern<'a> {
    pub name: &'a str,
    pub sig: MethodSig,
    pub module: ModuleId,
    pub type_arguments: &'a [TypeId],
}

impl<'a> Pattern<'a> {
    pub fn context(&self, method_arguments: &'a [TypeId]) -> Context<'a> {
        Context { module: self.module, type_arguments: self.type_arguments, method_arguments }
    }
}

impl TypeSystem {
    /// The first method of that name that `owner` declares.
    pub fn find_method(&self, owner: TypeId, name: &str) -> Result<MethodId> {
        let missing = || Cause::MissingMethod { owner: self.display_type(owner), method: name.to_owned() };
        Ok(self.defined_method(owner, self.methods_named(owner, name).next().ok_or_else(missing)?))
    }

    /// The method of that name and those parameters that `owner` declares.
    pub fn find_overload(&self, owner: TypeId, name: &str, parameters: &[TypeId]) -> Result<MethodId> {
        let fits =
            |&method: &MethodId| self.signature(method).is_ok_and(|signature| *signature.parameters == *parameters);
        let missing = || Cause::MissingMethod { owner: self.display_type(owner), method: name.to_owned() }.into();
        self.methods_named(owner, name).map(|row| self.defined_method(owner, row)).find(fits).ok_or_else(missing)
    }

    /// The first field of that name that `owner` declares.
    pub fn find_field(&self, owner: TypeId, name: &str) -> Result<FieldId> {
        let missing = || Cause::MissingField { owner: self.display_type(owner), field: name.to_owned() };
        Ok(self.field_of(owner, self.fields_named(owner, name).next().ok_or_else(missing)?))
    }

    pub fn default_constructor(&self, ty: TypeId) -> Result<Option<MethodId>> {
        let module = self.type_module(ty);
        for row in self.methods_named(ty, ".ctor") {
            if self.decode::<MethodSig>(module, self.image(module).row(row).signature)?.parameters.is_empty() {
                return Ok(Some(self.defined_method(ty, row)));
            }
        }
        Ok(None)
    }

    /// The pattern of a method that `owner` declares.
    pub(crate) fn pattern_of(&self, owner: TypeId, row: MethodDefId) -> Result<Pattern<'_>> {
        let Context { module, type_arguments, .. } = self.type_context(owner);
        let image = self.image(module);
        let row = image.row(row);
        Ok(Pattern { name: &image[row.name], sig: self.decode(module, row.signature)?, module, type_arguments })
    }

    /// The acceptable method that fits the pattern, in `ty` or else the nearest of its base classes.
    pub(crate) fn search_methods(
        &self,
        ty: TypeId,
        pattern: &Pattern<'_>,
        accept: impl Fn(MethodFlags) -> bool + Copy,
    ) -> Result<Option<(TypeId, MethodDefId)>> {
        self.search_ancestors(ty, |owner| Ok(self.match_method(owner, pattern, accept)?.map(|row| (owner, row))))
    }

    /// The method that `owner` itself declares and that fits the pattern.
    pub(crate) fn match_method(
        &self,
        owner: TypeId,
        pattern: &Pattern<'_>,
        accept: impl Fn(MethodFlags) -> bool,
    ) -> Result<Option<MethodDefId>> {
        let image = self.image(self.type_module(owner));
        let mut best = None;
        for row in self.likely_overloads(owner, pattern) {
            let MethodDefRow { flags, name, .. } = image.row(row);
            if !accept(flags) || !image.string_is(name, pattern.name) {
                continue;
            }
            let candidate = self.pattern_of(owner, row)?;
            // Custom modifiers only choose among methods that are otherwise the same, since std-lib's need not be
            // exactly those of the library that a program was compiled against.
            if self.same_signature(pattern, &candidate)
                && (best.is_none() || self.names_in(pattern) == self.names_in(&candidate))
            {
                best = Some(row);
            }
        }
        Ok(best)
    }

    /// The field of this name and type, in `ty` or else the nearest of its base classes.
    pub(crate) fn search_fields(&self, ty: TypeId, name: &str, wanted: TypeId) -> Result<Option<(TypeId, Token)>> {
        self.search_ancestors(ty, |owner| {
            let context = self.type_context(owner);
            for row in self.fields_named(owner, name) {
                let FieldSig(sig) = self.decode(context.module, self.image(context.module).row(row).signature)?;
                if self.type_of_sig(context, &sig)? == wanted {
                    return Ok(Some((owner, row.token())));
                }
            }
            Ok(None)
        })
    }

    /// Stands in for a method's generic parameters, which signatures compare by position.
    pub(crate) fn formal_arguments(&self, sig: &MethodSig) -> Vec<TypeId> {
        (0..sig.generic_arity.min(u16::MAX.into())).map(|index| self.placeholder(index)).collect()
    }

    fn same_signature(&self, left: &Pattern<'_>, right: &Pattern<'_>) -> bool {
        let shape = |sig: &MethodSig| (sig.has_this, sig.convention, sig.generic_arity, fixed_parameters(sig).len());
        if shape(&left.sig) != shape(&right.sig) {
            return false;
        }
        let method_arguments = &self.formal_arguments(&left.sig);
        let resolve = |side: &Pattern<'_>, sig| self.type_of_sig(side.context(method_arguments), sig).ok();
        // An overload that mentions a type that cannot be loaded does not hide the others.
        let same = |(a, b)| resolve(left, a).is_some_and(|a| Some(a) == resolve(right, b));
        left.sig.parameters.iter().zip(&right.sig.parameters).all(same)
            && same((&left.sig.return_type, &right.sig.return_type))
    }

    /// The names of all the types in a signature, custom modifiers included.
    fn names_in(&self, pattern: &Pattern<'_>) -> Vec<Option<(&str, &str)>> {
        let mut names = Vec::new();
        pattern.sig.clone().for_each_token(&mut |token| names.push(self.image(pattern.module).type_name(*token)));
        names
    }

    /// The methods of `owner` that fit the pattern, among others.
    fn likely_overloads(&self, owner: TypeId, pattern: &Pattern<'_>) -> impl Iterator<Item = MethodDefId> {
        let parameters_of = |pattern: &Pattern<'_>| {
            let method_arguments = self.formal_arguments(&pattern.sig);
            self.types_of_sigs(pattern.context(&method_arguments), fixed_parameters(&pattern.sig)).ok()
        };
        let key_of = move |row| parameters_of(&self.pattern_of(owner, row).ok()?);
        let rows = self.methods_with_hash(owner, pattern.name).iter().map(|&(_, row)| row);
        self.overloads.narrow((owner, rows.clone().next()), rows, key_of, move || parameters_of(pattern))
    }

    /// In the order of their rows.
    fn methods_named(&self, owner: TypeId, name: &str) -> impl Iterator<Item = MethodDefId> {
        let image = self.image(self.type_module(owner));
        let rows = self.methods_with_hash(owner, name).iter().map(|&(_, row)| row);
        rows.filter(move |&row| image.string_is(image.row(row).name, name))
    }

    /// The part of the definition's `methods_by_name` that has the hash of `name`.
    fn methods_with_hash(&self, owner: TypeId, name: &str) -> &[(u32, MethodDefId)] {
        let Some(definition) = self.definition_facts(owner) else { return &[] };
        let hash = |name: &str| FxBuildHasher.hash_one(name) as u32;
        let index = definition.methods_by_name.get_or_init(|| {
            let image = self.image(definition.module);
            let rows = image.methods_of(definition.row);
            let mut index: Box<[_]> = rows.map(|row| (hash(&image[image.row(row).name]), row)).collect();
            index.sort_unstable();
            index
        });
        let wanted = hash(name);
        &index[index.partition_point(|&(hash, _)| hash < wanted)..index.partition_point(|&(hash, _)| hash <= wanted)]
    }

    fn fields_named<'a>(&'a self, owner: TypeId, name: &'a str) -> impl Iterator<Item = metadata::FieldId> {
        self.location(owner).into_iter().flat_map(move |location| {
            let image = self.image(location.module);
            let name_of = move |row: metadata::FieldId| &image[image.row(row).name];
            let likely = self.field_lists.narrow(location, image.fields_of(location.row), name_of, move || name);
            likely.filter(move |&row| image.string_is(image.row(row).name, name))
        })
    }
}

/// At a vararg call, the extra arguments are no part of the method's signature.
fn fixed_parameters(sig: &MethodSig) -> &[TypeSig] {
    &sig.parameters[..sig.sentinel.unwrap_or(sig.parameters.len())]
}
