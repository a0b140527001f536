// `not` binds more tightly than `or`.
public class Alternatives
{
    public string Name;

    public static bool Slip(int number) => number is not 1 or 2; // warning CS9336
    public static bool Meant(int number) => number is not (1 or 2);
    public static bool Adds(int number) => number is not > 1 or 5;
    public static bool Inside(Alternatives value) => value is { Name: not null or "" }; // warning CS9336
    public static int Arm(object value) => value switch { not int or string => 1, _ => 2 }; // warning CS9336
}
