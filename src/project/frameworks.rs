//! Target frameworks, such as `net8.0` and `netstandard2.0`.

use super::versions::Version;

/// Later ones are nearer to what `clr` is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Framework {
    /// .NET Framework. NuGet falls back on it, and `clr` resolves its `mscorlib` too.
    Desktop(u32),
    Standard(u32, u32),
    Core(u32, u32),
}

use Framework::*;

const STANDARDS: [(u32, u32); 9] = [(1, 0), (1, 1), (1, 2), (1, 3), (1, 4), (1, 5), (1, 6), (2, 0), (2, 1)];
const EARLY_CORES: [(u32, u32); 7] = [(1, 0), (1, 1), (2, 0), (2, 1), (2, 2), (3, 0), (3, 1)];

impl Framework {
    pub const OWN: Self = Core(10, 0);

    /// `None` for one that is tied to a platform, such as `net8.0-windows`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().trim_start_matches('.').to_lowercase();
        let (family, digits) =
            text.split_at(text.find(|it: char| it.is_ascii_digit()).filter(|_| !text.contains('-'))?);
        let [major, minor, ..] = Version::parse(digits)?.numbers;
        match family {
            "netstandard" => Some(Standard(major, minor)),
            "net" | "netcoreapp" if digits.contains('.') => Some(Core(major, minor)),
            "net" | "netframework" => format!("{:0<3}", digits.replace('.', "")).parse().ok().map(Desktop),
            _ => None,
        }
    }

    pub fn can_use(self, other: Self) -> bool {
        other <= self && matches!(self, Desktop(_)) == matches!(other, Desktop(_))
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

    /// As `TargetFrameworkAttribute` names it.
    pub fn moniker(self) -> String {
        match self {
            Desktop(version) => format!(".NETFramework,Version=v{}.{}", version / 100, version / 10 % 10),
            Standard(major, minor) => format!(".NETStandard,Version=v{major}.{minor}"),
            Core(major, minor) => format!(".NETCoreApp,Version=v{major}.{minor}"),
        }
    }

    /// The symbols that the SDK defines for `#if`.
    pub fn symbols(self) -> Vec<String> {
        let name = |framework| match framework {
            Desktop(version) => format!("NET{}", version.to_string().trim_end_matches('0')),
            Standard(major, minor) => format!("NETSTANDARD{major}_{minor}"),
            Core(major @ ..5, minor) => format!("NETCOREAPP{major}_{minor}"),
            Core(major, minor) => format!("NET{major}_{minor}"),
        };
        let (families, known): (&[_], Vec<_>) = match self {
            Desktop(_) => (&["NETFRAMEWORK"], vec![self]),
            Standard(..) => (&["NETSTANDARD"], STANDARDS.map(|(major, minor)| Standard(major, minor)).into()),
            Core(major, _) => {
                let versions = EARLY_CORES.into_iter().chain((5..=major).map(|major| (major, 0)));
                (
                    if major < 5 { &["NETCOREAPP"] } else { &["NET", "NETCOREAPP"] },
                    versions.map(|(major, minor)| Core(major, minor)).collect(),
                )
            }
        };
        let earlier =
            known.into_iter().filter(|&framework| framework <= self).map(|framework| name(framework) + "_OR_GREATER");
        families.iter().map(|&family| family.to_owned()).chain([name(self)]).chain(earlier).collect()
    }
}
