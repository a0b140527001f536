// Enums of every size convert to and from text, numbers and arrays.
using System;

[Flags] enum Access : byte { None = 0, Read = 1, Write = 2, Both = 3, High = 128 }
[Flags] enum Wide : long { Low = 1, Sign = long.MinValue }
enum Level : sbyte { Below = -1, Zero, Above, Top = 127 }
enum Empty : ushort { }

static class Program
{
    static void Try(Func<object> action)
    {
        try { Console.WriteLine(action() ?? "null"); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }
    }

    static void Main()
    {
        Enum[] values = { Access.None, (Access)131, (Access)5, Wide.Low | Wide.Sign, (Wide)0, Level.Below, (Level)(-5), (Level)3, (Empty)9 };
        foreach (Enum value in values)
            Console.WriteLine($"{value} {value:D} {value:X} {value:F} {value.GetHashCode()} {value.GetTypeCode()} {Convert.ToInt64(value)}");

        foreach (string text in new[] { "Read", " write , Read ", "Read,", "7", "+7", "-1", "256", "-0", "1x", "", "0x1", "Read, 2" })
        {
            Console.Write("'" + text + "' " + Enum.TryParse(text, true, out Access parsed) + " " + parsed + " ");
            Try(() => Enum.Parse<Access>(text));
        }

        Console.WriteLine(string.Join(" ", Enum.GetNames<Level>()) + " / " + string.Join(" ", Enum.GetValues<Wide>()));
        Console.WriteLine(Enum.GetValues(typeof(Level)).GetValue(3) + " " + Enum.GetValuesAsUnderlyingType<Level>().GetValue(3));
        Try(() => Enum.IsDefined(typeof(Level), "Top") + " " + Enum.IsDefined(typeof(Level), (sbyte)2) + " " + Enum.IsDefined(Level.Below));
        Try(() => Enum.IsDefined(typeof(Level), 1));
        Try(() => Enum.IsDefined(typeof(Level), 1.0));
        Try(() => Enum.IsDefined(typeof(Level), Access.Read));
        Try(() => Enum.GetName(typeof(Level), -1) + Enum.GetName(typeof(Access), 257));
        Try(() => Enum.ToObject(typeof(Level), 255) + " " + Enum.ToObject(typeof(Wide), (object)1));
        Try(() => Enum.Format(typeof(Access), (byte)3, "g"));
        Try(() => Level.Top.ToString("N"));
        Try(() => Enum.GetNames(typeof(int)));
        Try(() => Level.Below.CompareTo(Level.Above) + " " + Wide.Sign.CompareTo(Wide.Low) + " " + Access.High.CompareTo(Access.Read));
        Try(() => Level.Zero.CompareTo(0));
        Try(() => Access.Both.HasFlag(Access.Write) + " " + Access.Read.HasFlag(Access.Both) + " " + Access.None.Equals(Level.Zero));
        Try(() => Access.Both.HasFlag(Level.Above));
        Try(() => Convert.ChangeType(Level.Top, typeof(int)) + " " + Convert.ToString(Level.Top) + " " + Convert.ToDouble(Level.Below));
    }
}
