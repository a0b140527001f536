namespace System.Text.Json;

/// <summary>The kinds of token in JSON text.</summary>
public enum JsonTokenType : byte
{
    None,
    StartObject,
    EndObject,
    StartArray,
    EndArray,
    PropertyName,
    Comment,
    String,
    Number,
    True,
    False,
    Null,
}
