// The most specific user-defined conversion is chosen, lifted, and combined with standard ones.
using System;

struct Meters
{
    public double Value;
    public static implicit operator Meters(int n) { Console.Write("[int] "); return new Meters { Value = n }; }
    public static implicit operator Meters(double d) { Console.Write("[double] "); return new Meters { Value = d }; }
    public static explicit operator short(Meters m) { Console.Write("[short] "); return (short)m.Value; }
    public static explicit operator long(Meters m) { Console.Write("[long] "); return (long)m.Value; }
    public static explicit operator checked long(Meters m) { Console.Write("[checked long] "); return (long)m.Value; }
    public override string ToString() => Value + "m";
}

class Name
{
    public string Text;
    public static implicit operator Name(string text) => new Name { Text = text ?? "nobody" };
    public static implicit operator string(Name name) => name.Text;
}

class Nickname : Name { }

struct Level
{
    public byte Value;
    public static implicit operator Level(byte value) => new Level { Value = value };
    public static implicit operator int(Level level) => level.Value;
}

struct Maybe
{
    public int? Value;
    public static implicit operator Maybe(int? value) => new Maybe { Value = value };
}

class Program
{
    static void Main()
    {
        byte small = 3;
        Meters a = small, b = 2.5f, c = 7L, d = 'a';
        Console.WriteLine($"{a} {b} {c} {d}");
        Console.WriteLine($"{(int)b} {(byte)b} {(double)b} {checked((long)b)} {(decimal)b}");

        int? some = 4, none = null;
        Meters? lifted = some, empty = none, wrapped = 5;
        Console.WriteLine($"{lifted} [{empty}] {wrapped} {(long?)lifted} [{(long?)empty}] {(long)lifted} {(Meters)some}");

        Name name = (string)null;
        string text = new Nickname { Text = "nick" };
        Console.WriteLine(name + " " + text + " " + ((Name)"cast").Text);

        Level level = 200;
        Console.WriteLine($"{level + 1} {-level} {level << 1} {(new int[300])[level]} {level == 200}");
        switch (level)
        {
            case 200: Console.WriteLine("switched as int"); break;
        }

        Maybe nothing = null, one = 1;
        Maybe? outer = none;
        Console.WriteLine($"{nothing.Value.HasValue} {one.Value} {outer.HasValue}");
    }
}
