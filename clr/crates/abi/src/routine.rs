//! The routines of the runtime that compiled code calls.
//!
//! Each has an entry in the arena, so a call is an ordinary near call. None is passed the context: it is in its pinned
//! register. A *descriptor* is a descriptor's address, and a *method* is the address of the method's stable entry.

/// How a routine is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Convention {
    /// The C convention. Never throws or collects.
    Leaf,
    /// The C convention. May collect and may throw, like a managed method.
    Managed,
    /// The C convention. Always throws.
    NoReturn,
    /// Cranelift's `PreserveAll`, for slow paths. May collect. Never throws, so it is never a `try_call`; its result is
    /// left in `context.result`.
    PreserveAll,
}

/// The machine type of a routine's parameter or result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Int32,
    /// A reference, a pointer or a native integer.
    Word,
    Float32,
    Float64,
}

macro_rules! routines {
    ($($(#[$doc:meta])* $convention:ident $name:ident($($parameter:ident: $ty:ident),*) $(-> $result:ident)?;)*) => {
        /// A routine of the runtime.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Routine {
            $($(#[$doc])* $name,)*
        }

        impl Routine {
            /// Every routine, in the order of their discriminants.
            pub const ALL: &[Routine] = &[$(Routine::$name),*];

            pub const fn convention(self) -> Convention {
                match self {
                    $(Routine::$name => Convention::$convention,)*
                }
            }

            pub const fn parameters(self) -> &'static [Scalar] {
                match self {
                    $(Routine::$name => &[$(Scalar::$ty),*],)*
                }
            }

            /// What the routine returns in a register.
            pub const fn result(self) -> Option<Scalar> {
                match self {
                    $(Routine::$name => routines!(@result $($result)?),)*
                }
            }
        }
    };
    (@result) => { None };
    (@result $result:ident) => { Some(Scalar::$result) };
}

routines! {
    /// The stack pointer is below `context.limit`.
    PreserveAll Poll();
    /// Allocates an object or a box. The result is the object, or zero, and then the code calls `ThrowPending`.
    PreserveAll Allocate(descriptor: Word);
    /// Allocates a vector of any length, even a negative one. The result is as for `Allocate`.
    PreserveAll AllocateVector(descriptor: Word, length: Word);
    /// Runs a class constructor, given the address of its type's flag: a byte that is non-zero once the constructor has
    /// completed. The result is non-zero, or zero, and then the code calls `ThrowPending`.
    PreserveAll InitializeType(flag: Word);
    /// The result is `object` if it is null or an instance of the type, and otherwise zero.
    PreserveAll IsInstance(object: Word, descriptor: Word);
    /// The caller, which is quick code, has been called often enough to be worth optimising.
    PreserveAll Optimize();
    /// So has its loop at this offset in the IL run. `flag` is the word of its profile that says when that has been
    /// done.
    PreserveAll OptimizeLoop(offset: Int32, flag: Int32);

    /// Allocates an array that is not a vector. `dimensions` points at `count` 32-bit integers, the arguments of the
    /// array's constructor: a length for each dimension, or a lower bound and a length for each.
    Managed AllocateArray(descriptor: Word, dimensions: Word, count: Int32) -> Word;
    /// Throws unless `object`, whose type is not exactly this one, can be unboxed as it: an enum as its underlying
    /// type, say. Throws for null too.
    Managed CheckUnbox(object: Word, descriptor: Word);
    /// `ldvirtftn`: the stable entry of the override, which takes `object` as it is, boxed or not.
    Managed ResolveVirtual(object: Word, method: Word) -> Word;
    /// What the `DllImport` method with this index calls: a C function, or else std-lib's stub for one.
    Managed ResolveImport(method: Int32) -> Word;
    /// Jumps to the C function at `context.foreign_function`, with `al` set as a variadic function needs it. In the
    /// JIT's IR, a call of this stands for any call of C, and its first argument is the function.
    Managed CallForeign();
    /// Likewise calls a function that has two results, and leaves them in `context.foreign_result`. It changes `rbx`.
    Managed CallForeignPair();
    /// `localloc`: zeroed memory on the side stack, aligned to 16 bytes.
    Managed StackAllocate(size: Word) -> Word;
    /// The `System.Type` object of the type that a descriptor describes.
    Managed TypeObject(descriptor: Word) -> Word;

    /// `throw`. A null operand throws `NullReferenceException`.
    NoReturn Throw(exception: Word);
    /// `rethrow`, which keeps the stack trace.
    NoReturn Rethrow(exception: Word);
    /// Ends a `finally` or `fault` that an exception entered. The arguments are the two values its landing pad was
    /// given.
    NoReturn Resume(exception: Word, destination: Word);
    /// Throws the exception that a `PreserveAll` routine left in the context.
    NoReturn ThrowPending();
    NoReturn ThrowNullReference();
    NoReturn ThrowIndexOutOfRange();
    NoReturn ThrowOverflow();
    NoReturn ThrowDivideByZero();
    NoReturn ThrowArrayTypeMismatch();
    NoReturn ThrowInvalidCast(object: Word, descriptor: Word);
    /// Throws the error that the JIT met in loading something that this path needs. The linker numbers the errors.
    NoReturn ThrowLoadFailure(failure: Int32);

    /// C's `memmove`.
    Leaf CopyMemory(destination: Word, source: Word, size: Word);
    /// C's `memset`.
    Leaf FillMemory(destination: Word, value: Int32, size: Word);
    /// `CopyMemory` for a value that holds references: it marks the destination's cards in the table `cards`.
    Leaf CopyReferences(destination: Word, source: Word, size: Word, cards: Word);
    /// Counts a call in a profile's table of receivers.
    Leaf RecordReceiver(table: Word, key: Int32);
    Leaf RemainderSingle(dividend: Float32, divisor: Float32) -> Float32;
    Leaf RemainderDouble(dividend: Float64, divisor: Float64) -> Float64;
}
