namespace System.Text.Json;

/// <summary>The sets of options to start from.</summary>
public enum JsonSerializerDefaults
{
    General,
    Web,
    Strict,
}
