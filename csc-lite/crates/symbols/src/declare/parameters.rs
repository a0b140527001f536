//! Parameter lists and return types (ECMA-334 15.6.2).

use clr_lite_diagnostics::{Diagnostic, Span};
use clr_lite_syntax::{self as syntax, Feature, Name, RefType};

use super::members::{Declarer, Heading};
use super::modifiers::Written;
use crate::*;

/// What a list of parameters belongs to, as far as its rules differ.
#[derive(Clone, Copy)]
pub(super) struct ListRules {
    pub allows_this: bool,
    /// Whether `in` parameters get `modreq(InAttribute)`, so that only code that knows of `in` can override them.
    pub marks_in: bool,
}

impl ListRules {
    /// Those of a list that nothing overrides, such as a constructor's.
    pub const PLAIN: Self = Self { allows_this: false, marks_in: false };
}

impl Declarer<'_> {
    /// The runtime matches signatures with their modifiers, so a method that may implement an interface's has them too.
    /// Its name, if given, narrows that down.
    pub fn list_rules(&mut self, heading: &Heading, name: Option<Name>) -> ListRules {
        let may_implement = heading.accessibility == Accessibility::Public
            && !self.symbols.interfaces(self.owner).is_empty()
            && name.is_none_or(|name| self.is_in_interface(name));
        let marks_in = heading.modifiers.is_virtual() || heading.interface.is_some() || may_implement;
        ListRules { allows_this: false, marks_in }
    }

    fn is_in_interface(&mut self, name: Name) -> bool {
        let (symbols, interfaces) = (self.symbols, self.symbols.all_interfaces(self.symbols.instance_type(self.owner)));
        self.await_members(interfaces.iter().copied());
        interfaces.iter().any(|&interface| symbols.methods_named(interface, name).next().is_some())
    }

    /// A type that a declaration needs from the library.
    pub fn library_type(&mut self, known: WellKnownType, arguments: &[TypeId], span: Span) -> TypeId {
        if self.symbols.well_known(known).is_none() {
            let (namespace, name, _) = known.path();
            self.report(errors::predefined_type_missing(span, format_args!("{namespace}.{name}")));
        }
        self.symbols.well_known_type(known, arguments)
    }

    pub fn required_modifier(&mut self, marker: WellKnownType, span: Span) -> Vec<CustomModifier> {
        vec![CustomModifier { is_required: true, ty: self.library_type(marker, &[], span) }]
    }

    fn ref_modifiers(&mut self, is_marked: bool, span: Span) -> CustomModifiers {
        let before_ref = if is_marked { self.required_modifier(WellKnownType::InAttribute, span) } else { Vec::new() };
        CustomModifiers { before_ref, before_type: Vec::new() }
    }

    pub fn signature(&mut self, scope: ScopeId, returns: RefType, parameters: Vec<Parameter>) -> Signature {
        let symbols = self.symbols;
        let span = symbols.scope_tree(scope)[returns.ty].span;
        let return_type = symbols.resolve_return_type(scope, returns.ty, self.diagnostics);
        if return_type == TypeId::VOID && returns.ref_kind.is_by_ref() {
            self.report(errors::void_out_of_place(span));
        }
        let modifiers = self.ref_modifiers(returns.ref_kind.is_readonly(), span);
        let return_value = symbols.add_parameter(Origin::Source(span), modifiers);
        Signature { return_type, return_ref_kind: returns.ref_kind, return_value, parameters }
    }

    pub fn parameters(&mut self, scope: ScopeId, list: &[syntax::Parameter], rules: ListRules) -> Vec<Parameter> {
        let mut parameters: Vec<Parameter> = Vec::with_capacity(list.len());
        for syntax in list {
            let mut parameter = self.parameter(scope, syntax, rules);
            if let Some((site, defined)) = self.defining_half
                && let Some(default) = defined[parameters.len()].default
            {
                parameter.flags |= ParameterFlags::OPTIONAL;
                self.symbols[parameter.id].default_syntax.get_or_init(|| (site.outer, default));
            }
            let (span, name) = (syntax.name.span, self.symbols.text(parameter.name));
            let type_parameters = self.symbols.scope_type_parameters(&self.symbols[scope].kind);
            if parameter.name != Name::EMPTY && parameters.iter().any(|earlier| earlier.name == parameter.name) {
                self.report(errors::duplicate_parameter(span, name));
            } else if self.block.as_ref().is_some_and(|block| block.receiver.name == parameter.name) {
                self.report(errors::parameter_named_as_receiver(span, name));
            } else if type_parameters.iter().any(|&other| self.symbols[other].name == parameter.name) {
                self.report(errors::parameter_named_as_type_parameter(span, name));
            }
            self.diagnostics.extend(misplaced_parameter(list, parameters.len(), rules.allows_this));
            parameters.push(parameter);
        }
        parameters
    }

    fn parameter(&mut self, scope: ScopeId, syntax: &syntax::Parameter, rules: ListRules) -> Parameter {
        let symbols = self.symbols;
        let mut ty = syntax.ty.map_or(TypeId::ERROR, |ty| symbols.resolve_return_type(scope, ty, self.diagnostics));
        if ty == TypeId::VOID {
            self.report(errors::void_parameter(syntax.span));
            ty = TypeId::ERROR;
        }
        if syntax.modifiers.contains(Written::PARAMS)
            && !symbols.is_array(ty)
            && !ty.is_error()
            && ty.special().is_none()
        {
            self.diagnostics.extend(symbols.require_feature(Feature::ParamsCollections, syntax.span));
        }
        let modifiers = self.ref_modifiers(rules.marks_in && syntax.ref_kind.is_readonly(), syntax.span);
        let id = symbols.add_parameter(Origin::Source(syntax.name.span), modifiers);
        if let Some(default) = syntax.default {
            symbols[id].default_syntax.get_or_init(|| (scope, default));
        }
        let mut flags = ParameterFlags::empty();
        flags.set(ParameterFlags::PARAMS, syntax.modifiers.contains(Written::PARAMS));
        flags.set(ParameterFlags::THIS, syntax.modifiers.contains(Written::THIS));
        flags.set(ParameterFlags::SCOPED, syntax.modifiers.contains(Written::SCOPED));
        flags.set(ParameterFlags::OPTIONAL, syntax.default.is_some() || self.is_marked_optional(scope, syntax));
        Parameter { id, name: syntax.name.name, ty, ref_kind: syntax.ref_kind, flags }
    }

    /// Overload resolution must know this before attributes can be bound.
    fn is_marked_optional(&self, scope: ScopeId, syntax: &syntax::Parameter) -> bool {
        self.symbols.early_attribute(scope, &syntax.attributes, WellKnownType::OptionalAttribute).is_some()
    }
}

