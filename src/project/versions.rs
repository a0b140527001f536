//! NuGet's versions, and its ranges of them.

use std::ops::{Bound, RangeBounds};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    pub numbers: [u32; 4],
    /// A release follows its previews.
    is_release: bool,
    labels: Vec<Label>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Label {
    Number(u64),
    Word(String),
}

impl Version {
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().split('+').next()?;
        let (digits, labels) = text.split_once('-').map_or((text, None), |(digits, labels)| (digits, Some(labels)));
        let mut numbers = [0; 4];
        for (index, part) in digits.split('.').enumerate() {
            *numbers.get_mut(index)? = part.parse().ok()?;
        }
        let label = |text: &str| text.parse().map_or_else(|_| Label::Word(text.to_lowercase()), Label::Number);
        Some(Self {
            numbers,
            is_release: labels.is_none(),
            labels: labels.into_iter().flat_map(|it| it.split('.')).map(label).collect(),
        })
    }
}

#[derive(Clone)]
pub enum VersionRange {
    /// `1.2`, which means that or later, or an interval such as `[1.2, 2.0)`. The lowest version in it is taken.
    Between(Bound<Version>, Bound<Version>),
    /// `1.2.*`, or `1.*-*` with previews. The highest is taken.
    Floating { fixed: Vec<u32>, has_previews: bool },
}

impl VersionRange {
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        if text.contains('*') {
            let fixed = text.split(['*', '-']).next()?.split_terminator('.').map(|part| part.parse().ok());
            return Some(Self::Floating { fixed: fixed.collect::<Option<_>>()?, has_previews: text.contains('-') });
        }
        let Some(inner) = text.strip_prefix(['[', '(']) else {
            return Some(Self::Between(Bound::Included(Version::parse(text)?), Bound::Unbounded));
        };
        let inner = inner.strip_suffix([']', ')'])?;
        let (low, high) = inner.split_once(',').unwrap_or((inner, inner));
        let bound = |version: &str, is_included| match version.trim() {
            "" => Some(Bound::Unbounded),
            version => Version::parse(version).map(if is_included { Bound::Included } else { Bound::Excluded }),
        };
        Some(Self::Between(bound(low, text.starts_with('['))?, bound(high, text.ends_with(']'))?))
    }

    pub fn contains(&self, version: &Version) -> bool {
        match self {
            Self::Between(low, high) => {
                let starts_at_preview = matches!(low, Bound::Included(low) | Bound::Excluded(low) if !low.is_release);
                (version.is_release || starts_at_preview) && (low.as_ref(), high.as_ref()).contains(version)
            }
            Self::Floating { fixed, has_previews } => {
                version.numbers.starts_with(fixed) && (version.is_release || *has_previews)
            }
        }
    }

    pub fn choose<T: Ord>(&self, available: impl Iterator<Item = (Version, T)>) -> Option<(Version, T)> {
        let allowed = available.filter(|(version, _)| self.contains(version));
        if matches!(self, Self::Floating { .. }) { allowed.max() } else { allowed.min() }
    }
}
