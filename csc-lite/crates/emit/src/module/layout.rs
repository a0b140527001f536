//! Decides what the module defines, and which row each type, field and method gets.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use clr_lite_lower::tree::{ClassId, FieldIndex, FunctionId, Name, Role};
use clr_lite_metadata as metadata;
use clr_lite_symbols::{FieldId, Member, MethodBody, MethodId, MethodKind, Modifiers, Symbols, TypeDefId};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Compiled;
use super::bridges::{Binding, binding};
use super::surface::Surface;
use crate::reference::Reference;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum TypeKey {
    /// `<Module>`, which every module starts with.
    Global,
    Symbol(TypeDefId),
    /// A class that was made up for a method.
    Class(MethodId, ClassId),
    /// The struct that gives a fixed-size buffer its size.
    Buffer(FieldId),
    /// The holder of the fields that have their contents in the file.
    DataHolder,
    /// The type of those that have this size.
    Data(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum FieldKey {
    Symbol(FieldId),
    Class(MethodId, ClassId, FieldIndex),
    BufferElement(FieldId),
    Data(Arc<[u8]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum MethodKey {
    Symbol(MethodId),
    Function(MethodId, FunctionId),
    /// Forwards the interface implementation that has this position in the type's list.
    Bridge(TypeDefId, usize),
    /// The static constructor of `<Module>`, which calls each `[ModuleInitializer]`.
    ModuleInitializer,
}

pub(super) struct PlannedType {
    pub key: TypeKey,
    pub fields: Vec<FieldKey>,
    pub methods: Vec<MethodKey>,
}

pub(super) struct Layout<'a> {
    symbols: &'a Symbols,
    compiled: &'a Compiled,
    /// Present in a reference assembly.
    surface: Option<Surface<'a>>,
    unwritten: VecDeque<PlannedType>,
    types: FxHashMap<TypeKey, metadata::TypeDefId>,
    fields: FxHashMap<FieldKey, metadata::FieldId>,
    methods: FxHashMap<MethodKey, metadata::MethodDefId>,
    /// The position of each compiled method among its type's members, which tells apart the names made up for it.
    ordinals: FxHashMap<MethodId, usize>,
    anonymous_types: FxHashMap<TypeDefId, usize>,
    /// The methods that metadata must make virtual because they implement an interface.
    pub implementing: FxHashSet<MethodId>,
}

impl<'a> Layout<'a> {
    pub fn new(symbols: &'a Symbols, compiled: &'a Compiled, is_reference: bool) -> Self {
        let mut layout = Layout {
            symbols,
            compiled,
            surface: is_reference.then(|| Surface::new(symbols)),
            unwritten: VecDeque::new(),
            types: FxHashMap::default(),
            fields: FxHashMap::default(),
            methods: FxHashMap::default(),
            ordinals: FxHashMap::default(),
            anonymous_types: FxHashMap::default(),
            implementing: FxHashSet::default(),
        };
        let initializer =
            symbols.module_initializers().first().filter(|_| !is_reference).map(|_| MethodKey::ModuleInitializer);
        layout.add(TypeKey::Global, Vec::new(), Vec::from_iter(initializer));
        let mut data = BTreeSet::new();
        for &definition in symbols.source_types() {
            layout.add_symbol(definition, &mut data);
        }
        if !data.is_empty() {
            let sizes: BTreeSet<_> = data.iter().map(|contents| contents.len()).collect();
            layout.add(TypeKey::DataHolder, data.into_iter().map(FieldKey::Data).collect(), Vec::new());
            sizes.into_iter().for_each(|size| layout.add(TypeKey::Data(size), Vec::new(), Vec::new()));
        }
        layout
    }

    fn add(&mut self, key: TypeKey, fields: Vec<FieldKey>, methods: Vec<MethodKey>) {
        self.types.insert(key, metadata::TypeDefId(self.types.len() as u32 + 1));
        for field in &fields {
            self.fields.insert(field.clone(), metadata::FieldId(self.fields.len() as u32 + 1));
        }
        for &method in &methods {
            self.methods.insert(method, metadata::MethodDefId(self.methods.len() as u32 + 1));
        }
        self.unwritten.push_back(PlannedType { key, fields, methods });
    }

    /// Adds a type, and after it the types that are made up for its members.
    fn add_symbol(&mut self, definition: TypeDefId, data: &mut BTreeSet<Arc<[u8]>>) {
        let symbols = self.symbols;
        let mut fields = Vec::new();
        let (mut methods, mut functions, mut nested) = (Vec::new(), Vec::new(), Vec::new());
        for (ordinal, &member) in symbols.members(definition).iter().enumerate() {
            match member {
                _ if self.surface.as_ref().is_some_and(|surface| !surface.keeps(member)) => {}
                Member::Field(field) => {
                    fields.push(FieldKey::Symbol(field));
                    if symbols[field].modifiers.contains(Modifiers::FIXED) {
                        nested.push(PlannedType {
                            key: TypeKey::Buffer(field),
                            fields: vec![FieldKey::BufferElement(field)],
                            methods: Vec::new(),
                        });
                    }
                }
                Member::Method(method) if !self.is_omitted(method) => {
                    methods.push(MethodKey::Symbol(method));
                    self.ordinals.insert(method, ordinal);
                    self.plan_unit(method, &mut functions, &mut nested, data);
                }
                _ => {}
            }
        }
        methods.append(&mut functions);
        for (position, implementation) in symbols.interface_implementations(definition).iter().enumerate() {
            match binding(symbols, definition, implementation) {
                Binding::Bridged => methods.push(MethodKey::Bridge(definition, position)),
                Binding::ByName | Binding::Declared => drop(self.implementing.insert(implementation.method.definition)),
            }
        }
        self.add(TypeKey::Symbol(definition), fields, methods);
        nested.into_iter().for_each(|PlannedType { key, fields, methods }| self.add(key, fields, methods));
    }

    /// A partial method that is never implemented, or a static constructor that turns out to have nothing to do.
    fn is_omitted(&self, method: MethodId) -> bool {
        let definition = &self.symbols[method];
        let has_no_code = match definition.kind {
            MethodKind::StaticConstructor => !self.compiled.contains_key(&method),
            _ => {
                definition.modifiers.contains(Modifiers::PARTIAL)
                    && matches!(self.symbols.method_body(method), MethodBody::None)
            }
        };
        has_no_code && !definition.modifiers.contains(Modifiers::EXTERN)
    }

    fn plan_unit(
        &self,
        method: MethodId,
        beside: &mut Vec<MethodKey>,
        nested: &mut Vec<PlannedType>,
        data: &mut BTreeSet<Arc<[u8]>>,
    ) {
        let Some(compiled) = self.compiled.get(&method) else { return };
        let first_class = nested.len();
        for (id, class) in (0..).map(ClassId).zip(&compiled.unit.classes) {
            let fields =
                (0..class.fields.len() as u32).map(|index| FieldKey::Class(method, id, FieldIndex(index))).collect();
            nested.push(PlannedType { key: TypeKey::Class(method, id), fields, methods: Vec::new() });
        }
        for (id, function) in (0..).map(FunctionId).zip(&compiled.unit.functions).skip(1) {
            let methods = function.class.map_or(&mut *beside, |class| &mut nested[first_class + class.index()].methods);
            methods.push(MethodKey::Function(method, id));
        }
        for (_, reference) in compiled.code.iter().flat_map(|function| &function.code.tokens) {
            if let Reference::Data(contents) = reference {
                data.insert(contents.clone());
            }
        }
    }

    pub fn next_to_write(&mut self) -> Option<PlannedType> {
        self.unwritten.pop_front()
    }

    /// The row of a type, unless another module defines it. Anonymous and supporting types come last, in the order of
    /// first use: the symbol table also has those that overload resolution only tried, and in no dependable order.
    pub fn definition(&mut self, definition: TypeDefId) -> Option<metadata::TypeDefId> {
        if self.symbols[definition].origin.is_imported() {
            return None;
        }
        if !self.types.contains_key(&TypeKey::Symbol(definition)) {
            if self.symbols.support(definition).is_none() {
                self.anonymous_types.insert(definition, self.anonymous_types.len());
            }
            self.add_symbol(definition, &mut BTreeSet::new());
        }
        Some(self.ty(TypeKey::Symbol(definition)))
    }

    pub fn anonymous_type_number(&self, definition: TypeDefId) -> Option<usize> {
        self.anonymous_types.get(&definition).copied()
    }

    pub fn ty(&self, key: TypeKey) -> metadata::TypeDefId {
        self.types[&key]
    }

    pub fn field(&self, key: &FieldKey) -> metadata::FieldId {
        self.fields[key]
    }

    pub fn method(&self, key: MethodKey) -> metadata::MethodDefId {
        self.methods[&key]
    }

    /// The row of a function of a method's unit.
    pub fn function(&self, method: MethodId, function: FunctionId) -> metadata::MethodDefId {
        self.method(match function {
            FunctionId::MEMBER => MethodKey::Symbol(method),
            _ => MethodKey::Function(method, function),
        })
    }

    pub fn has_method(&self, method: MethodId) -> bool {
        self.methods.contains_key(&MethodKey::Symbol(method))
    }

    /// `Main` itself, or the function that waits for it.
    pub fn entry_point(&self, main: MethodId) -> metadata::MethodDefId {
        let functions = self.compiled.get(&main).map_or(&[][..], |compiled| &compiled.unit.functions);
        let waiter = functions.iter().position(|function| function.role == Role::EntryPoint);
        self.function(main, waiter.map_or(FunctionId::MEMBER, |position| FunctionId(position as u32)))
    }

    /// The name of the class or function that has this position in a method's unit.
    pub fn made_up_name(&self, method: MethodId, name: &Name, position: usize) -> String {
        match name {
            Name::Exact(name) => name.to_string(),
            Name::Numbered(prefix) => format!("{prefix}{}_{position}", self.ordinals[&method]),
        }
    }
}
