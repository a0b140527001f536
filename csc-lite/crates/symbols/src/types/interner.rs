//! Gives each distinct type one identity, and each distinct way of annotating it one more number.

use parking_lot::RwLock;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::limits::{MOST_LEVELS, MOST_TYPE_PARTS};
use crate::*;

pub(crate) struct Entry {
    pub kind: TypeKind,
    pub annotations: Annotations,
    pub contains_error: bool,
    pub contains_type_parameters: bool,
    extent: Extent,
}

/// How large a type is when it is written out.
#[derive(Clone, Copy, Default)]
struct Extent {
    /// How deep its components go.
    levels: u32,
    /// How many they are, at all those levels.
    parts: u32,
}

/// An annotated type's identity, the annotated numbers of its components, and its own annotations.
type AnnotatedKey = (u32, SmallVec<[u32; 4]>, Annotations);

pub(crate) struct Interner {
    entries: boxcar::Vec<Entry>,
    identities: RwLock<FxHashMap<TypeKind, u32>>,
    annotated: RwLock<FxHashMap<AnnotatedKey, u32>>,
}

impl Default for Interner {
    /// Reserves the constant ids. The entries of special types say nothing of their definitions, which load lazily.
    fn default() -> Self {
        let entries = (0..=TypeId::ERROR.identity).map(|index| Entry {
            kind: TypeKind::Error,
            annotations: Annotations::default(),
            contains_error: index == TypeId::ERROR.identity,
            contains_type_parameters: false,
            extent: Extent::default(),
        });
        Self { entries: entries.collect(), identities: RwLock::default(), annotated: RwLock::default() }
    }
}

impl Interner {
    pub fn entry(&self, ty: TypeId) -> &Entry {
        &self.entries[ty.annotated as usize]
    }

    /// Gives nothing for a type that is past the limits on size.
    pub fn intern(&self, kind: &TypeKind) -> Option<TypeId> {
        let known = self.identities.read().get(kind).copied();
        let identity = match known {
            Some(identity) => identity,
            None if self.is_too_large(kind) => return None,
            None => {
                let erased = kind.map(TypeId::erased);
                let mut identities = self.identities.write();
                *identities.entry(erased.clone()).or_insert_with(|| self.push(erased, Annotations::default()))
            }
        };
        Some(self.annotate(identity, kind, &Annotations::default()))
    }

    pub fn is_too_large(&self, kind: &TypeKind) -> bool {
        let Extent { levels, parts } = self.extent(kind);
        // An outline, whose components are all errors, is what stands for a type that is too large.
        (levels as usize > MOST_LEVELS || parts as usize > MOST_TYPE_PARTS) && !kind.components().all(TypeId::is_error)
    }

    fn extent(&self, kind: &TypeKind) -> Extent {
        kind.components().map(|ty| self.entry(ty).extent).fold(Extent::default(), |whole, part| Extent {
            levels: whole.levels.max(part.levels + 1),
            parts: whole.parts.saturating_add(part.parts + 1),
        })
    }

    /// The use of the type `identity` that has the components in `kind` and the given annotations.
    pub fn annotate(&self, identity: u32, kind: &TypeKind, annotations: &Annotations) -> TypeId {
        let is_plain = |ty: TypeId| ty.annotated == ty.identity;
        if *annotations == Annotations::default() && kind.components().all(is_plain) {
            return TypeId::plain(identity);
        }
        let key = (identity, kind.components().map(|ty| ty.annotated).collect(), annotations.clone());
        let known = self.annotated.read().get(&key).copied();
        let annotated = known.unwrap_or_else(|| {
            *self.annotated.write().entry(key).or_insert_with(|| self.push(kind.clone(), annotations.clone()))
        });
        TypeId { identity, annotated }
    }

    fn push(&self, kind: TypeKind, annotations: Annotations) -> u32 {
        let contains_error = kind.components().any(|ty| self.entry(ty).contains_error);
        let contains_type_parameters = matches!(kind, TypeKind::Parameter(_))
            || kind.components().any(|ty| self.entry(ty).contains_type_parameters);
        let extent = self.extent(&kind);
        self.entries.push(Entry { kind, annotations, contains_error, contains_type_parameters, extent }) as u32
    }
}

impl TypeKind {
    /// The types that this one is directly built from.
    pub fn components(&self) -> impl Iterator<Item = TypeId> + '_ {
        let (types, signature) = match self {
            Self::Named { arguments, .. } => (&arguments[..], None),
            Self::Array { element, .. } | Self::Pointer(element) => (std::slice::from_ref(element), None),
            Self::FunctionPointer(signature) => (std::slice::from_ref(&signature.result.1), Some(signature)),
            Self::Parameter(_) | Self::Error => (&[][..], None),
        };
        let parameters = signature.into_iter().flat_map(|signature| &signature.parameters).map(|&(_, ty)| ty);
        parameters.chain(types.iter().copied())
    }

    /// The same structure over other components.
    pub(crate) fn map(&self, mut replace: impl FnMut(TypeId) -> TypeId) -> Self {
        match self {
            Self::Named { definition, arguments } => {
                Self::Named { definition: *definition, arguments: arguments.iter().copied().map(replace).collect() }
            }
            Self::Array { element, rank } => Self::Array { element: replace(*element), rank: *rank },
            Self::Pointer(element) => Self::Pointer(replace(*element)),
            Self::FunctionPointer(signature) => Self::FunctionPointer(Box::new(FunctionPointer {
                convention: signature.convention.clone(),
                parameters: signature.parameters.iter().map(|&(kind, ty)| (kind, replace(ty))).collect(),
                result: (signature.result.0, replace(signature.result.1)),
            })),
            Self::Parameter(_) | Self::Error => self.clone(),
        }
    }
}
