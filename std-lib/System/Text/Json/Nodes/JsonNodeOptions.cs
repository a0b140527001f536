namespace System.Text.Json.Nodes;

/// <summary>How the properties of nodes are looked up.</summary>
public struct JsonNodeOptions
{
    public bool PropertyNameCaseInsensitive { get; set; }
}
