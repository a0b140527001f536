namespace System.Globalization;

/// <summary>A number as decimal digits, which is what formats and parsers work on whatever its type.</summary>
internal ref struct Digits
{
    /// <summary>The significant digits, with no zero in front.</summary>
    public Span<char> Text;

    /// <summary>How many digits stand before the decimal point: 12.5 has 2, and 0.05 has -1.</summary>
    public int Point;
    public bool IsNegative;

    /// <summary>Whether the type tells -0 from 0.</summary>
    public bool HasSignedZero;

    public readonly bool IsZero => Text.IsEmpty;

    public readonly bool ShowsMinus => IsNegative && (HasSignedZero || !IsZero);

    public readonly char this[int index] => (uint)index < (uint)Text.Length ? Text[index] : '0';

    public readonly void CopyTo(int first, Span<char> destination)
    {
        for (int i = 0; i < destination.Length; i++)
            destination[i] = this[first + i];
    }

    /// <summary>Keeps some digits, rounding halves away from zero, and drops trailing zeros.</summary>
    public void Round(int count)
    {
        bool up = this[count] >= '5';
        count = Math.Clamp(count, 0, Text.Length);
        while (count > 0 && Text[count - 1] == (up ? '9' : '0'))
            count--;

        if (up && count == 0)
        {
            Text[count++] = '1';
            Point++;
        }
        else if (up)
        {
            Text[count - 1]++;
        }
        else if (count == 0)
        {
            Point = 0;
        }

        Text = Text.Slice(0, count);
    }
}
