namespace System.Text.Json;

/// <summary>Whether JSON text may hold comments.</summary>
public enum JsonCommentHandling : byte
{
    Disallow,
    Skip,
    Allow,
}
