namespace System.Text.Json;

/// <summary>The kinds of JSON value.</summary>
public enum JsonValueKind : byte
{
    Undefined,
    Object,
    Array,
    String,
    Number,
    True,
    False,
    Null,
}
