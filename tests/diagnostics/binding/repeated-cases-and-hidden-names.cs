class Program
{
    int field = 1;

    int Value => field + this.field; // warning CS9258

    static void Cases(decimal price, double size)
    {
        switch (price)
        {
            case 1.0m: break;
            case 1.00m: break; // error CS0152
        }
        switch (size)
        {
            case 0.0: break;
            case -0.0: break; // error CS0152
        }
    }

    static void References(bool first, int small, long large)
    {
        ref long either = ref (first ? ref small : ref large); // error CS8327
    }
}
