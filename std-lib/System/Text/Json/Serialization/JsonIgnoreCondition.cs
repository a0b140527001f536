namespace System.Text.Json.Serialization;

/// <summary>When a member is left out of JSON.</summary>
public enum JsonIgnoreCondition
{
    Never,
    Always,
    WhenWritingDefault,
    WhenWritingNull,
    WhenWriting,
    WhenReading,
}
