// Patterns test for an impossible type, an impossible range and a non-constant value.
class Checks
{
    const int Limit = 10;

    public bool Boxed(object value) => value is int number && number > 0;

    public bool Text(string value) => value is int number; // error CS8121

    public bool Outside(int value) => value is < 0 or > Limit;

    public bool Never(int value) => value is < 0 and > Limit; // error CS8518

    public bool Equal(int value, int other) => value is other; // error CS9135
}
