using System.Runtime;

namespace System;

/// <summary>
/// The members of an enum, and the conversions between its values and text. Values are zero-extended bits.
/// </summary>
internal sealed class EnumInfo
{
    /// <summary>Ascending, with members of one value in the order of their declarations.</summary>
    internal readonly ulong[] Values;
    internal readonly string[] Names;
    internal readonly RuntimeType Type;
    internal readonly RuntimeType Underlying;
    internal readonly TypeCode Code;
    internal readonly int Size;

    internal EnumInfo(RuntimeType type)
    {
        Type = type;
        Underlying = RuntimeType.FromId(TypeSystem.EnumUnderlying(type._id));
        Code = Underlying.Code;
        Size = Underlying.Size;
        int[] members = Members.EnumMembers(type._id);
        Values = new ulong[members.Length];
        Names = new string[members.Length];
        for (int i = 0; i < members.Length; i++)
        {
            Values[i] = Members.FieldConstant(members[i]);
            Names[i] = Members.FieldName(members[i]);
        }
    }

    internal bool IsSigned => IntegerBits.IsSigned(Code);

    /// <summary>The value widened to 64 bits as its underlying type would be.</summary>
    internal ulong Widen(ulong bits) => IsSigned ? (ulong)IntegerBits.SignExtend(bits, Size) : bits;

    internal object Box(ulong bits) => TypeSystem.Box(Type._id, ref Unsafe.As<ulong, byte>(ref bits));

    internal string NameOf(ulong bits)
    {
        int low = 0;
        int high = Values.Length;
        while (low < high)
        {
            int middle = (low + high) >> 1;
            if (Values[middle] < bits)
                low = middle + 1;
            else
                high = middle;
        }
        return low < Values.Length && Values[low] == bits ? Names[low] : null;
    }

    internal string Format(ulong bits) =>
        NameOf(bits) ?? (Type.Has(TypeTraits.FlagsEnum) ? FlagNames(bits) : null) ?? Number(bits);

    internal string Format(ulong bits, string format)
    {
        switch (format)
        {
            case "G" or "g":
                return Format(bits);
            case "F" or "f":
                return NameOf(bits) ?? FlagNames(bits) ?? Number(bits);
            case "D" or "d":
                return Number(bits);
            case "X" or "x":
                return bits.ToString("X" + 2 * Size);
            default:
                throw new FormatException("The format of an enum is one of G, D, X and F, in either case.");
        }
    }

    internal ulong Parse(ReadOnlySpan<char> text, bool ignoreCase)
    {
        if (TryParse(text, ignoreCase, out ulong bits, out bool overflowed))
            return bits;
        if (overflowed)
            throw new OverflowException("'" + text.ToString() + "' is outside the range of " + Underlying.Name + ".");
        if (text.Trim().IsEmpty)
            throw new ArgumentException("There is no name or number to parse.", "value");
        throw new ArgumentException("'" + text.ToString() + "' is not a value of " + Type.Name + ".");
    }

    internal bool TryParse(ReadOnlySpan<char> text, bool ignoreCase, out ulong bits) =>
        TryParse(text, ignoreCase, out bits, out _);

    private bool TryParse(ReadOnlySpan<char> text, bool ignoreCase, out ulong bits, out bool overflowed)
    {
        text = text.Trim();
        overflowed = false;
        if (!IsNumber(text))
            return TryParseNames(text, ignoreCase, out bits);
        overflowed = !TryParseNumber(text, out bits);
        return !overflowed;
    }

    private static bool IsNumber(ReadOnlySpan<char> text)
    {
        int start = text.Length > 0 && text[0] is '+' or '-' ? 1 : 0;
        for (int i = start; i < text.Length; i++)
        {
            if (text[i] is < '0' or > '9')
                return false;
        }
        return text.Length > start;
    }

    private bool TryParseNumber(ReadOnlySpan<char> text, out ulong bits)
    {
        ulong wide;
        bool parsed;
        if (IsSigned)
        {
            parsed = long.TryParse(text, out long signed);
            wide = (ulong)signed;
        }
        else
        {
            parsed = ulong.TryParse(text, out wide);
        }
        bits = IntegerBits.Truncate(wide, Size);
        return parsed && Widen(bits) == wide;
    }

    private bool TryParseNames(ReadOnlySpan<char> text, bool ignoreCase, out ulong bits)
    {
        StringComparison comparison = ignoreCase ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal;
        bits = 0;
        while (true)
        {
            int comma = text.IndexOf(',');
            ReadOnlySpan<char> name = (comma < 0 ? text : text.Slice(0, comma)).Trim();
            int index = 0;
            while (index < Names.Length && !MemoryExtensions.Equals(name, Names[index].AsSpan(), comparison))
                index++;
            if (index == Names.Length)
                return false;
            bits |= Values[index];
            if (comma < 0)
                return true;
            text = text.Slice(comma + 1);
        }
    }

    /// <summary>The members that make up the value, taking larger ones first; null if some bits have no name.</summary>
    private string FlagNames(ulong bits)
    {
        string names = null;
        for (int i = Values.Length - 1; i >= 0 && Values[i] != 0; i--)
        {
            if ((bits & Values[i]) != Values[i])
                continue;
            bits &= ~Values[i];
            names = names is null ? Names[i] : Names[i] + ", " + names;
        }
        return bits == 0 ? names : null;
    }

    private string Number(ulong bits) => IsSigned ? ((long)Widen(bits)).ToString() : bits.ToString();
}
