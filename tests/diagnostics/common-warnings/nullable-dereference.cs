// Possibly null references are dereferenced with and without a preceding check.
#nullable enable
public class Names
{
    public int Unchecked(string? name) => name.Length; // warning CS8602

    public int Checked(string? name) => name == null ? 0 : name.Length;

    public int Annotated(string? name) => string.IsNullOrEmpty(name) ? 0 : name.Length;

    public int Forgiven(string? name) => name!.Length;

    public int Cast(object value)
    {
        var text = value as string;
        int first = text.Length; // warning CS8602
        return first + text.Length;
    }

    public int Unwrap(int? number) => number.Value; // warning CS8629

    public int Guarded(int? number) => number.HasValue ? number.Value : 0;
}
