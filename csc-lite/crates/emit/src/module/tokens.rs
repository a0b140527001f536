//! Turns symbols into tokens, adding the rows that refer to other modules and to instantiations.

use clr_lite_lower::tree::{ClassId, Field, FieldIndex, FunctionId, Method, Type};
use clr_lite_metadata::{
    AssemblyName, FieldSig, Image, MethodSig, MethodSpecRow, MethodSpecSig, ModuleId, Primitive, StandAloneSigRow,
    Table, Token, TypeSig, TypeSpecRow, framework,
};
use clr_lite_symbols::{FieldRef, MethodRef, Origin, TypeDefId, TypeId, TypeKind, TypeList};

use super::Writer;
use super::layout::{FieldKey, MethodKey};
use super::signatures::Context;
use crate::reference::{ArrayMethod, Reference};
use crate::{Emitted, errors};

impl Writer<'_> {
    pub(super) fn token(&mut self, reference: &Reference, context: Context) -> Emitted<Token> {
        let is_made_up = matches!(
            reference,
            Reference::Type(Type::Class(_) | Type::ClassReference(_))
                | Reference::Field(Field::Class(..))
                | Reference::Method(Method::Function(..) | Method::OverClass(..))
        );
        let is_shared = !is_made_up && context.is_plain(self.symbols);
        if is_shared && let Some(&token) = self.tokens.get(reference) {
            return Ok(token);
        }
        let token = match *reference {
            Reference::String(ref text) => {
                return self.builder.user_string(text).map_err(|reason| errors::too_large(None, reason).into());
            }
            Reference::Data(ref contents) => return Ok(self.layout.field(&FieldKey::Data(contents.clone())).token()),
            Reference::Type(ty) => self.lowered_type_token(ty, context),
            Reference::Definition(definition) => self.definition_token(definition),
            Reference::Field(Field::Symbol(field)) => self.field_token(field, context),
            Reference::Field(Field::Class(class, index)) => self.class_field_token(class, index, context),
            Reference::Method(Method::Symbol(method)) => self.method_token(method, context),
            Reference::Method(Method::OverClass(method, class)) => {
                let last = self.lowered_signature(Type::Class(class), context);
                self.instantiated_token(method, Some(last), context)
            }
            Reference::Method(Method::Function(function, arguments)) => {
                self.function_token(function, arguments, context)
            }
            Reference::ArrayMethod(array, method) => self.array_method_token(array, method, context),
            Reference::Signature(pointer) => self.signature_token(pointer, context),
        };
        if is_shared {
            self.tokens.insert(reference.clone(), token);
        }
        Ok(token)
    }

    /// The assembly that other assemblies know an imported type by. std-lib's types go by their homes in .NET.
    pub(super) fn home(&self, definition: TypeDefId) -> Option<AssemblyName> {
        let symbols = self.symbols;
        let outermost = std::iter::successors(Some(definition), |&inner| symbols[inner].enclosing).last()?;
        let Origin::Imported { module, .. } = symbols[outermost].origin else { return None };
        let assembly = &symbols[symbols[module].assembly?];
        if !assembly.is_std_lib {
            return Some(assembly.name.clone());
        }
        let namespace = symbols.namespace_name(symbols[outermost].namespace);
        framework::home_of(namespace, &symbols.metadata_name(outermost))
            .or_else(|| framework::assembly("System.Runtime"))
    }

    /// A TypeDef or a TypeRef.
    pub(super) fn definition_token(&mut self, id: TypeDefId) -> Token {
        if let Some(row) = self.layout.definition(id) {
            return row.token();
        }
        if let Some(&token) = self.imported_types.get(&id) {
            return token;
        }
        let (symbols, definition) = (self.symbols, &self.symbols[id]);
        let namespace = symbols.namespace_name(definition.namespace);
        let (scope, namespace) = match (definition.enclosing, self.home(id), definition.origin) {
            (Some(enclosing), ..) => (self.definition_token(enclosing), ""),
            (None, Some(assembly), _) => (self.builder.reference_assembly(&assembly).token(), namespace),
            (None, None, Origin::Imported { module, .. }) => {
                (self.builder.reference_module(file_name(&symbols[module].image)).token(), namespace)
            }
            _ => unreachable!("a type that is not imported has a row"),
        };
        let token = self.builder.reference_type(scope, namespace, &symbols.metadata_name(id)).token();
        self.imported_types.insert(id, token);
        token
    }

    pub(super) fn type_token(&mut self, ty: TypeId, context: Context) -> Token {
        match self.symbols.kind(ty) {
            TypeKind::Named { definition, arguments } if arguments.is_empty() => self.definition_token(*definition),
            _ => {
                let signature = self.type_signature(ty, context);
                self.specification(&signature)
            }
        }
    }

    fn lowered_type_token(&mut self, ty: Type, context: Context) -> Token {
        if let Type::Symbol(ty) = ty {
            return self.type_token(ty.erased(), context);
        }
        match self.lowered_signature(ty, context) {
            TypeSig::Named { token, arguments, .. } if arguments.is_empty() => token,
            signature => self.specification(&signature),
        }
    }

    pub(super) fn specification(&mut self, signature: &TypeSig) -> Token {
        let signature = self.builder.signature(signature);
        self.builder.intern(TypeSpecRow { signature }).token()
    }

    fn field_token(&mut self, field: FieldRef, context: Context) -> Token {
        let parent = self.type_token(field.owner.erased(), context);
        if is_defined_here(parent) {
            return self.layout.field(&FieldKey::Symbol(field.definition)).token();
        }
        let signature = FieldSig(self.field_signature(field.definition));
        self.builder
            .reference_member(parent, self.symbols.text(self.symbols[field.definition].name), &signature)
            .token()
    }

    fn class_field_token(&mut self, class: ClassId, index: FieldIndex, context: Context) -> Token {
        let (compiled, parent) = (context.compiled(), self.lowered_type_token(Type::Class(class), context));
        if is_defined_here(parent) {
            return self.layout.field(&FieldKey::Class(compiled.method, class, index)).token();
        }
        let field = &compiled.unit[class][index];
        let signature = FieldSig(self.lowered_signature(field.ty, Context::in_class(compiled, class)));
        self.builder.reference_member(parent, &field.name, &signature).token()
    }

    pub(super) fn method_token(&mut self, method: MethodRef, context: Context) -> Token {
        self.instantiated_token(method, None, context)
    }

    fn instantiated_token(&mut self, method: MethodRef, last_argument: Option<TypeSig>, context: Context) -> Token {
        let parent = self.type_token(method.owner.erased(), context);
        let generic = if is_defined_here(parent) {
            self.layout.method(MethodKey::Symbol(method.definition)).token()
        } else {
            let signature = self.method_signature(method.definition);
            self.builder
                .reference_member(parent, self.symbols.text(self.symbols[method.definition].name), &signature)
                .token()
        };
        let mut arguments = self.type_signatures(&self.symbols[method.arguments], context);
        arguments.extend(last_argument);
        self.instantiation(generic, arguments)
    }

    fn function_token(&mut self, id: FunctionId, own_arguments: TypeList, context: Context) -> Token {
        let (symbols, compiled) = (self.symbols, context.compiled());
        let function = &compiled.unit[id];
        let owner =
            function.class.map_or_else(|| symbols.instance_type(symbols[compiled.method].owner).into(), Type::Class);
        let parent = self.lowered_type_token(owner, context);
        let generic = if is_defined_here(parent) {
            self.layout.function(compiled.method, id).token()
        } else {
            let name = self.layout.made_up_name(compiled.method, &function.name, id.index());
            let signature = self.function_signature(compiled, function);
            self.builder.reference_member(parent, &name, &signature).token()
        };
        let carried = &function.type_parameters[..function.type_parameters.len() - symbols[own_arguments].len()];
        let mut arguments: Vec<_> =
            carried.iter().map(|&parameter| self.type_parameter_signature(parameter, context)).collect();
        arguments.extend(self.type_signatures(&symbols[own_arguments], context));
        self.instantiation(generic, arguments)
    }

    fn instantiation(&mut self, method: Token, arguments: Vec<TypeSig>) -> Token {
        if arguments.is_empty() {
            return method;
        }
        let instantiation = self.builder.signature(&MethodSpecSig(arguments));
        self.builder.intern(MethodSpecRow { method, instantiation }).token()
    }

    fn array_method_token(&mut self, array: TypeId, method: ArrayMethod, context: Context) -> Token {
        let &TypeKind::Array { element, rank } = self.symbols.kind(array) else { unreachable!("the type is an array") };
        let element = self.type_signature(element, context);
        let mut parameters = vec![TypeSig::Primitive(Primitive::Int32); rank as usize];
        let (name, result) = match method {
            ArrayMethod::Constructor => (".ctor", TypeSig::VOID),
            ArrayMethod::Get => ("Get", element),
            ArrayMethod::Address => ("Address", TypeSig::ByRef(element.into())),
            ArrayMethod::Set => {
                parameters.push(element);
                ("Set", TypeSig::VOID)
            }
        };
        let parent = self.type_token(array, context);
        self.builder.reference_member(parent, name, &MethodSig::new(true, result, parameters)).token()
    }

    fn signature_token(&mut self, pointer: TypeId, context: Context) -> Token {
        let TypeKind::FunctionPointer(pointer) = self.symbols.kind(pointer) else {
            unreachable!("the type is a function pointer")
        };
        let signature = self.pointer_signature(pointer, context);
        let signature = self.builder.signature(&signature);
        self.builder.intern(StandAloneSigRow { signature }).token()
    }
}

/// The name that a module gives itself, by which others refer to it.
pub(super) fn file_name(module: &Image) -> &str {
    &module[module.row(ModuleId(1)).name]
}

/// Whether the members of a type are named by their own rows: it is of this module, and not an instantiation.
fn is_defined_here(ty: Token) -> bool {
    ty.table() == Some(Table::TypeDef)
}
