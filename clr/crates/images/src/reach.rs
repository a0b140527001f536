//! Which code goes into an image: some roots, and whatever their blobs could lead to.

use std::sync::Arc;

use clr_lite_jit::{AnyProcess, Blob, Callable, CompileError, Jit, Stub, Symbol, Tier};
use clr_lite_loader::{ModuleId, TypeLocation};
use clr_lite_metadata::{MethodDefId, MethodFlags, TypeDefId};
use clr_lite_types::{Implementation, MethodId, TypeId, TypeKind, TypeSystem};
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::codec::{self, Mentioned};
use crate::format::Entry;
use crate::scope::Scope;
use crate::{NativeImage, Request, saved};

/// Generic code can name ever deeper instantiations. Those whose names take more bytes than this are left to the JIT.
const LONGEST_KEY: usize = 64;
/// The same bound on how many there can be.
const MOST_ENTRIES: usize = 200_000;
/// Of one method. Their number can double with each level of nesting, long before a name is too long.
const MOST_INSTANTIATIONS: usize = 1000;

/// What an image has for code that turns out to be hot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HotCode {
    /// Nothing. The JIT optimises it, with its profile.
    LeftToJit,
    Optimized,
}

pub struct Reach<'a> {
    scope: Scope<'a>,
    jit: &'a Jit,
    hot_code: HotCode,
    /// What this has is not compiled again.
    base: Option<&'a Arc<NativeImage>>,
    seen: FxHashSet<Request>,
    /// Those that have been added, by the row that defines them.
    instantiations: FxHashMap<(ModuleId, Option<MethodDefId>), FxHashSet<MethodId>>,
    instantiated: FxHashSet<TypeId>,
    /// Generic virtual methods that are called. Other overrides are added with their types, whether called or not.
    dispatched: FxHashSet<MethodId>,
    pending: Vec<(Request, Vec<u8>)>,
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
    pub fn new(scope: Scope<'a>, jit: &'a Jit, hot_code: HotCode, base: Option<&'a Arc<NativeImage>>) -> Self {
        let (seen, instantiations, instantiated, dispatched, pending) = Default::default();
        Self { scope, jit, hot_code, base, seen, instantiations, instantiated, dispatched, pending }
    }

    /// Adds the code that `method` would share with its other instantiations. An open method has none.
    pub fn add_method(&mut self, method: MethodId) {
        let types = self.scope.types;
        if matches!(types.implementation(method), Implementation::Abstract | Implementation::InternalCall) {
            return;
        }
        let (shared, _) = types.canonicalize(method);
        let others = self.instantiations.entry((types.method_module(method), types.method_row(method))).or_default();
        if others.len() < MOST_INSTANTIATIONS && others.insert(shared) {
            self.add(Callable::Method(shared));
        }
    }

    /// As it is compiled at its first call.
    fn add(&mut self, callable: Callable) {
        self.request(Request { callable, tier: Tier::Profiling });
    }

    fn request(&mut self, request: Request) {
        if self.seen.len() < MOST_ENTRIES
            && self.seen.insert(request)
            && let Some(key) = codec::encode(self.scope, Mentioned::default(), &request)
            && key.len() <= LONGEST_KEY
            && self.base.is_none_or(|base| base.find(self.scope.types, request).is_none())
        {
            self.pending.push((request, key));
        }
    }

    /// Compiles everything, a wave at a time. The result does not depend on how many processors there are.
    pub fn compile(mut self) -> Vec<Entry> {
        let (types, mut entries) = (self.scope.types, Vec::new());
        while !self.pending.is_empty() {
            let wave = std::mem::take(&mut self.pending).into_par_iter();
            let compile = |Request { callable, tier }| self.jit.compile_callable(types, &AnyProcess, callable, tier);
            let compiled: Vec<_> = wave.map(|(request, key)| (request.callable, key, compile(request))).collect();
            for (callable, key, outcome) in compiled {
                match outcome {
                    Ok(blob) => {
                        self.follow(callable, &blob);
                        entries.extend(saved::entry_for(self.scope, key, callable, blob));
                    }
                    Err(CompileError::NeedsExactTypes) => entries.push(Entry { key, ..Entry::default() }),
                    // It fails again when it is called.
                    Err(_) => {}
                }
            }
            self.add_generic_overrides();
        }
        // A key starts with its type, so this puts methods that are used together on the same pages.
        entries.sort_by(|a, b| a.key.cmp(&b.key));
        entries
    }

    fn follow(&mut self, callable: Callable, blob: &Blob) {
        let optimizes = self.hot_code == HotCode::Optimized;
        if optimizes && blob.tier == Tier::Profiling {
            self.request(Request { callable, tier: Tier::Optimized });
        }
        blob.filters.iter().for_each(|filter| self.follow(callable, filter));
        for symbol in blob.symbols() {
            match symbol {
                Symbol::Call(method) | Symbol::Entry(method) | Symbol::Unbox(method) => self.add_method(method),
                Symbol::Dispatch(method) if !self.scope.types.method_arguments(method).is_empty() => {
                    self.dispatched.insert(method);
                }
                Symbol::Stub(stub @ Stub::Loop { .. }) if optimizes => {
                    self.request(Request { callable: Callable::Stub(stub), tier: Tier::Optimized });
                }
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
