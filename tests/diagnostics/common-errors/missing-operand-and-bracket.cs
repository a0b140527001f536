// An operand, a closing bracket and a closing parenthesis are missing.
class Totals
{
    public int Sum(int a, int b)
    {
        int sum = a + b;
        return sum + ; // error CS1525
    }

    public int First(int[] values)
    {
        return values[0; // error CS1003
    }

    public bool Positive(int value)
    {
        if (value > 0 // error CS1026
        {
            return true;
        }
        return false;
    }
}
