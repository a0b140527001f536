//! Running a program: from its file to its exit code.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering};
use std::time::Duration;

use clr_lite_abi::platform;
use clr_lite_loader::ModuleId;
use clr_lite_metadata::Image;
use clr_lite_types::{KnownType, MethodId};

use crate::fault::{Fault, Result};
use crate::thread::Thread;
use crate::{Refusal, Runtime};

/// The exit code for an unhandled exception or a stack overflow: that of a process which aborts, as .NET's does.
const CRASHED: i32 = 134;

/// Deep recursion is normal in contest programs, and untouched stack costs only addresses.
const MAIN_STACK_SIZE: usize = 256 << 20;
/// Under a limit on addresses, the main stack takes at most one part in this many.
const MAIN_STACK_SHARE: usize = 8;
/// How long the main thread is given to notice that another has ended the program.
const GRACE_PERIOD: Duration = Duration::from_millis(200);

/// Why a program has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// `Main` returned, or `Environment.Exit` was called.
    Exit(i32),
    UnhandledException,
    StackOverflow,
    /// The runtime could not go on.
    Fatal,
    /// A call from the host took too long.
    TimeLimit,
    /// The host ended it.
    Stopped,
}

impl Ending {
    fn exit_code(self) -> i32 {
        if let Self::Exit(code) = self { code } else { CRASHED }
    }
}

#[derive(Default)]
pub(crate) struct ProgramState {
    /// The program's path, then its arguments.
    pub command_line: OnceLock<Vec<String>>,
    /// `Environment.ExitCode`.
    pub exit_code: AtomicI32,
    /// Whether std-lib has anything to do after `Main`.
    pub wants_notice_of_end: AtomicBool,
    /// What a host is told of a crash.
    pub crash_report: OnceLock<String>,
    ending: OnceLock<Ending>,
    has_returned_to_host: AtomicBool,
}

impl ProgramState {
    /// Why the program has ended, if it has. Every thread then leaves at its next poll.
    #[inline]
    pub fn ending(&self) -> Option<Ending> {
        self.ending.get().copied()
    }
}

/// An entry point whose signature is one that ECMA-335 II.15.4.1.2 allows.
pub(crate) struct EntryPoint {
    module: ModuleId,
    pub method: MethodId,
    returns_code: bool,
}

impl Runtime {
    /// Runs the program in a file, and returns its exit code. All of its output has been written by then.
    pub fn run_file(&self, path: &Path, arguments: &[String]) -> Result<i32, Refusal> {
        let module = self.types().loader().load_file(path)?;
        self.use_image_of(module);
        self.run_module(module, path, arguments)
    }

    /// Like [`run_file`](Self::run_file), for a program and its libraries in memory. The paths name them in messages.
    pub fn run_images(
        &self,
        image: Image,
        path: &Path,
        libraries: Vec<(Image, PathBuf)>,
        arguments: &[String],
    ) -> Result<i32, Refusal> {
        let loader = self.types().loader();
        let module = loader.load_image(image, path)?;
        libraries.into_iter().try_for_each(|(image, path)| loader.load_image(image, &path).map(drop))?;
        self.run_module(module, path, arguments)
    }

    fn run_module(&self, module: ModuleId, path: &Path, arguments: &[String]) -> Result<i32, Refusal> {
        let entry_point = self.entry_point(module, path)?;
        let full_path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned()).display().to_string();
        let command_line = std::iter::once(full_path).chain(arguments.iter().cloned()).collect();
        self.program.command_line.set(command_line).map_err(|_| Refusal::AlreadyUsed)?;
        let default_stack_size = || platform::affordable(MAIN_STACK_SIZE, MAIN_STACK_SHARE);
        let main_thread = Thread::new(self, self.options.stack_size.unwrap_or_else(default_stack_size))?;
        let ending = main_thread.run(|thread| match thread.run_main(&entry_point, arguments) {
            Ok(()) => self.end(Ending::Exit(self.program.exit_code.load(Ordering::Relaxed))),
            Err(fault) => self.end(thread.ending_for(fault)),
        });
        self.program.has_returned_to_host.store(true, Ordering::Relaxed);
        self.visitors.dismiss_all();
        Ok(self.finish(ending))
    }

    /// Ends the program, and returns the reason of the first thread to do so.
    pub fn end(&self, ending: Ending) -> Ending {
        let ending = *self.program.ending.get_or_init(|| ending);
        self.world.interrupt_all();
        self.finalizer.set_idle();
        ending
    }

    /// A main thread that is reading input or is in C cannot be unwound, and then only ending the process will do.
    pub(crate) fn end_from_other_thread(&self, ending: Ending) {
        let ending = self.end(ending);
        let is_stuck = || self.host.is_none() && !self.program.has_returned_to_host.load(Ordering::Relaxed);
        if is_stuck() {
            std::thread::sleep(GRACE_PERIOD);
        }
        if is_stuck() {
            self.end_process(ending);
        }
    }

    pub(crate) fn end_process(&self, ending: Ending) -> ! {
        std::process::exit(self.finish(self.end(ending)))
    }

    /// Says why the program is about to end: to the host if there is one, and otherwise on standard error.
    pub(crate) fn report_crash(&self, report: String) {
        match self.host {
            Some(_) => _ = self.program.crash_report.set(report),
            None => self.console.report(&report),
        }
    }

    /// Writes out what is buffered. Output that is lost makes the program fail, as writing it directly would have.
    fn finish(&self, ending: Ending) -> i32 {
        let Err(error) = self.console.flush() else { return ending.exit_code() };
        self.console.report(&format!("Unhandled exception. System.IO.IOException: {error}\n"));
        CRASHED
    }

    pub(crate) fn entry_point(&self, module: ModuleId, path: &Path) -> Result<EntryPoint, Refusal> {
        let types = self.types();
        let method = types.entry_point(module)?;
        let signature = types.signature(method)?;
        let strings = types.vector_of(types.known(KnownType::String));
        let result = types.as_known(signature.result);
        let is_valid = !signature.has_this
            && (signature.parameters.is_empty() || *signature.parameters == [strings])
            && matches!(result, Some(KnownType::Void | KnownType::Int32 | KnownType::UInt32));
        let entry_point = EntryPoint { module, method, returns_code: result != Some(KnownType::Void) };
        is_valid.then_some(entry_point).ok_or_else(|| Refusal::EntryPointSignature(path.to_owned()))
    }
}

impl Thread {
    fn run_main(&self, entry_point: &EntryPoint, arguments: &[String]) -> Result<()> {
        self.initialize_type(self.types().module_type(entry_point.module)?)?;
        let arguments = self.new_strings(arguments)?;
        let result = self.call_outermost(entry_point.method, &[arguments.object().address()])?;
        if entry_point.returns_code {
            self.program.exit_code.store(result as i32, Ordering::Relaxed);
        }
        if self.program.wants_notice_of_end.load(Ordering::Relaxed) {
            let lifetime = self.types().core_type("System.Runtime", "Lifetime")?;
            self.call_outermost(self.types().find_method(lifetime, "AfterMain")?, &[])?;
        }
        Ok(())
    }

    /// Reports a fault that nothing handled, and says how the program ends.
    pub(crate) fn ending_for(&self, fault: Fault) -> Ending {
        let reported = self.exception_for(fault).and_then(|exception| self.report_unhandled(exception));
        reported.map_or_else(|ending| *ending, |()| Ending::UnhandledException)
    }
}
