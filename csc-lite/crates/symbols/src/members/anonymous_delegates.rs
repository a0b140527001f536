//! The delegate types of lambdas and method groups whose signatures `Func` and `Action` cannot express.

use clr_lite_syntax::Name;

use crate::*;

#[derive(Clone, Debug, PartialEq)]
pub struct AnonymousParameter {
    pub ref_kind: RefKind,
    pub ty: TypeId,
    pub default: Option<Constant>,
    pub is_params: bool,
}

/// What the signatures that share a definition agree on, for each parameter and then the result.
pub(crate) type DelegateShape = Vec<Position>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    ref_kind: RefKind,
    slot: Slot,
    /// As text, since floating-point constants have no hash.
    default: Option<String>,
    is_params: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Slot {
    Fixed(TypeId),
    /// A type that depends on the type parameters around the function, and so is a type argument here.
    Argument,
    /// The same, where the type must stay an array for `params`.
    VectorOfArgument,
}

impl Symbols {
    /// All such types have one name, to which the emitter appends a number.
    pub fn anonymous_delegate(&self, (ref_kind, ty): (RefKind, TypeId), parameters: &[AnonymousParameter]) -> TypeId {
        let all = [parameters, &[AnonymousParameter { ref_kind, ty, default: None, is_params: false }]].concat();
        let mut arguments = Types::new();
        let mut slot_of = |parameter: &AnonymousParameter| {
            if !self.contains_type_parameters(parameter.ty) {
                return Slot::Fixed(parameter.ty);
            }
            let element = self.vector_element(parameter.ty).filter(|_| parameter.is_params);
            arguments.push(element.unwrap_or(parameter.ty));
            if element.is_some() { Slot::VectorOfArgument } else { Slot::Argument }
        };
        let position = |parameter: &AnonymousParameter| Position {
            ref_kind: parameter.ref_kind,
            slot: slot_of(parameter),
            default: parameter.default.as_ref().map(|value| format!("{value:?}")),
            is_params: parameter.is_params,
        };
        let shape: DelegateShape = all.iter().map(position).collect();
        let definition =
            self.anonymous_delegates.get_or_insert_with(shape.clone(), || self.define_delegate(&shape, &all));
        self.construct(*definition, &arguments)
    }

    fn define_delegate(&self, shape: &DelegateShape, all: &[AnonymousParameter]) -> TypeDefId {
        let (origin, mut type_parameters) = (Origin::Synthesized, Vec::new());
        let mut parameters = Vec::new();
        for (number, (position, described)) in (1..).zip(shape.iter().zip(all)) {
            let name = if all.len() == 2 { "arg".to_owned() } else { format!("arg{number}") };
            let ty = self.slot_type(position.slot, &mut type_parameters);
            parameters.push(self.delegate_parameter(self.name(&name), ty, described));
        }
        let result = parameters.pop().expect("the result is described as a parameter is");
        let invoke =
            Signature { return_type: result.ty, return_ref_kind: result.ref_kind, return_value: result.id, parameters };
        let (name, lazy) = ("<>f__AnonymousDelegate", LazyTypeDef::deriving_from(TypeId::MULTICAST_DELEGATE));
        let owner = self.implicit_type(name, TypeDefKind::Delegate, Modifiers::SEALED, type_parameters, lazy);
        let target = [(self.name("object"), TypeId::OBJECT), (self.name("method"), TypeId::NINT)];
        let constructor = self.implicit_method(owner, ".ctor", MethodKind::Constructor, TypeId::VOID, &target);
        let (accessibility, modifiers) = (Accessibility::Public, Modifiers::VIRTUAL | Modifiers::IMPLICIT);
        let invoke = self.add_method(NewMethod {
            name: Name::INVOKE,
            owner,
            kind: MethodKind::Ordinary,
            accessibility,
            modifiers,
            type_parameters: Vec::new(),
            signature: invoke,
            origin,
        });
        self.set_members(owner, &[constructor.into(), invoke.into()]);
        owner
    }

    fn slot_type(&self, slot: Slot, type_parameters: &mut Vec<TypeParameterId>) -> TypeId {
        if let Slot::Fixed(ty) = slot {
            return ty;
        }
        let index = type_parameters.len() as u32;
        let parameter =
            self.add_type_parameter(self.name(&format!("T{}", index + 1)), false, index, Origin::Synthesized);
        type_parameters.push(parameter);
        if slot == Slot::VectorOfArgument {
            return self.vector(self.parameter_type(parameter));
        }
        self.set_constraints(parameter, Constraints { kinds: ConstraintKinds::ALLOWS_REF_STRUCT, types: Vec::new() });
        self.parameter_type(parameter)
    }

    fn delegate_parameter(&self, name: Name, ty: TypeId, described: &AnonymousParameter) -> Parameter {
        let mut parameter = self.new_parameter(name, ty, described.ref_kind, Origin::Synthesized);
        parameter.flags.set(ParameterFlags::PARAMS, described.is_params);
        if let Some(default) = &described.default {
            parameter.flags |= ParameterFlags::OPTIONAL;
            self.set_default_value(parameter.id, default.clone());
        }
        parameter
    }
}
