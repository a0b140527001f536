//! The functions that a host provides, and the calls that C# makes to them.

use std::collections::HashMap;
use std::error::Error;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::thread::{self, ThreadId};

use parking_lot::{Mutex, RwLock};

use super::{Runtime, Shared, Value, message};

/// What a host function returns. C# converts the value to the type that it declared.
pub type HostResult = Result<Value, Box<dyn Error + Send + Sync>>;

type Function = Arc<dyn Fn(&Runtime, &[Value]) -> HostResult + Send + Sync>;

/// The first part of an answer, as std-lib's `HostFunctions` has it.
enum Outcome {
    Value,
    Missing,
    Failure,
}

#[derive(Default)]
pub(super) struct Functions {
    by_name: RwLock<HashMap<String, Function>>,
    /// Each thread's latest result that has objects. They must not be released before std-lib has read the answer.
    in_transit: Mutex<HashMap<ThreadId, Value>>,
}

impl Functions {
    pub fn register(&self, name: &str, function: Function) {
        self.by_name.write().insert(name.to_owned(), function);
    }
}

/// Answers a message that has a function's name and then its arguments. A runtime that is gone has no functions.
pub(super) fn answer(shared: Option<Arc<Shared>>, request: &[u8]) -> Vec<u8> {
    let releases = shared.as_ref().map(|shared| Arc::clone(&shared.releases)).unwrap_or_default();
    let encode = |outcome: Outcome, value: &[Value]| message::encode(&releases, &[Value::Int(outcome as i32)], value);
    let parts = message::decode(&releases, request);
    let result = shared.and_then(|shared| call(&Runtime { shared, is_owner: false }, &parts));
    let answer = match result {
        None => encode(Outcome::Missing, &[]),
        Some(Ok(value)) => encode(Outcome::Value, &[value]),
        Some(Err(failure)) => encode(Outcome::Failure, &[failure.to_string().into()]),
    };
    answer.or_else(|unfit| encode(Outcome::Failure, &[unfit.to_string().into()])).expect("a short text can be sent")
}

fn call(runtime: &Runtime, parts: &[Value]) -> Option<HostResult> {
    let [Value::String(name), arguments @ ..] = parts else { return None };
    let functions = &runtime.shared.functions;
    let function = Arc::clone(functions.by_name.read().get(name)?);
    // Nothing may unwind into managed frames.
    let result = panic::catch_unwind(AssertUnwindSafe(|| function(runtime, arguments)));
    let result = result.unwrap_or_else(|_| Err(format!("The host's function '{name}' panicked.").into()));
    if let Some(value) = result.as_ref().ok().filter(|value| value.has_objects()) {
        functions.in_transit.lock().insert(thread::current().id(), value.clone());
    }
    Some(result)
}
