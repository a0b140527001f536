//! How an ordinary Rust function becomes a native: the conversions of its arguments and result are derived from its
//! type.

use clr_lite_abi::object::{Array, ManagedString, Object};
use clr_lite_abi::platform::Registers;

use crate::fault::Result;
use crate::thread::Thread;

/// A method of std-lib that Rust implements.
#[derive(Clone, Copy)]
pub struct Native {
    /// `Namespace.Type::Method`. Natives are not overloaded.
    pub(super) name: &'static str,
    pub(super) parameter_count: usize,
    pub(super) body: Body,
}

#[derive(Clone, Copy)]
pub(super) enum Body {
    Leaf(*const ()),
    Managed(fn(&Thread, &mut Registers) -> Result<()>),
}

impl Native {
    /// A function `fn(A, B, ..) -> R` that is called directly. It cannot allocate, block or throw.
    pub const fn leaf<F: Leaf<Parameters>, Parameters>(name: &'static str, _: F) -> Self {
        Self { name, parameter_count: F::PARAMETER_COUNT, body: Body::Leaf(F::ADDRESS) }
    }

    /// A function `fn(&Thread, A, B, ..) -> Result<R>` that is called through the gate, which throws its error.
    pub const fn managed<F: Managed<Parameters>, Parameters>(name: &'static str, _: F) -> Self {
        Self { name, parameter_count: F::PARAMETER_COUNT, body: Body::Managed(F::call) }
    }

    /// Like [`managed`](Self::managed), for a native that collects or waits. Nothing stale on its stack or in its
    /// registers keeps an object alive meanwhile.
    ///
    /// # Safety
    /// The function takes only integers, holds no object, and calls no managed code.
    pub const unsafe fn rootless<F: Managed<Parameters>, Parameters>(name: &'static str, _: F) -> Self {
        let call = |thread: &Thread, registers: &mut Registers| {
            registers.clear_dead(F::PARAMETER_COUNT);
            // SAFETY: by the contract.
            unsafe { thread.without_rust_roots(registers, || F::call(thread, registers)) }
        };
        Self { name, parameter_count: F::PARAMETER_COUNT, body: Body::Managed(call) }
    }
}

/// The function or capture-free closure whose type is `F`.
fn function_of_type<F: Copy>() -> F {
    const { assert!(size_of::<F>() == 0, "a native is a function, not a pointer to one") };
    // SAFETY: `F` has no bytes, and a value of it was given to `Native`, so it is inhabited.
    unsafe { std::mem::zeroed() }
}

/// How many arguments of each class have been read.
#[derive(Default)]
pub struct Taken {
    integers: usize,
    floats: usize,
}

/// What a register holds: an integer widened to 64 bits, or a floating-point number.
pub trait Register: Copy {
    /// Reads the next argument of this class.
    ///
    /// # Safety
    /// The caller passed such an argument.
    unsafe fn next(registers: &Registers, taken: &mut Taken) -> Self;
    fn set_result(self, registers: &mut Registers);
}

impl Register for usize {
    #[inline]
    unsafe fn next(registers: &Registers, Taken { integers, .. }: &mut Taken) -> Self {
        *integers += 1;
        // SAFETY: by the contract.
        unsafe { registers.integer_argument(*integers - 1) }
    }

    #[inline]
    fn set_result(self, registers: &mut Registers) {
        registers.set_integer_result(self);
    }
}

/// A type that natives can take and return.
pub trait Value {
    type Register: Register;
    /// # Safety
    /// The register holds a value of the corresponding managed type.
    unsafe fn from_register(register: Self::Register) -> Self;
    fn into_register(self) -> Self::Register;
}

macro_rules! values {
    ($($(<$parameter:ident>)? [$ty:ty] in $register_type:ty: |$register:pat_param| $from:expr, |$value:pat_param| $into:expr;)*) => {$(
        impl $(<$parameter>)? Value for $ty {
            type Register = $register_type;
            #[inline]
            unsafe fn from_register($register: $register_type) -> Self {
                $from
            }
            #[inline]
            fn into_register(self) -> $register_type {
                let $value = self;
                $into
            }
        }
    )*};
}

