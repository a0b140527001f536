//! The processors that a module may ask for, as its PE and CLI headers record them.

use std::fmt;
use std::str::FromStr;

use crate::RuntimeFlags;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Platform {
    #[default]
    AnyCpu,
    AnyCpu32BitPreferred,
    X86,
    X64,
    Arm,
    Arm64,
    Itanium,
}

const I386: u16 = 0x14c;
/// Precompiled (ReadyToRun) images hide their machine from other systems under one of these masks.
const SYSTEM_MASKS: [u16; 3] = [0, 0x7b79, 0x4644];

impl Platform {
    const ALL: [Self; 7] =
        [Self::AnyCpu, Self::AnyCpu32BitPreferred, Self::X86, Self::X64, Self::Arm, Self::Arm64, Self::Itanium];

    /// The spelling of `/platform:`, the COFF machine, and the flags of the CLI header.
    fn description(self) -> (&'static str, u16, RuntimeFlags) {
        let none = RuntimeFlags::empty();
        match self {
            Self::AnyCpu => ("anycpu", I386, none),
            Self::AnyCpu32BitPreferred => {
                ("anycpu32bitpreferred", I386, RuntimeFlags::REQUIRES_32_BIT | RuntimeFlags::PREFERS_32_BIT)
            }
            Self::X86 => ("x86", I386, RuntimeFlags::REQUIRES_32_BIT),
            Self::X64 => ("x64", 0x8664, none),
            Self::Arm => ("arm", 0x1c4, none),
            Self::Arm64 => ("arm64", 0xaa64, none),
            Self::Itanium => ("itanium", 0x200, none),
        }
    }

    pub fn machine(self) -> u16 {
        self.description().1
    }

    pub fn runtime_flags(self) -> RuntimeFlags {
        self.description().2
    }

    /// Whether the file is PE32+.
    pub fn is_64_bit(self) -> bool {
        matches!(self, Self::X64 | Self::Arm64 | Self::Itanium)
    }

    pub(crate) fn from_headers(machine: u16, flags: RuntimeFlags) -> Option<Self> {
        let bitness = flags & (RuntimeFlags::REQUIRES_32_BIT | RuntimeFlags::PREFERS_32_BIT);
        Self::ALL.into_iter().find(|platform| {
            SYSTEM_MASKS.contains(&(machine ^ platform.machine()))
                && (platform.machine() != I386 || platform.runtime_flags() == bitness)
        })
    }
}

impl fmt::Display for Platform {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.description().0)
    }
}

impl FromStr for Platform {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::ALL.into_iter().find(|platform| platform.description().0.eq_ignore_ascii_case(text)).ok_or_else(|| {
            format!("the platforms are {}", Self::ALL.map(|platform| platform.description().0).join(", "))
        })
    }
}
