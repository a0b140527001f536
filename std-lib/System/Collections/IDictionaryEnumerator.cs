namespace System.Collections;

/// <summary>A position in a dictionary of objects.</summary>
public interface IDictionaryEnumerator : IEnumerator
{
    DictionaryEntry Entry { get; }

    object Key { get; }

    object? Value { get; }
}
