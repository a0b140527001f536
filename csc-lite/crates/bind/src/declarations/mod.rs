//! The constant expressions in declarations: constants, enum members, buffer sizes and default arguments.

mod constants;
mod defaults;

use clr_lite_symbols::TypeDefId;

use crate::BindOptions;

use crate::prelude::*;

/// Evaluates every constant, default argument and attribute in the source, and stores the values with the symbols.
pub fn bind_declarations(symbols: &Symbols, options: &BindOptions) -> Vec<Diagnostic> {
    let mut diagnostics = Vec::new();
    // An attribute class may be obsolete or conditional, which must be known before it is used.
    let (mut first_sites, mut sites) = (Vec::new(), symbols.global_attribute_sites());
    for &definition in symbols.source_types() {
        if let Some(scope) = symbols.type_scope(definition) {
            let mut binder = Binder::for_expression(symbols, options, scope);
            binder.bind_declared_values(definition);
            diagnostics.extend(binder.finish());
        }
        let mut classes = symbols.base_types(symbols.instance_type(definition));
        let is_attribute_class = classes.any(|class| symbols.is_well_known(class, WellKnownType::Attribute));
        let list = if is_attribute_class { &mut first_sites } else { &mut sites };
        list.extend(symbols.attribute_sites(definition));
    }
    sites.splice(0..0, first_sites);
    crate::attributes::bind_attribute_sites(symbols, options, &sites, &mut diagnostics);
    for &definition in symbols.source_types() {
        diagnostics.extend(check_params(symbols, options, definition));
    }
    diagnostics
}

/// Whether a type can be built from arguments depends on its attributes, so this comes after them.
fn check_params(symbols: &Symbols, options: &BindOptions, definition: TypeDefId) -> Vec<Diagnostic> {
    let methods = symbols.members(definition).iter().filter_map(|member| member.as_method());
    let parameters = methods.flat_map(|method| &symbols.definition_signature(method).parameters);
    let mut unusual = parameters.filter(|it| it.is_params() && symbols.vector_element(it.ty).is_none()).peekable();
    let Some(scope) = unusual.peek().and_then(|_| symbols.type_scope(definition)) else { return Vec::new() };
    let mut binder = Binder::for_expression(symbols, options, scope);
    unusual.for_each(|parameter| binder.check_params(parameter));
    binder.finish()
}

impl Binder<'_> {
    fn bind_declared_values(&mut self, definition: TypeDefId) {
        let symbols = self.symbols;
        let mut previous = None;
        for &member in symbols.members(definition) {
            match member {
                Member::Field(field) if symbols[field].modifiers.contains(Modifiers::CONST) => {
                    self.evaluate_constant(field, previous.replace(field))
                }
                Member::Field(field) if symbols[field].modifiers.contains(Modifiers::FIXED) => {
                    self.bind_buffer_size(field)
                }
                Member::Method(method) => self.bind_default_values(method),
                _ => {}
            }
        }
    }
}
