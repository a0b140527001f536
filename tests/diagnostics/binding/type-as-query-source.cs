class Program
{
    static void Main() { }

    int Select(System.Func<int, int> selector) => 0;
    int Instance() => from x in Program select x; // error CS1936
    int Missing() => from x in Program where x > 0 select x; // error CS1936
}
