#nullable enable
using System.Diagnostics.CodeAnalysis;

static class Texts
{
    extension([NotNullWhen(false)] string? text)
    {
        public bool IsNil() => text is null;
    }

    extension([NotNullIfNotNull(nameof(other))] string? other) { }

    static int Length(string? text) => text.IsNil() ? 0 : text.Length;

    static int Wrong(string? text) => text.IsNil() ? text.Length : 0; // warning CS8602
}
