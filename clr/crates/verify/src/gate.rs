//! The verifier as a runtime uses it: each method is checked once, before any of its code is compiled.

use std::hash::Hash;

use clr_lite_loader::ModuleId;
use clr_lite_types::{Checker, Implementation, Member, MethodId, Result, TypeId, TypeSystem, User};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::analysis::analyse;
use crate::declarations::Declaration;
use crate::finding::{Finding, Problem};
use crate::mentions::Mentions;
use crate::{Standard, inline_arrays, safe};

/// Admits valid code or, in safe mode, only code that verifies and keeps to what is open to it. std-lib is trusted.
#[derive(Default)]
pub struct Gate {
    is_safe: bool,
    mentions: Mentions,
    methods: Verdicts<MethodId>,
    types: Verdicts<TypeId>,
}

struct Verdicts<K>(Mutex<FxHashMap<K, Result<()>>>);

impl<K> Default for Verdicts<K> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Hash + Eq> Verdicts<K> {
    fn get(&self, key: K, judge: impl FnOnce() -> Result<()>) -> Result<()> {
        if let Some(verdict) = self.0.lock().get(&key) {
            return verdict.clone();
        }
        let verdict = judge();
        self.0.lock().entry(key).or_insert(verdict).clone()
    }
}

fn verdict(types: &TypeSystem, findings: impl IntoIterator<Item = Finding>) -> Result<()> {
    let worst = findings.into_iter().min_by_key(|finding| !matches!(finding.problem, Problem::Invalid(_)));
    worst.map_or(Ok(()), |finding| Err(finding.into_error(types)))
}

impl Gate {
    pub fn new(is_safe: bool) -> Self {
        Self { is_safe, ..Self::default() }
    }

    /// A type's faults can do harm only through its members, or those of a class that derives from it.
    fn admit_type(&self, types: &TypeSystem, ty: TypeId) -> Result<()> {
        let ty = types.generic_definition(ty);
        if types.type_module(ty) == ModuleId::CORE || types.location(ty).is_none() {
            return Ok(());
        }
        self.types.get(ty, || {
            verdict(types, Declaration { types, mentions: &self.mentions, ty }.check())?;
            let mut bases = types.base_type(ty)?.into_iter().chain(types.interfaces(ty)?.iter().copied());
            bases.try_for_each(|base| self.admit_type(types, base))
        })
    }
}

impl Checker for Gate {
    fn admit(&self, types: &TypeSystem, method: MethodId) -> Result<()> {
        let Some(row) = types.method_row(method).filter(|_| !types.is_core_method(method)) else { return Ok(()) };
        let open = types.method_of_row(types.method_module(method), row)?;
        self.methods.get(open, || {
            self.admit_use(types, User::Code(open), Member::Method(open))?;
            if types.implementation(open) != Implementation::Il {
                return Ok(());
            }
            // What safe mode denies is thrown where it is used, so that a path which is not taken does no harm.
            let standard = if self.is_safe { Standard::TypeSafe } else { Standard::Valid };
            verdict(types, analyse(types, &self.mentions, standard, open))
        })
    }

    fn admit_use(&self, types: &TypeSystem, user: User, member: Member) -> Result<()> {
        if !self.is_safe {
            return Ok(());
        }
        match user {
            User::Code(method) if types.is_core_method(method) => return Ok(()),
            User::Code(method) => safe::permit_in_code(types, method, member)?,
            User::Reflection => safe::permit_by_reflection(types, member, true)?,
            User::Expression => safe::permit_by_reflection(types, member, false)?,
        }
        self.admit_type(types, types.owner_of(member))
    }

    fn substitute(&self, types: &TypeSystem, user: MethodId, member: Member) -> Result<Member> {
        inline_arrays::with_checked_index(types, user, member)
    }
}
