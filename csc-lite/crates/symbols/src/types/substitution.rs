//! Replacing type parameters by types.

use smallvec::SmallVec;

use crate::*;

/// A map from type parameters to types. Those that it does not mention stay as they are.
#[derive(Clone, Debug, Default)]
pub struct Substitution(SmallVec<[(TypeParameterId, TypeId); 4]>);

impl Substitution {
    pub fn new(parameters: &[TypeParameterId], arguments: &[TypeId]) -> Self {
        let mut substitution = Self::default();
        substitution.extend(parameters, arguments);
        substitution
    }

    pub fn extend(&mut self, parameters: &[TypeParameterId], arguments: &[TypeId]) {
        self.0.extend(parameters.iter().copied().zip(arguments.iter().copied()));
    }

    pub fn get(&self, parameter: TypeParameterId) -> Option<TypeId> {
        self.0.iter().find(|(from, _)| *from == parameter).map(|&(_, to)| to)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Symbols {
    /// Maps a definition's type parameters to the arguments that `ty` gives them.
    pub fn substitution_of_type(&self, ty: TypeId) -> Substitution {
        match &self.types.entry(ty).kind {
            TypeKind::Named { definition, arguments } => {
                Substitution::new(&self[*definition].type_parameters, arguments)
            }
            _ => Substitution::default(),
        }
    }

    /// Maps the type parameters of a method's owner, and its own if it has been given arguments.
    pub fn substitution_of_method(&self, method: MethodRef) -> Substitution {
        let mut substitution = self.substitution_of_type(method.owner);
        substitution.extend(&self[method.definition].type_parameters, &self[method.arguments]);
        substitution
    }

    pub fn substitute(&self, ty: TypeId, substitution: &Substitution) -> TypeId {
        let entry = self.types.entry(ty);
        if !entry.contains_type_parameters || substitution.is_empty() {
            return ty;
        }
        let result = match entry.kind {
            TypeKind::Parameter(parameter) => substitution.get(parameter).unwrap_or(ty),
            _ => self.intern(entry.kind.map(|component| self.substitute(component, substitution))),
        };
        if entry.annotations == Annotations::default() {
            return result;
        }
        let mut annotations = self.annotations(result).clone();
        let is_own = entry.annotations.nullability == Nullability::Annotated || !self.is_type_parameter(ty);
        if is_own && self.takes_annotation(result) {
            annotations.nullability = entry.annotations.nullability;
        }
        annotations.modifiers.clone_from(&entry.annotations.modifiers);
        annotations.tuple_names.extend(&entry.annotations.tuple_names);
        self.annotate(result, annotations)
    }

    /// A type written inside the definition of `owner`, as seen through `owner`'s type arguments.
    pub fn as_member_of(&self, ty: TypeId, owner: TypeId) -> TypeId {
        if self.contains_type_parameters(ty) { self.substitute(ty, &self.substitution_of_type(owner)) } else { ty }
    }

    pub fn substitute_method(&self, method: MethodRef, substitution: &Substitution) -> MethodRef {
        MethodRef {
            definition: method.definition,
            owner: self.substitute(method.owner, substitution),
            arguments: TypeList(method.arguments.0.map(|list| self.substitute(list, substitution))),
        }
    }

    pub fn substitute_member<Id>(&self, member: Ref<Id>, substitution: &Substitution) -> Ref<Id> {
        Ref { definition: member.definition, owner: self.substitute(member.owner, substitution) }
    }
}
