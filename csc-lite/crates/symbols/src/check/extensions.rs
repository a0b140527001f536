//! The rules of the members of extension blocks, in terms of how they were written and not of what they have become.

use rustc_hash::FxHashMap;

use super::Checker;
use crate::members::RefMatch;
use crate::*;

impl Checker<'_> {
    pub(super) fn check_extension_members(&mut self) {
        let symbols = self.symbols;
        let mut earlier: FxHashMap<_, Vec<&ExtensionMember>> = FxHashMap::default();
        for member in symbols.declared_extension_members(self.owner) {
            self.check_extension_member(member);
            let receiver = symbols.shape(symbols.reference(member.probe.into())).parameters.first().copied();
            let namesakes = earlier.entry((member.name, receiver)).or_default();
            namesakes.iter().for_each(|other| self.check_extension_clash(member, other));
            namesakes.push(member);
        }
    }

    fn check_extension_member(&mut self, member: &ExtensionMember) {
        let (symbols, written) = (self.symbols, member.written());
        let receiver = symbols.extension_receiver(member);
        let mentions = |&parameter: &TypeParameterId| {
            symbols.any_component(receiver.ty, &mut |component| symbols.as_type_parameter(component) == Some(parameter))
        };
        if symbols.definition(receiver.ty).is_some_and(|extended| symbols[extended].name == member.name) {
            self.complain(written, errors::extension_named_as_extended_type);
        }
        if member.is_static && !symbols.is_as_accessible_as(receiver.ty, written) {
            self.report(errors::parameter_less_accessible(
                self.span(written),
                symbols.display(written),
                symbols.display(receiver.ty),
            ));
        }
        match member.kind {
            ExtensionKind::Operator(method) => self.check_operator(method, Some(member)),
            ExtensionKind::Property { .. } if !symbols[member.probe].type_parameters.iter().all(mentions) => {
                self.complain(written, errors::extension_property_not_inferable)
            }
            _ => {}
        }
    }

    /// Members of one kind that are both static, or both not, clash through their implementations.
    fn check_extension_clash(&mut self, member: &ExtensionMember, earlier: &ExtensionMember) {
        let symbols = self.symbols;
        let [probe, other] = [member, earlier].map(|each| symbols.reference(Member::from(each.probe)));
        match [member, earlier].map(|each| each.written().as_method().is_some()) {
            [true, true] | [false, false] if member.is_static == earlier.is_static => {}
            [true, true] if symbols.have_same_parameters(probe, other, RefMatch::Passing) => {
                self.compare(member.written(), symbols.reference(earlier.written()), errors::duplicate_signature)
            }
            [true, true] => {}
            _ if symbols.extension_receiver(member).ty == symbols.extension_receiver(earlier).ty => {
                self.report(errors::duplicate_member(
                    self.span(member.written()),
                    symbols.display(self.owner),
                    symbols.text(member.name),
                ))
            }
            _ => {}
        }
    }
}
