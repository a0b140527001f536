//! The elementary functions of `Math` and `MathF`. They come from the C library, as .NET's do, so results agree to the
//! last bit.

use super::prelude::*;

// SAFETY: these are pure functions of the C library, with its signatures. Rust either lacks them or computes them by
// formulas of its own.
unsafe extern "C" {
    safe fn asinh(x: f64) -> f64;
    safe fn asinhf(x: f32) -> f32;
    safe fn acosh(x: f64) -> f64;
    safe fn acoshf(x: f32) -> f32;
    safe fn atanh(x: f64) -> f64;
    safe fn atanhf(x: f32) -> f32;
    safe fn remainder(x: f64, y: f64) -> f64;
    safe fn scalbn(x: f64, exponent: i32) -> f64;
    safe fn ilogb(x: f64) -> i32;
}

/// Declares each of the first functions in both precisions, and the rest as they are.
macro_rules! natives {
    ($($name:literal => $function:ident),*; $($other:literal => $body:expr),* $(,)?) => {
        &[
            $(
                Native::leaf(concat!("System.Math::", $name), f64::$function),
                Native::leaf(concat!("System.MathF::", $name), f32::$function),
            )*
            $(Native::leaf($other, $body),)*
        ]
    };
}

pub(super) const NATIVES: &[Native] = natives! {
    "Sin" => sin, "Cos" => cos, "Tan" => tan,
    "Asin" => asin, "Acos" => acos, "Atan" => atan, "Atan2" => atan2,
    "Sinh" => sinh, "Cosh" => cosh, "Tanh" => tanh,
    "Exp" => exp, "Log" => ln, "Log2" => log2, "Log10" => log10,
    "Pow" => powf, "Cbrt" => cbrt, "FusedMultiplyAdd" => mul_add;
    "System.Math::Asinh" => |x: f64| asinh(x),
    "System.MathF::Asinh" => |x: f32| asinhf(x),
    "System.Math::Acosh" => |x: f64| acosh(x),
    "System.MathF::Acosh" => |x: f32| acoshf(x),
    "System.Math::Atanh" => |x: f64| atanh(x),
    "System.MathF::Atanh" => |x: f32| atanhf(x),
    "System.Double::Hypot" => f64::hypot,
    "System.Math::IEEERemainder" => |x: f64, y: f64| remainder(x, y),
    "System.Math::ScaleB" => |x: f64, exponent: i32| scalbn(x, exponent),
    "System.Math::ILogB" => |x: f64| if x.is_nan() { i32::MAX } else { ilogb(x) },
};
