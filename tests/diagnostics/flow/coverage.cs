// Patterns that can never match, and switch expressions that miss values.
public enum Colour { Red, Green }
public class Shape { public int Sides; }
public class Square : Shape { }

public class Coverage
{
    public int Types(object o) => o switch { Shape => 1, Square => 2, _ => 3 }; // error CS8510
    public int Ranges(int n) => n switch { > 0 => 1, 5 => 2, _ => 3 }; // error CS8510
    public int Bytes(byte b) => b switch { < 128 => 1, >= 128 => 2 };
    public int Gap(int n) => n switch { < 0 => 1, > 0 => 2 }; // warning CS8509
    public int Reals(double d) => d switch { < 0 => 1, >= 0 => 2 }; // warning CS8509
    public int Decimals(decimal d) => d switch { < 1.5m => 1, >= 1.50m => 2 };
    public int Named(Colour c) => c switch { Colour.Red => 1, Colour.Green => 2 }; // warning CS8524
    public int Missed(Colour c) => c switch { Colour.Red => 1 }; // warning CS8509
    public int Guarded(bool b, int n) => b switch { true => 1, false when n > 0 => 2 }; // warning CS8846
    public int Null(string s) => s switch { { Length: 0 } => 1, { Length: > 0 } => 2 };
    public int Optional(bool? b) => b switch { true => 1, false => 2, null => 3, _ => 4 }; // error CS8510
    public int Members(Shape s) => s switch { { Sides: > 2 } => 1, Square { Sides: 4 } => 2, _ => 3 }; // error CS8510
    public int Repeated(string s) => s switch { "a" => 1, "a" => 2, _ => 3 }; // error CS8510
    public bool Never(int n) => n is > 5 and < 3; // error CS8518
    public bool Always(int n) => n is > 5 or <= 5; // warning CS8794

    public void Statement(object o)
    {
        switch (o)
        {
            case int: break;
            case 1: break; // error CS8120
            case string s when s != "": break;
            case string: break;
            case not null: break;
            case Shape: break; // error CS8120
        }
    }
}

public class Spans
{
    public int Words(System.ReadOnlySpan<char> word) => word switch { "if" => 1, "else" => 2, _ => 3 };
}