/// Why the modifiers or the default value of a parameter do not go together, or do not suit its place in its list.
pub fn misplaced_parameter(list: &[syntax::Parameter], index: usize, allows_this: bool) -> Option<Diagnostic> {
    let parameter = &list[index];
    let [is_this, is_params] = [Written::THIS, Written::PARAMS].map(|modifier| parameter.modifiers.contains(modifier));
    let has_default = parameter.default.is_some();
    let follows_default = list[..index].last().is_some_and(|earlier| earlier.default.is_some());
    let error = match parameter.ref_kind {
        _ if is_this && !allows_this => errors::this_not_allowed,
        _ if is_this && index > 0 => errors::this_not_first,
        _ if is_this && has_default => errors::this_with_default,
        _ if is_this && is_params => errors::this_with_params,
        RefKind::Out if is_this => errors::this_with_out,
        _ if is_params && index + 1 < list.len() => errors::params_not_last,
        _ if is_params && has_default => errors::params_with_default,
        kind if is_params && kind.is_by_ref() => errors::params_by_reference,
        RefKind::Ref | RefKind::Out if has_default => errors::by_reference_with_default,
        _ if follows_default && !has_default && !is_params => errors::required_after_optional,
        _ => return None,
    };
    Some(error(parameter.span.last_byte()))
}
