// Out parameters are left unassigned or read too early, and a call omits out.
class Lookup
{
    public bool TryHalf(int value, out int half)
    {
        if (value % 2 != 0) return false; // error CS0177
        half = value / 2;
        return true;
    }

    public void Accumulate(int value, out int total)
    {
        total = total + value; // error CS0269
    }

    public bool Forward(string text, out int number) => int.TryParse(text, out number);

    public void Call(int result) => Accumulate(1, result); // error CS1620
}