macro_rules! integers {
    ($($ty:ty),*) => { values! { $([$ty] in usize: |register| register as _, |value| value as _;)* } };
}

macro_rules! references {
    ($($ty:ty),*) => { values! { $(
        // SAFETY: the type is a transparent wrapper of an object's address, which the caller vouches for.
        [$ty] in usize: |register| unsafe { std::mem::transmute::<usize, $ty>(register) }, |value| {
            // SAFETY: as above.
            unsafe { std::mem::transmute::<$ty, usize>(value) }
        };
    )* } };
}

macro_rules! floats {
    ($($ty:ty),*) => {$(
        values! { [$ty] in $ty: |register| register, |value| value; }
        impl Register for $ty {
            unsafe fn next(registers: &Registers, Taken { floats, .. }: &mut Taken) -> Self {
                *floats += 1;
                Self::from_bits(registers.float_argument(*floats - 1) as _)
            }
            fn set_result(self, registers: &mut Registers) {
                registers.set_float_result(self.to_bits().into());
            }
        }
    )*};
}

integers!(i8, u8, i16, u16, i32, u32, i64, u64, isize, usize);
floats!(f32, f64);
references!(Object, ManagedString, Array, Option<Object>, Option<ManagedString>, Option<Array>);
values! {
    [()] in usize: |_| (), |()| 0;
    [bool] in usize: |register| register as u8 != 0, |value| value.into();
    <T> [*const T] in usize: |register| register as _, |value| value as _;
    <T> [*mut T] in usize: |register| register as _, |value| value as _;
}

pub trait Leaf<Parameters>: Copy {
    const PARAMETER_COUNT: usize;
    const ADDRESS: *const ();
}

pub trait Managed<Parameters>: Copy {
    const PARAMETER_COUNT: usize;
    fn call(thread: &Thread, registers: &mut Registers) -> Result<()>;
}

/// Implements both traits for functions of these parameters, and of each shorter list.
macro_rules! functions {
    (@one $($name:ident: $ty:ident),*) => {
        impl<F: Fn($($ty),*) -> R + Copy, R: Value, $($ty: Value),*> Leaf<($($ty,)*)> for F {
            const PARAMETER_COUNT: usize = <[&str]>::len(&[$(stringify!($name)),*]);
            const ADDRESS: *const () = {
                extern "C" fn thunk<F: Fn($($ty),*) -> R + Copy, R: Value, $($ty: Value),*>(
                    $($name: $ty::Register),*
                ) -> R::Register {
                    // SAFETY: std-lib declares the native with the corresponding types.
                    function_of_type::<F>()($(unsafe { $ty::from_register($name) }),*).into_register()
                }
                thunk::<F, R, $($ty),*> as *const ()
            };
        }

        impl<F: Fn(&Thread, $($ty),*) -> Result<R> + Copy, R: Value, $($ty: Value),*> Managed<($($ty,)*)> for F {
            const PARAMETER_COUNT: usize = <[&str]>::len(&[$(stringify!($name)),*]);
            fn call(thread: &Thread, registers: &mut Registers) -> Result<()> {
                let _taken = &mut Taken::default();
                // SAFETY: std-lib declares the native with the corresponding types.
                $(let $name = unsafe { $ty::from_register(Register::next(registers, _taken)) };)*
                function_of_type::<F>()(thread, $($name),*)?.into_register().set_result(registers);
                Ok(())
            }
        }
    };
    () => { functions!(@one); };
    ($first:ident: $first_type:ident $(, $name:ident: $ty:ident)*) => {
        functions!(@one $first: $first_type $(, $name: $ty)*);
        functions!($($name: $ty),*);
    };
}

functions!(a: A, b: B, c: C, d: D, e: E, g: G, h: H, i: I);
