//! Target frameworks, such as `net8.0` and `netstandard2.0`.

use super::versions::Version;

/// Later ones are nearer to what `clr` is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Framework {
    /// .NET Framework, with 4.7.2 as 472. NuGet falls back on it, and `clr` resolves its `mscorlib` too.
    Desktop(u32),
    Standard(u32, u32),
    Core(u32, u32),
}

use Framework::*;

const DESKTOPS: [u32; 15] = [200, 300, 350, 400, 450, 451, 452, 460, 461, 462, 470, 471, 472, 480, 481];
const STANDARDS: [(u32, u32); 9] = [(1, 0), (1, 1), (1, 2), (1, 3), (1, 4), (1, 5), (1, 6), (2, 0), (2, 1)];
const EARLY_CORES: [(u32, u32); 7] = [(1, 0), (1, 1), (2, 0), (2, 1), (2, 2), (3, 0), (3, 1)];

impl Framework {
    const OWN: Self = Core(10, 0);

    /// `None` for one that is tied to a platform, such as `net8.0-windows`.
    pub fn parse(text: &str) -> Option<Self> {
        if text.contains('-') {
            return None;
        }
        let text = text.trim().trim_start_matches('.').to_lowercase();
        let (family, digits) = text.split_at(text.find(|it: char| it.is_ascii_digit())?);
        let [major, minor, ..] = Version::parse(digits)?.numbers;
        match family {
            "netstandard" => Some(Standard(major, minor)),
            "netcoreapp" => Some(Core(major, minor)),
            "net" if digits.contains('.') && major >= 5 => Some(Core(major, minor)),
            "net" | "netframework" => format!("{:0<3}", digits.replace('.', "")).parse().ok().map(Desktop),
            _ => None,
        }
    }

    /// Whether code for this framework can use a library for the other.
    pub fn can_use(self, other: Self) -> bool {
        match (self, other) {
            (Desktop(version), Standard(..)) => version >= 461 && other <= Standard(2, 0),
            (Core(major, _), Standard(..)) => major >= 3 || other <= Standard(2, 0),
            _ => self.identifier() == other.identifier() && other <= self,
        }
    }

    /// Of several things that are each for a framework, the one that suits `clr` best.
    pub fn nearest<'a, T>(choices: impl Iterator<Item = (&'a str, T)>) -> Option<(Self, T)> {
        let parsed = choices.filter_map(|(name, choice)| Some((Self::parse(name)?, choice)));
        parsed.filter(|&(framework, _)| framework <= Self::OWN).max_by_key(|&(framework, _)| framework)
    }

    /// The version of C# that came with it.
    pub fn language_version(self) -> String {
        match self {
            Core(major @ 5.., _) => (major + 4).to_string(),
            Core(3, _) | Standard(2, 1) => "8".to_owned(),
            _ => "7.3".to_owned(),
        }
    }

    /// Each version from .NET 5 on turns on the warnings that came with it.
    pub fn warning_level(self) -> u32 {
        match self {
            Core(major @ 5.., _) => major,
            _ => 4,
        }
    }

    pub fn identifier(self) -> &'static str {
        match self {
            Desktop(_) => ".NETFramework",
            Standard(..) => ".NETStandard",
            Core(..) => ".NETCoreApp",
        }
    }

    pub fn version(self) -> String {
        match self {
            Desktop(version) if version % 10 == 0 => format!("{}.{}", version / 100, version / 10 % 10),
            Desktop(version) => format!("{}.{}.{}", version / 100, version / 10 % 10, version % 10),
            Standard(major, minor) | Core(major, minor) => format!("{major}.{minor}"),
        }
    }

    /// The symbols that the SDK defines for `#if`.
    pub fn symbols(self) -> Vec<String> {
        let families: &[_] = match self {
            Desktop(_) => &["NETFRAMEWORK"],
            Standard(..) => &["NETSTANDARD"],
            Core(..5, _) => &["NETCOREAPP"],
            Core(..) => &["NET", "NETCOREAPP"],
        };
        let mut symbols: Vec<_> = families.iter().map(|&family| family.to_owned()).collect();
        symbols.push(self.symbol());
        let reached = self.family().into_iter().filter(|&framework| framework <= self);
        symbols.extend(reached.map(|framework| framework.symbol() + "_OR_GREATER"));
        symbols
    }

    fn symbol(self) -> String {
        match self {
            Desktop(_) => format!("NET{}", self.version().replace('.', "")),
            Standard(major, minor) => format!("NETSTANDARD{major}_{minor}"),
            Core(major @ ..5, minor) => format!("NETCOREAPP{major}_{minor}"),
            Core(major, minor) => format!("NET{major}_{minor}"),
        }
    }

    /// The released versions of the same kind.
    fn family(self) -> Vec<Self> {
        match self {
            Desktop(_) => DESKTOPS.map(Desktop).into(),
            Standard(..) => STANDARDS.map(|(major, minor)| Standard(major, minor)).into(),
            Core(newest, _) => {
                let versions = EARLY_CORES.into_iter().chain((5..=newest).map(|major| (major, 0)));
                versions.map(|(major, minor)| Core(major, minor)).collect()
            }
        }
    }
}
