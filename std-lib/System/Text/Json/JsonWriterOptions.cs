using System.Text.Encodings.Web;

namespace System.Text.Json;

/// <summary>How JSON text is laid out.</summary>
public struct JsonWriterOptions
{
    public bool Indented { get; set; }

    public JavaScriptEncoder Encoder { get; set; }
}
