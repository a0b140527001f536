namespace System.Text.Json.Serialization;

/// <summary>Whether reading replaces the collection that a member holds, or adds to it.</summary>
public enum JsonObjectCreationHandling
{
    Replace,
    Populate,
}
