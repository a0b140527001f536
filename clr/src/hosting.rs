//! A runtime inside another program, its *host*. It never ends the process: it stops, and tells the host why.
//!
//! The host and std-lib's `System.Runtime.Hosting` talk in messages of bytes, which this module only carries.

use std::io::{self, Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use clr_lite_abi::object::{Array, Object};
use clr_lite_loader::ModuleId;
use clr_lite_metadata::Image;

use crate::fault::{Failure, Fault, Result};
use crate::thread::Thread;
use crate::{Ending, Refusal, Runtime};

/// How long shutting down waits for threads that cannot be interrupted. The last of those frees the runtime.
const PATIENCE: Duration = Duration::from_secs(1);

/// Answers the message that a call of a `[DllImport("__Host")]` method sends.
pub type HostFunctions = Box<dyn Fn(&[u8]) -> Vec<u8> + Send + Sync>;

/// The console of a hosted runtime. Output that has no destination goes to the process's own stream.
pub struct Streams {
    pub input: Box<dyn Read + Send>,
    pub output: Option<Box<dyn Write + Send>>,
    pub error: Option<Box<dyn Write + Send>>,
}

pub struct Host {
    pub streams: Streams,
    pub functions: HostFunctions,
}

/// Why a message from the host has no answer.
#[derive(Debug)]
pub enum Unanswered {
    /// The runtime has ended, with this report if it crashed.
    Ended(Ending, String),
    /// An exception of the type with this name could not be put in a message.
    Exception(String),
    NoStack(io::Error),
}

impl Runtime {
    /// Loads the assembly in a file, and returns the number that messages know it by.
    pub fn load_file(&self, path: &Path) -> Result<u32, Refusal> {
        let assembly = self.types().loader().load_file(path)?;
        self.use_image_of(assembly);
        Ok(assembly.index() as u32)
    }

    /// Like [`load_file`](Self::load_file), for an assembly in memory. `path` names it in messages.
    pub fn load_image(&self, image: Vec<u8>, path: &Path) -> Result<u32, Refusal> {
        let image = Image::from_bytes(image).map_err(|cause| Refusal::Malformed { path: path.to_owned(), cause })?;
        Ok(self.types().loader().load_image(image, path)?.index() as u32)
    }

    /// Has std-lib answer a message, on the calling thread but on a stack of the runtime's own.
    pub fn exchange(&self, message: &[u8]) -> Result<Vec<u8>, Unanswered> {
        if let Some(ending) = self.program.ending() {
            return Err(self.ended(ending));
        }
        let answer = self.visit(|thread| thread.answer(message).map_err(|fault| thread.unanswered(fault)));
        answer.map_err(Unanswered::NoStack)?
    }

    fn ended(&self, ending: Ending) -> Unanswered {
        Unanswered::Ended(self.end(ending), self.program.crash_report.get().cloned().unwrap_or_default())
    }

    /// Ends the program, and waits for its threads. Afterwards nothing calls the host, and dropping frees everything.
    pub fn shut_down(&self) {
        self.end(Ending::Stopped);
        self.visitors.dismiss_all();
        self.world.join_started_threads(Instant::now() + PATIENCE);
        self.console.disconnect();
    }
}

impl Thread {
    /// How long a wait in the system may last before the thread looks whether the program has ended.
    pub(crate) const GLANCE: Duration = Duration::from_millis(20);

    /// Goes before a system call that could wait for ever, which under a host must not outlast the program.
    pub(crate) fn await_unless_ended(&self, is_ready: impl Fn() -> bool) -> Result<()> {
        while self.host.is_some() && !self.blocking(&is_ready) {
            self.leave_if_ended()?;
        }
        Ok(())
    }

    fn leave_if_ended(&self) -> Result<()> {
        self.program.ending().map_or(Ok(()), |ending| Err(ending.into()))
    }

    /// Refuses what would change the whole process under a host.
    pub(crate) fn require_own_process(&self, what: &str) -> Result<()> {
        let refusal = || Failure::NotSupported.with(format!("An embedded runtime leaves {what} to its host."));
        if self.host.is_none() { Ok(()) } else { Err(refusal()) }
    }

    fn answer(&self, message: &[u8]) -> Result<Vec<u8>> {
        let message = self.new_bytes(message)?.object().address();
        let answer = self.call_std_lib("System.Runtime.Hosting", "HostRequests", "Answer", &[message])?;
        // SAFETY: `Answer` returns a `byte[]`.
        Ok(unsafe { Array::new(Object::at(answer).ok_or_else(Fault::null_reference)?).as_slice().to_vec() })
    }

    fn unanswered(&self, fault: Fault) -> Unanswered {
        match self.exception_for(fault) {
            Ok(exception) => Unanswered::Exception(self.types().display_type(self.type_of(exception))),
            Err(ending) => self.ended(*ending),
        }
    }

    /// Returns what the entry point does, which is meaningless if that is nothing.
    pub(crate) fn call_entry_point(&self, assembly: ModuleId, arguments: Array) -> Result<usize> {
        let entry_point = self.entry_point(assembly, self.types().loader().path(assembly));
        let entry_point = entry_point.map_err(|refusal| Failure::InvalidProgram.with(refusal.to_string()))?;
        self.call(entry_point.method, &[arguments.object().address()])
    }

    /// Sends the host a message from std-lib, and returns its answer, or `None` if there is no host.
    pub(crate) fn call_host(&self, message: &[u8]) -> Result<Option<Array>> {
        let Some(functions) = &self.host else { return Ok(None) };
        self.leave_if_ended()?;
        self.new_bytes(&self.blocking(|| functions(message))).map(Some)
    }
}
