//! The extension blocks of a referenced class, read from the types that describe them.

use crate::*;

/// The method of a marker type whose one parameter is the block's receiver.
pub(crate) const RECEIVER_METHOD: &str = "<Extension>$";

impl Symbols {
    pub(crate) fn import_extension_members(&self, class: TypeDefId) -> Vec<ExtensionMember> {
        let Origin::Imported { module, row } = self[class].origin else { return Vec::new() };
        // The others are not imported: a class of extensions may have a hundred iterators.
        let nested = self[module].image.nested_types_of(clr_lite_metadata::TypeDefId(row));
        let groupings = nested.filter(|&id| self[module].has_attribute(id, WellKnownType::ExtensionAttribute));
        let groupings = groupings.map(|id| self.import_type(module, id));
        let members =
            groupings.flat_map(|grouping| self.members(grouping).iter().map(move |&member| (grouping, member)));
        members.filter_map(|(grouping, member)| self.import_extension_member(class, grouping, member)).collect()
    }

    fn import_extension_member(
        &self,
        class: TypeDefId,
        grouping: TypeDefId,
        member: Member,
    ) -> Option<ExtensionMember> {
        let marker =
            self.find_attributes(member, WellKnownType::ExtensionMarkerAttribute).pop()?.argument(0)?.to_text()?;
        let marker = self.nested_types_named(grouping, self.name(&marker)).next()?;
        let holder = self.members_named(marker, self.name(RECEIVER_METHOD)).first()?.as_method()?;
        let receiver = *self.definition_signature(holder).parameters.first()?;
        let implementation = |skeleton| self.find_extension_implementation(class, skeleton, receiver);
        let kind = match member {
            Member::Method(method) if self[method].kind == MethodKind::Ordinary => {
                ExtensionKind::Method(implementation(method)?)
            }
            Member::Method(method) if self[method].kind == MethodKind::Operator => {
                ExtensionKind::Operator(implementation(method)?)
            }
            Member::Property(property) => {
                let [getter, setter] =
                    [self[property].getter, self[property].setter].map(|accessor| implementation(accessor?));
                ExtensionKind::Property { property, getter, setter }
            }
            _ => return None,
        };
        Some(self.extension_member(
            class,
            kind,
            self.header(member).modifiers.is_static(),
            &self[grouping].type_parameters,
            receiver,
        ))
    }

    fn find_extension_implementation(
        &self,
        class: TypeDefId,
        skeleton: MethodId,
        receiver: Parameter,
    ) -> Option<MethodId> {
        let declared = &self[skeleton];
        let arguments =
            self.parameter_types(&[&self[declared.owner].type_parameters[..], &declared.type_parameters].concat());
        let receiver = (!declared.modifiers.is_static()).then_some(&receiver);
        let wanted = || {
            receiver
                .into_iter()
                .chain(&self.definition_signature(skeleton).parameters)
                .map(|each| (each.ref_kind, each.ty))
        };
        let is_it = |&method: &MethodRef| {
            self[method.definition].type_parameters.len() == arguments.len()
                && self
                    .signature(self.construct_method(method, &arguments))
                    .parameters
                    .iter()
                    .map(|each| (each.ref_kind, each.ty))
                    .eq(wanted())
        };
        self.methods_named(self.instance_type(class), declared.name).find(is_it).map(|method| method.definition)
    }
}
