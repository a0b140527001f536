//! The verifier as a runtime uses it: each method is checked before any of its code is compiled.

use clr_lite_loader::ModuleId;
use clr_lite_types::{Checker, Implementation, Member, MethodId, Result, TypeId, TypeSystem, User};
use parking_lot::Mutex;
use rustc_hash::FxHashSet;

use crate::analysis::analyse;
use crate::declarations::Declaration;
use crate::finding::{Finding, Place, Problem};
use crate::mentions::Mentions;
use crate::structure::Structure;
use crate::{Standard, inline_arrays, safe};

/// Admits valid code or, in safe mode, only code that verifies and keeps to what is open to it. std-lib is trusted.
#[derive(Default)]
pub struct Gate {
    is_safe: bool,
    mentions: Mentions,
    /// What has passed for good. Anything else is checked again when it is asked for, since a missing name may turn up.
    passed_methods: Mutex<FxHashSet<MethodId>>,
    passed_types: Mutex<FxHashSet<TypeId>>,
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
        if types.type_module(ty) == ModuleId::CORE
            || types.location(ty).is_none()
            || self.passed_types.lock().contains(&ty)
        {
            return Ok(());
        }
        verdict(types, Declaration { types, mentions: &self.mentions, ty }.check())?;
        let mut bases = types.base_type(ty)?.into_iter().chain(types.interfaces(ty)?.iter().copied());
        bases.try_for_each(|base| self.admit_type(types, base))?;
        self.passed_types.lock().insert(ty);
        Ok(())
    }

    fn admit_open_method(&self, types: &TypeSystem, method: MethodId) -> Result<()> {
        if self.passed_methods.lock().contains(&method) {
            return Ok(());
        }
        self.admit_use(types, User::Code(method), Member::Method(method))?;
        // What safe mode denies is thrown where it is used, so that a path which is not taken does no harm.
        let standard = if self.is_safe { Standard::TypeSafe } else { Standard::Valid };
        let findings = match types.implementation(method) {
            Implementation::Il => analyse(types, &self.mentions, standard, method),
            _ => Vec::new(),
        };
        if findings.is_empty() {
            self.passed_methods.lock().insert(method);
        }
        // Code that only has to be valid may name what is missing: it throws if it gets there.
        let is_excused = |finding: &Finding| {
            !self.is_safe && matches!(finding, Finding { place: Place::Instruction(..), problem: Problem::Load(_) })
        };
        verdict(types, findings.into_iter().filter(|finding| !is_excused(finding)))
    }
}

impl Checker for Gate {
    fn admit(&self, types: &TypeSystem, method: MethodId) -> Result<()> {
        match types.method_row(method) {
            Some(_) if types.is_core_method(method) => Ok(()),
            Some(row) => self.admit_open_method(types, types.method_of_row(types.method_module(method), row)?),
            // std-lib gets the types in a dynamic method right, but the jumps are as the program's expression has them.
            None if types.implementation(method) == Implementation::Il => {
                verdict(types, Structure::of(types, method).err())
            }
            None => Ok(()),
        }
    }

    fn admit_use(&self, types: &TypeSystem, user: User, member: Member) -> Result<()> {
        if !self.is_safe {
            return Ok(());
        }
        match user {
            User::Code(method) if types.is_core_method(method) => return Ok(()),
            User::Code(method) => safe::permit_in_code(types, method, member)?,
            User::Reflection | User::Expression => safe::permit_by_reflection(types, user, member)?,
        }
        self.admit_type(types, types.owner_of(member))
    }

    fn substitute(&self, types: &TypeSystem, user: MethodId, member: Member) -> Result<Member> {
        inline_arrays::with_checked_index(types, user, member)
    }
}
