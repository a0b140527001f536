//! The natural types of lambdas and method groups: the delegate types that they have when nothing asks for another.

use clr_lite_symbols::AnonymousParameter;

use super::{MethodGroup, Receiver, Slot};
use crate::prelude::*;

/// The most parameters that a `Func` or an `Action` has.
const LONGEST_FUNC: usize = 16;

#[derive(PartialEq)]
pub(crate) struct FunctionType {
    pub parameters: Vec<AnonymousParameter>,
    pub result: Slot,
}

impl<'a> Binder<'a> {
    pub fn function_type(&mut self, form: &Form<'a>) -> Option<TypeId> {
        let function = match form {
            Form::Lambda(lambda) => self.natural_signature(lambda)?,
            Form::Methods(group) => {
                let symbols = self.symbols;
                let parameters =
                    group.methods.iter().flat_map(|method| &symbols.definition_signature(method.definition).parameters);
                parameters.for_each(|parameter| self.bind_default_value(parameter));
                self.unique_signature(group)?
            }
            _ => return None,
        };
        Some(
            self.library_delegate(&function)
                .unwrap_or_else(|| self.symbols.anonymous_delegate(function.result, &function.parameters)),
        )
    }

    /// The `Func` or `Action` with a signature, if there is one.
    fn library_delegate(&self, function: &FunctionType) -> Option<TypeId> {
        let (symbols, FunctionType { parameters, result }) = (self.symbols, function);
        let returned = Some(*result).filter(|&(_, ty)| ty != TypeId::VOID);
        let slots = || parameters.iter().map(|parameter| (parameter.ref_kind, parameter.ty)).chain(returned);
        let fits = parameters.len() <= LONGEST_FUNC
            && parameters.iter().all(|parameter| parameter.default.is_none() && !parameter.is_params)
            && slots().all(|(kind, ty)| !kind.is_by_ref() && !symbols.is_pointer(ty));
        let arguments: Types = slots().map(|(_, ty)| ty).collect();
        let definition =
            symbols.find_type("System", if returned.is_some() { "Func" } else { "Action" }, arguments.len());
        Some(symbols.construct(definition.filter(|_| fits)?, &arguments))
    }

    /// The one signature of the group's own methods, or else of the extension methods in the nearest scope with any.
    fn unique_signature(&mut self, group: &MethodGroup) -> Option<FunctionType> {
        let symbols = self.symbols;
        let suits_receiver = |method: &&MethodRef| match group.receiver {
            Receiver::Type(_) => symbols[method.definition].modifiers.is_static(),
            Receiver::Value(_) => !symbols[method.definition].modifiers.is_static(),
            _ => true,
        };
        let instantiated = |&method: &MethodRef| {
            let has_arity = symbols[method.definition].type_parameters.len() == group.type_arguments.len();
            has_arity.then(|| symbols.construct_method(method, &group.type_arguments))
        };
        let own: Vec<_> = group
            .methods
            .iter()
            .filter(suits_receiver)
            .filter_map(instantiated)
            .filter(|&method| symbols.satisfies_constraints(method))
            .map(|method| self.signature_of(method, 0))
            .collect();
        let mut signatures = own;
        for methods in symbols.extension_methods(self.context.scope, group.name.name) {
            let Some(receiver) = group.receiver.value().filter(|_| signatures.is_empty()) else { break };
            for method in methods {
                let method = if group.type_arguments.is_empty() {
                    self.infer_from_receiver(method, receiver)
                } else {
                    instantiated(&method)
                };
                let extends = |&method: &MethodRef| {
                    symbols.implicit_type_conversion(receiver.ty, symbols.signature(method).parameters[0].ty).is_some()
                        && symbols.satisfies_constraints(method)
                };
                signatures.extend(method.filter(extends).map(|method| self.signature_of(method, 1)));
            }
        }
        if let (Receiver::Type(ty), true) = (&group.receiver, signatures.is_empty()) {
            let methods = self.static_extension_methods(*ty, group.name);
            signatures.extend(methods.into_iter().map(|method| self.signature_of(method, 0)));
        }
        signatures.dedup();
        signatures.pop().filter(|_| signatures.is_empty())
    }

    /// A method's signature, without its first few parameters.
    fn signature_of(&self, method: MethodRef, skipped: usize) -> FunctionType {
        let signature = self.symbols.signature(method);
        let parameters = signature.parameters[skipped..].iter().map(|parameter| AnonymousParameter {
            ref_kind: parameter.ref_kind,
            ty: parameter.ty,
            default: parameter
                .is_optional()
                .then(|| self.symbols.default_value(parameter.id).cloned().unwrap_or(Constant::Null)),
            is_params: parameter.is_params(),
        });
        FunctionType { parameters: parameters.collect(), result: (signature.return_ref_kind, signature.return_type) }
    }
}
