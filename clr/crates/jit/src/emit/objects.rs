//! Making objects, finding fields, and running class constructors in time.

use clr_lite_abi::{Routine, context};
use clr_lite_loader::ModuleId;
use clr_lite_types::{FieldId, Implementation, KnownType, MethodId, Representation, TypeId};

use super::{Emitted, Emitter, Operand, Place};
use crate::convention::Shape;
use crate::ir::{Cell, Failure, Memory, Op, Type};
use crate::{IlFault, StaticValue, Symbol};

impl Emitter<'_> {
    /// An instance of a class, or a box, with every field zero.
    pub fn allocate(&mut self, ty: TypeId) -> Emitted<Operand> {
        let size = self.types.object_layout(ty)?.size;
        if self.types.finalizer(ty)?.is_none() {
            return Ok(Operand::instance(ty, self.ir.emit(Op::Allocate { ty, size }, Type::I64, &[])));
        }
        let descriptor = self.ir.symbol(Symbol::Descriptor(ty));
        let object = self.ir.ask(Routine::Allocate, &[descriptor]);
        let failed = self.ir.is_zero(object);
        self.ir.fail_if(failed, Failure::Pending);
        Ok(Operand::instance(ty, object))
    }

    /// `newobj`. The arguments do not include `this`.
    pub fn construct(&mut self, constructor: MethodId, mut arguments: Vec<Operand>) -> Emitted<Operand> {
        let (types, ty) = (self.types, self.types.method_owner(constructor));

        if let Implementation::Array(_) = types.implementation(constructor) {
            return self.new_array(ty, &arguments);
        }
        if ty == types.known(KnownType::String) {
            let factory = types.find_overload(ty, "Construct", &types.signature(constructor)?.parameters)?;
            return self.call(factory, arguments);
        }
        if types.is_value_type(ty) {
            let shape = self.shape(ty)?;
            let place = self.temporary(&shape);
            self.clear(place, &shape);
            arguments.insert(0, self.pointer(place));
            self.call(constructor, arguments)?;
            return Ok(self.load(place, &shape));
        }
        if types.is_abstract(ty) {
            return Err(IlFault::BadMember.into());
        }
        let object = self.allocate(ty)?;
        arguments.insert(0, object.clone());
        self.call(constructor, arguments)?;
        Ok(object)
    }

    pub fn field_shape(&self, field: FieldId) -> Emitted<Shape> {
        self.shape(self.types.field_type(field)?)
    }

    /// A field that the compiler knows by name, in the instance or the value at `owner`.
    pub fn named_field(&self, owner: Place, ty: TypeId, name: &str) -> Emitted<(Place, Shape)> {
        let field = self.types.find_field(ty, name)?;
        Ok((owner.at(self.types.field_offset(field)?), self.field_shape(field)?))
    }

    pub fn load_named(&mut self, owner: Place, ty: TypeId, name: &str) -> Emitted<Operand> {
        let (place, shape) = self.named_field(owner, ty, name)?;
        Ok(self.load(place, &shape))
    }

    pub fn store_named(&mut self, owner: Place, ty: TypeId, name: &str, value: &Operand) -> Emitted {
        let (place, shape) = self.named_field(owner, ty, name)?;
        self.store(place, &shape, value)
    }

    pub fn static_field(&mut self, field: FieldId) -> Emitted<Place> {
        // Data in the image is never set by a class constructor.
        if self.types.field_data(field)?.is_none() {
            self.initialize_module_of(self.types.field_owner(field));
            self.initialize(self.types.field_owner(field));
        }
        let address = if self.types.is_thread_static(field) {
            let (thread, offset) = (self.ir.context(), self.ir.symbol(Symbol::ThreadStatic(field)));
            let block = self.ir.load(Cell::I64, Memory::Immutable, thread, context::THREAD_STATICS);
            self.ir.element_address(block, offset, 1)
        } else {
            self.ir.symbol(Symbol::Static(field))
        };
        Ok(Place::new(address, Memory::Static(field)))
    }

    /// The value of a `static readonly` field that has been set for good, with all that can be known of it.
    pub fn settled_static(&mut self, field: FieldId, shape: &Shape) -> Option<Operand> {
        let (types, owner) = (self.types, self.types.field_owner(field));
        let Representation::Scalar(scalar) = types.representation(shape.ty) else { return None };
        if !types.is_readonly_field(field) || types.is_thread_static(field) || !self.has_initialized(owner) {
            return None;
        }
        let cell = Cell::from(scalar);
        Some(match self.process.static_value(field)? {
            StaticValue::Bits(bits) => {
                let constant = self.ir.function.constant(cell.ty(), bits as i64);
                let value = self.ir.narrow(cell, constant);
                self.operand(shape.ty, smallvec::smallvec![value])
            }
            StaticValue::Object { ty, length } => {
                let address = self.ir.symbol(Symbol::Static(field));
                Operand::instance(ty, self.ir.emit(Op::LoadSettled { ty, length }, Type::I64, &[address]))
            }
        })
    }

    /// Runs the class constructors that entering the method must run first (ECMA-335 II.10.5.3).
    pub fn initialize_on_entry(&mut self, method: MethodId) {
        let (types, owner) = (self.types, self.types.method_owner(method));
        if types.is_static(method) || types.is_constructor(method) || types.is_value_type(owner) {
            self.initialize_module_of(owner);
            if types.class_constructor(owner).is_some_and(|constructor| !constructor.before_field_init) {
                self.initialize(owner);
            }
        }
    }

    /// A module's initialiser is the class constructor of its global type. std-lib has none.
    fn initialize_module_of(&mut self, ty: TypeId) {
        let module = self.types.type_module(ty);
        if module != ModuleId::CORE
            && let Ok(global) = self.types.module_type(module)
        {
            self.initialize(global);
        }
    }

    fn has_initialized(&self, ty: TypeId) -> bool {
        !self.types.has_placeholders(ty) && self.process.is_initialized(ty)
    }

    fn initialize(&mut self, ty: TypeId) {
        let Some(constructor) = self.types.class_constructor(ty) else { return };
        if !self.has_initialized(ty) && self.root != Some(constructor.method) {
            self.ir.emit(Op::Initialize(ty), Type::Void, &[]);
        }
    }
}
