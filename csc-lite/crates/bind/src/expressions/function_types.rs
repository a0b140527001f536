//! The natural types of lambdas and method groups: the delegate types that they have when nothing asks for another.

use clr_lite_symbols::AnonymousParameter;

use super::{MethodGroup, Receiver};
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
                group.methods.iter().for_each(|method| self.bind_default_values(method.definition));
                self.unique_signature(group)?
            }
            _ => return None,
        };
        let Slot { ref_kind, ty } = function.result;
        self.library_delegate(&function)
            .or_else(|| Some(self.symbols.anonymous_delegate((ref_kind, ty), &function.parameters)))
    }

    /// The `Func` or `Action` with a signature, if there is one.
    fn library_delegate(&self, function: &FunctionType) -> Option<TypeId> {
        let (symbols, FunctionType { parameters, result }) = (self.symbols, function);
        let returned = Some(*result).filter(|result| result.ty != TypeId::VOID);
        let slots = || parameters.iter().map(|it| Slot { ref_kind: it.ref_kind, ty: it.ty }).chain(returned);
        let fits = parameters.len() <= LONGEST_FUNC
            && parameters.iter().all(|parameter| parameter.default.is_none() && !parameter.is_params)
            && slots().all(|slot| !slot.ref_kind.is_by_ref() && !symbols.is_pointer(slot.ty));
        let arguments: Types = slots().map(|slot| slot.ty).collect();
        let definition =
            symbols.find_type("System", if returned.is_some() { "Func" } else { "Action" }, arguments.len());
        Some(symbols.construct(definition.filter(|_| fits)?, &arguments))
    }

    /// The one signature of the group's own methods, or else of the extension methods in the nearest scope with any.
    fn unique_signature(&mut self, group: &MethodGroup) -> Option<FunctionType> {
        let mut signatures: Vec<_> = self.own_candidates(group).map(|method| self.signature_of(method, 0)).collect();
        if signatures.is_empty() {
            let (methods, receivers) = match (&group.receiver, group.receiver.value()) {
                (_, Some(value)) => (self.extension_candidates(group, value.ty), 1),
                (&Receiver::Type(ty), _) => (self.static_extension_methods(ty, group.name), 0),
                _ => return None,
            };
            signatures.extend(methods.into_iter().map(|method| self.signature_of(method, receivers)));
        }
        signatures.dedup();
        signatures.pop().filter(|_| signatures.is_empty())
    }

    fn own_candidates(&self, group: &MethodGroup) -> impl Iterator<Item = MethodRef> {
        let symbols = self.symbols;
        let suits_receiver = move |method: &MethodRef| match group.receiver {
            Receiver::Type(_) => symbols[method.definition].modifiers.is_static(),
            Receiver::Value(_) => !symbols[method.definition].modifiers.is_static(),
            _ => true,
        };
        let methods = group.methods.iter().copied().filter(suits_receiver);
        let methods = methods.filter_map(move |method| with_type_arguments(symbols, method, &group.type_arguments));
        methods.filter(move |&method| symbols.satisfies_constraints(method))
    }

    fn extension_candidates(&mut self, group: &MethodGroup, receiver: TypeId) -> Vec<MethodRef> {
        let (symbols, scope) = (self.symbols, self.context.scope);
        let mut instantiate = |method| {
            let method = match &group.type_arguments[..] {
                [] => self.infer_from_receiver(method, receiver)?,
                written => with_type_arguments(symbols, method, written)?,
            };
            symbols.implicit_type_conversion(receiver, symbols.signature(method).parameters.first()?.ty)?;
            symbols.satisfies_constraints(method).then_some(method)
        };
        let sets = symbols.extension_methods(scope, group.name.name).into_iter();
        let mut candidates = sets.map(|methods| methods.into_iter().filter_map(&mut instantiate).collect::<Vec<_>>());
        candidates.find(|methods| !methods.is_empty()).unwrap_or_default()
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
        FunctionType { parameters: parameters.collect(), result: Slot::result_of(&signature) }
    }
}

fn with_type_arguments(symbols: &Symbols, method: MethodRef, arguments: &[TypeId]) -> Option<MethodRef> {
    (symbols[method.definition].type_parameters.len() == arguments.len())
        .then(|| symbols.construct_method(method, arguments))
}
