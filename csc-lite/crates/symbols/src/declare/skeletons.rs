//! The types that tell other compilers about an extension block. A grouping type repeats the block's members as they
//! were written, with bodies that only throw; a marker type nested in it has a method that takes the receiver.

use clr_lite_diagnostics::Span;

use super::extensions::Block;
use super::members::{Declarer, Heading};
use crate::import::RECEIVER_METHOD;
use crate::*;

impl Declarer<'_> {
    /// Gives the grouping type and the marker type.
    pub fn describe_block(&mut self, block: &Block, span: Span) -> (TypeDefId, TypeDefId) {
        let (symbols, number) = (self.symbols, self.extension_blocks.len());
        let (type_parameters, renaming) =
            symbols.copy_type_parameters(&block.type_parameters, false, &Substitution::default());
        let grouping = symbols.skeleton_type(
            self.owner,
            &format!("<G>${number}"),
            Modifiers::SEALED | Modifiers::EXTENSION,
            type_parameters,
            span,
        );
        let marker = symbols.skeleton_type(grouping, &format!("<M>${number}"), Modifiers::STATIC, Vec::new(), span);

        let mut declarer = symbols.declarer(marker, self.diagnostics);
        let signature = symbols.new_signature(TypeId::VOID, RefKind::None, vec![block.receiver]);
        let heading = Heading::new(span, Accessibility::Public, Modifiers::STATIC | Modifiers::IMPLICIT);
        let signature = symbols.substitute_signature(&signature, &renaming).into_owned();
        let method =
            declarer.add_method(symbols.name(RECEIVER_METHOD), MethodKind::Ordinary, &heading, Vec::new(), signature);
        symbols[method].syntax.get_or_init(|| MethodSyntax::Skeleton);
        symbols.set_members(marker, &[method.into()]);

        declarer = symbols.declarer(grouping, self.diagnostics);
        for member in &block.members {
            declarer.skeleton_member(member, block.type_parameters.len(), &renaming, span);
        }
        symbols.set_members(grouping, &declarer.members);
        (grouping, marker)
    }

    fn skeleton_member(&mut self, member: &ExtensionMember, inherited: usize, renaming: &Substitution, span: Span) {
        let symbols = self.symbols;
        let modifiers = Modifiers::IMPLICIT | if member.is_static { Modifiers::STATIC } else { Modifiers::empty() };
        let heading = |accessibility| Heading::new(span, accessibility, modifiers);
        let mut repeat = |implementation: MethodId, kind| {
            let declared = &symbols[implementation];
            let (type_parameters, renaming) =
                symbols.copy_type_parameters(&declared.type_parameters[inherited..], true, renaming);
            let mut signature =
                symbols.substitute_signature(symbols.definition_signature(implementation), &renaming).into_owned();
            signature.parameters.drain(..usize::from(!member.is_static));
            let method =
                self.add_method(declared.name, kind, &heading(declared.accessibility), type_parameters, signature);
            symbols[method].syntax.get_or_init(|| MethodSyntax::Skeleton);
            self.members.push(method.into());
            method
        };
        match member.kind {
            ExtensionKind::Method(method) => _ = repeat(method, MethodKind::Ordinary),
            ExtensionKind::Operator(method) => _ = repeat(method, MethodKind::Operator),
            ExtensionKind::Property { property, getter, setter } => {
                let accessors = [
                    getter.map(|getter| repeat(getter, MethodKind::Getter)),
                    setter.map(|setter| repeat(setter, MethodKind::Setter)),
                ];
                let signature = symbols
                    .substitute_signature(symbols.property_definition_signature(property), renaming)
                    .into_owned();
                self.add_property(
                    member.name,
                    &heading(symbols[property].accessibility),
                    signature,
                    accessors,
                    None,
                    None,
                );
            }
        }
    }
}

impl Symbols {
    /// The source types, each followed by those that describe its extension blocks, which get their attributes now
    /// that the constructors of attributes exist.
    pub(super) fn with_skeletons(&self) -> Vec<TypeDefId> {
        let mut all = Vec::with_capacity(self.source_types.len());
        for &definition in &self.source_types {
            all.push(definition);
            for &ExtensionBlock { grouping, marker, .. } in self.extension_blocks(definition) {
                all.extend([grouping, marker]);
                for special in [grouping.into(), marker.into(), self.members(marker)[0]] {
                    self.mark(special, WellKnownType::SpecialNameAttribute, None);
                }
                for &member in self.members(grouping) {
                    self.mark(member, WellKnownType::ExtensionMarkerAttribute, Some(self.text(self[marker].name)));
                }
            }
        }
        all
    }

    pub(crate) fn extension_blocks(&self, class: TypeDefId) -> &[ExtensionBlock] {
        self[class].lazy.extension_blocks.get().map_or(&[], Vec::as_slice)
    }

    /// Whether a type only describes an extension block.
    pub(crate) fn is_skeleton(&self, definition: TypeDefId) -> bool {
        self[definition].enclosing.is_some() && self[definition].modifiers.contains(Modifiers::IMPLICIT)
    }

    fn skeleton_type(
        &self,
        enclosing: TypeDefId,
        name: &str,
        modifiers: Modifiers,
        own: Vec<TypeParameterId>,
        span: Span,
    ) -> TypeDefId {
        self.add(TypeDef {
            name: self.name(name),
            namespace: self[enclosing].namespace,
            enclosing: Some(enclosing),
            kind: TypeDefKind::Class,
            accessibility: Accessibility::Public,
            modifiers: modifiers | Modifiers::IMPLICIT,
            arity: own.len(),
            type_parameters: [&self[enclosing].type_parameters[..], &own].concat(),
            origin: Origin::Source(span),
            special: None,
            lazy: LazyTypeDef::deriving_from(TypeId::OBJECT),
        })
    }

    /// New type parameters with the names and constraints of `originals`, and `outer` extended to map those to them.
    fn copy_type_parameters(
        &self,
        originals: &[TypeParameterId],
        is_of_method: bool,
        outer: &Substitution,
    ) -> (Vec<TypeParameterId>, Substitution) {
        let copy = |(&original, index): (&TypeParameterId, u32)| {
            self.add_type_parameter(self[original].name, is_of_method, index, self[original].origin)
        };
        let copies: Vec<_> = originals.iter().zip(0..).map(copy).collect();
        let mut renaming = outer.clone();
        renaming.extend(originals, &self.parameter_types(&copies));
        for (&original, &copy) in originals.iter().zip(&copies) {
            let Constraints { kinds, types } = self.constraints(original);
            self.set_constraints(
                copy,
                Constraints {
                    kinds: *kinds,
                    types: types.iter().map(|&bound| self.substitute(bound, &renaming)).collect(),
                },
            );
        }
        (copies, renaming)
    }

    /// Gives a member one attribute, if the library has its class.
    fn mark(&self, member: Member, class: WellKnownType, argument: Option<&str>) {
        let arguments =
            Vec::from_iter(argument.map(|text| AttributeValue::Constant(TypeId::STRING, Constant::string(text))));
        let (class, parameters) = (self.well_known_type(class, &[]), vec![TypeId::STRING; arguments.len()]);
        let constructor = self.find_method(class, ".ctor", &parameters);
        self.set_attributes(
            member,
            Vec::from_iter(constructor.map(|constructor| Attribute {
                constructor,
                arguments,
                named_arguments: Vec::new(),
            })),
        );
    }
}
