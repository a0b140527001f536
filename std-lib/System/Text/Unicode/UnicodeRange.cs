namespace System.Text.Unicode;

/// <summary>Consecutive characters of the Basic Multilingual Plane.</summary>
public sealed class UnicodeRange
{
    public UnicodeRange(int firstCodePoint, int length)
    {
        Require.Range(firstCodePoint, length, char.MaxValue + 1, nameof(firstCodePoint), nameof(length));
        (FirstCodePoint, Length) = (firstCodePoint, length);
    }

    public int FirstCodePoint { get; }

    public int Length { get; }

    public static UnicodeRange Create(char firstCharacter, char lastCharacter) =>
        new(firstCharacter, lastCharacter - firstCharacter + 1);
}
