//! The embedding API, as a host uses it.

mod calls;
mod failures;
mod functions;

use clr_lite::{Builder, Error, Result, Runtime, Value};

/// A runtime that has loaded a static class `S` with these members.
fn runtime_with(builder: Builder, members: &str) -> Runtime {
    let runtime = builder.build().unwrap();
    runtime.compile(&format!("using System.Runtime.InteropServices; public static class S {{ {members} }}")).unwrap();
    runtime
}

fn call(runtime: &Runtime, member: &str, arguments: &[Value]) -> Result<Value> {
    runtime.call_static("S", member, arguments)
}

#[track_caller]
fn assert_mismatch(outcome: Result<Value>, words: &str) {
    assert!(matches!(&outcome, Err(Error::Mismatch(message)) if message.contains(words)), "{outcome:?}");
}

#[track_caller]
fn assert_throws(outcome: Result<Value>, type_name: &str) {
    assert!(matches!(&outcome, Err(Error::Exception(thrown)) if thrown.type_name.ends_with(type_name)), "{outcome:?}");
}
