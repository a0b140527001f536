//! Which code goes into an image: some roots, and whatever their blobs could lead to.

use clr_lite_jit::{AnyProcess, Blob, Callable, CompileError, Jit, Stub, Symbol, Tier};
use clr_lite_loader::{ModuleId, TypeLocation};
use clr_lite_metadata::{MethodFlags, TypeDefId};
use clr_lite_types::{Implementation, MethodId, TypeId, TypeKind, TypeSystem};
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::image::Entry;
use crate::scope::Scope;
use crate::{NativeImage, Saved, codec};

/// Generic code can name ever deeper instantiations. Those whose names take more bytes than this are left to the JIT.
const LONGEST_KEY: usize = 64;
/// The same bound on how many there can be.
const MOST_ENTRIES: usize = 200_000;

pub struct Reach<'a> {
    scope: Scope<'a>,
    jit: &'a Jit,
    tier: Tier,
    /// What this has is not compiled again.
    base: Option<&'a NativeImage>,
    seen: FxHashSet<Callable>,
    instantiated: FxHashSet<TypeId>,
    /// Generic virtual methods that are called. Other overrides are added with their types, whether called or not.
    dispatched: FxHashSet<MethodId>,
    pending: Vec<(Callable, Vec<u8>)>,
}

/// The types that a module defines; generic ones are open.
pub fn types_of(types: &TypeSystem, module: ModuleId) -> impl Iterator<Item = TypeId> {
    types
        .loader()
        .image(module)
        .ids::<TypeDefId>()
        .filter_map(move |row| types.type_at(TypeLocation { module, row }).ok())
}

impl<'a> Reach<'a> {
    pub fn new(scope: Scope<'a>, jit: &'a Jit, tier: Tier, base: Option<&'a NativeImage>) -> Self {
        let (seen, instantiated, dispatched, pending) = Default::default();
        Self { scope, jit, tier, base, seen, instantiated, dispatched, pending }
    }

    /// Adds the code that `method` would share with its other instantiations. An open method has none.
    pub fn add_method(&mut self, method: MethodId) {
        let types = self.scope.types;
        if !matches!(types.implementation(method), Implementation::Abstract | Implementation::InternalCall) {
            self.add(Callable::Method(types.canonicalize(method).0));
        }
    }

    pub fn add(&mut self, callable: Callable) {
        if self.seen.len() < MOST_ENTRIES
            && self.seen.insert(callable)
            && let Some(key) = codec::encode(self.scope, &callable).filter(|key| key.len() <= LONGEST_KEY)
        {
            self.pending.push((callable, key));
        }
    }

    /// Compiles everything, a wave at a time. The result does not depend on how many processors there are.
    pub fn compile(mut self) -> Vec<Entry> {
        let mut entries = Vec::new();
        while !self.pending.is_empty() {
            let wave = std::mem::take(&mut self.pending).into_par_iter();
            let compiled: Vec<_> =
                wave.filter_map(|(callable, key)| Some((key, self.compile_one(callable)?))).collect();
            for (key, saved) in compiled {
                if let Saved::Code(blob) = &saved {
                    self.follow(blob);
                }
                entries.extend(codec::encode(self.scope, &saved).map(|value| Entry { key, value }));
            }
            self.add_generic_overrides();
        }
        // A key starts with its type, so this puts methods that are used together on the same pages.
        entries.sort_by(|a, b| a.key.cmp(&b.key));
        entries
    }

    /// What does not compile is left out, and fails again when it is called.
    fn compile_one(&self, callable: Callable) -> Option<Saved> {
        let types = self.scope.types;
        if self.base.is_some_and(|base| base.find(types, callable).is_some()) {
            return None;
        }
        match self.jit.compile_callable(types, &AnyProcess, callable, self.tier) {
            Ok(blob) => Some(Saved::Code(blob.into())),
            Err(CompileError::NeedsExactTypes) => Some(Saved::NeedsExactTypes),
            Err(_) => None,
        }
    }

    fn follow(&mut self, blob: &Blob) {
        blob.filters.iter().for_each(|filter| self.follow(filter));
        for relocation in &blob.relocations {
            match relocation.symbol {
                Symbol::Call(method) | Symbol::Entry(method) | Symbol::Unbox(method) => self.add_method(method),
                Symbol::Dispatch(method) if !self.scope.types.method_arguments(method).is_empty() => {
                    self.dispatched.insert(method);
                }
                // A hot loop is better compiled with what the running process knows.
                Symbol::Stub(Stub::Loop { .. }) => {}
                Symbol::Stub(stub) => self.add(Callable::Stub(stub)),
                Symbol::Descriptor(ty) | Symbol::TypeWord(ty) => self.add_instances(ty),
                Symbol::Initialized(ty) => {
                    self.scope.types.class_constructor(ty).inspect(|constructor| self.add_method(constructor.method));
                }
                _ => {}
            }
        }
    }

    fn add_generic_overrides(&mut self) {
        let types = self.scope.types;
        let pairs = self.dispatched.iter().flat_map(|&method| self.instantiated.iter().map(move |&ty| (ty, method)));
        let possible =
            pairs.filter(|&(ty, method)| types.is_assignable(ty, types.method_owner(method)).unwrap_or(false));
        let overrides: Vec<_> = possible.filter_map(|(ty, method)| types.resolve_virtual(ty, method).ok()).collect();
        overrides.into_iter().for_each(|method| self.add_method(method));
    }

    /// Adds what a virtual or interface call could run on an object of this type.
    fn add_instances(&mut self, ty: TypeId) {
        let types = self.scope.types;
        if !self.instantiated.insert(ty) {
            return;
        }
        for method in types.methods(ty) {
            if types.method_flags(method).contains(MethodFlags::VIRTUAL) {
                self.add_method(method);
            }
        }
        let provider = match *types.kind(ty) {
            TypeKind::Vector(element) => types.vector_interfaces(element).ok(),
            _ => types.base_type(ty).ok().flatten(),
        };
        provider.inspect(|&provider| self.add_instances(provider));
    }
}
