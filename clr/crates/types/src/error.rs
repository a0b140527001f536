//! Why a type or member could not be loaded, and which exception a program sees for it.

use std::path::PathBuf;
use std::sync::Arc;

use clr_lite_loader::{LoaderError, ModuleId};
use clr_lite_metadata::{Malformed, OpenError};

use crate::{MethodId, TypeId, TypeSystem};

pub type Result<T, E = LoadError> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct LoadError(Arc<Cause>);

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error(transparent)]
    Loader(LoaderError),
    #[error("cannot load the type '{name}' from '{}': {reason}", module.display())]
    InvalidType { name: String, module: PathBuf, reason: String },
    #[error("the type '{owner}' has no method '{method}'")]
    MissingMethod { owner: String, method: String },
    #[error("the type '{owner}' has no field '{field}'")]
    MissingField { owner: String, field: String },
    #[error("'{user}' may not call '{method}'")]
    MethodAccess { user: String, method: String },
    #[error("'{user}' may not use '{field}'")]
    FieldAccess { user: String, field: String },
    #[error("'{}' has no entry point", module.display())]
    NoEntryPoint { module: PathBuf },
    #[error("{}", obstacle.describe(receiver, method))]
    Dispatch { obstacle: Obstacle, receiver: String, method: String },
    /// By a [`Checker`](crate::Checker).
    #[error("{message}")]
    Refused { exception: ExceptionKind, message: String },
}

/// Why a virtual call has nothing to run.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Obstacle {
    NotImplemented,
    Reabstracted,
    Ambiguous,
    DependsOnPlaceholders,
}

impl Obstacle {
    fn describe(self, receiver: &str, method: &str) -> String {
        match self {
            Self::NotImplemented => format!("the type '{receiver}' has no implementation of '{method}'"),
            Self::Reabstracted => {
                format!(
                    "an interface of '{receiver}' makes '{method}' abstract again, and the type does not implement it"
                )
            }
            Self::Ambiguous => format!(
                "the type '{receiver}' inherits several implementations of '{method}', and none is the most specific"
            ),
            Self::DependsOnPlaceholders => {
                format!("what '{method}' runs on '{receiver}' depends on type arguments that are not yet known")
            }
        }
    }
}

/// The exception that a [`LoadError`] becomes; its message is the error's `Display`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum ExceptionKind {
    TypeLoad,
    MissingMethod,
    MissingField,
    MethodAccess,
    FieldAccess,
    FileNotFound,
    FileLoad,
    BadImageFormat,
    EntryPointNotFound,
    AmbiguousImplementation,
    InvalidProgram,
    Verification,
    Security,
}

impl LoadError {
    pub fn cause(&self) -> &Cause {
        &self.0
    }

    pub(crate) fn obstacle(&self) -> Option<Obstacle> {
        if let Cause::Dispatch { obstacle, .. } = *self.cause() { Some(obstacle) } else { None }
    }

    pub fn exception(&self) -> ExceptionKind {
        match self.cause() {
            Cause::Loader(error) => loader_exception(error),
            Cause::InvalidType { .. } => ExceptionKind::TypeLoad,
            Cause::MissingMethod { .. } | Cause::NoEntryPoint { .. } => ExceptionKind::MissingMethod,
            Cause::MissingField { .. } => ExceptionKind::MissingField,
            Cause::MethodAccess { .. } => ExceptionKind::MethodAccess,
            Cause::FieldAccess { .. } => ExceptionKind::FieldAccess,
            Cause::Dispatch { obstacle: Obstacle::Reabstracted, .. } => ExceptionKind::EntryPointNotFound,
            Cause::Dispatch { obstacle: Obstacle::Ambiguous, .. } => ExceptionKind::AmbiguousImplementation,
            Cause::Dispatch { .. } => ExceptionKind::TypeLoad,
            Cause::Refused { exception, .. } => *exception,
        }
    }
}

fn loader_exception(error: &LoaderError) -> ExceptionKind {
    use LoaderError::*;
    match error {
        TypeNotFound { .. } => ExceptionKind::TypeLoad,
        Open(error) if error.is_not_found() => ExceptionKind::FileNotFound,
        AssemblyNotFound { .. } | FileNotFound { .. } => ExceptionKind::FileNotFound,
        Open(OpenError::Unreadable { .. } | OpenError::FileOutsideFolder { .. })
        | WrongIdentity { .. }
        | WrongHash { .. }
        | NotAFileName { .. } => ExceptionKind::FileLoad,
        Open(OpenError::Malformed { .. }) | Damaged { .. } | NoManifest { .. } | WrongPlatform { .. } => {
            ExceptionKind::BadImageFormat
        }
    }
}

impl From<Cause> for LoadError {
    #[cold]
    fn from(cause: Cause) -> Self {
        Self(Arc::new(cause))
    }
}

impl From<LoaderError> for LoadError {
    fn from(error: LoaderError) -> Self {
        Cause::Loader(error).into()
    }
}

impl TypeSystem {
    /// `cause` completes "the file is damaged: ...".
    pub(crate) fn damaged(&self, module: ModuleId, cause: impl Into<String>) -> LoadError {
        self.loader.damaged(module, Malformed::new(cause)).into()
    }

    /// Adds the file's name to what the reader found wrong.
    pub(crate) fn read<T>(&self, module: ModuleId, result: Result<T, Malformed>) -> Result<T> {
        result.map_err(|cause| self.loader.damaged(module, cause).into())
    }

    #[cold]
    pub(crate) fn dispatch_error(&self, receiver: TypeId, method: MethodId, obstacle: Obstacle) -> LoadError {
        // A signature that mentions a missing type matches nothing, and then that is the failure to report.
        if let (Obstacle::NotImplemented, Err(error)) = (obstacle, self.signature(method)) {
            return error;
        }
        Cause::Dispatch { obstacle, receiver: self.display_type(receiver), method: self.display_method(method) }.into()
    }

    /// `reason` completes "cannot load the type: ...".
    #[cold]
    pub(crate) fn invalid_type(&self, ty: TypeId, reason: impl Into<String>) -> LoadError {
        // The definition is named, because a runaway instantiation has a name of any length.
        let name = self.display_type(self.generic_definition(ty));
        Cause::InvalidType { name, module: self.loader.path(self.type_module(ty)).to_owned(), reason: reason.into() }
            .into()
    }
}
