namespace System.Text.Json.Serialization;

/// <summary>What to do with a property that matches no member.</summary>
public enum JsonUnmappedMemberHandling
{
    Skip,
    Disallow,
}
