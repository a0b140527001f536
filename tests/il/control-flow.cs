static class ControlFlow
{
    static int Sum(int[] items)
    {
        int total = 0;
        foreach (int item in items)
            if (item > 0 && item != 7)
                total += item;
        return total;
    }

    static bool Unordered(double a, double b) => !(a < b);

    static int Table(uint code) => code switch { 1 or 2 => 10, 4 => 20, 1000 => 30, _ => 0 };

    static int Guarded(System.IDisposable resource)
    {
        using (resource)
            return 1;
    }
}
