class Program
{
    static void Main() { }

    static bool Elements((int, int) pair) => pair == (1, null);
    static bool Structs((int, System.DateTime) pair) => pair != (1, null);
    static bool Alone(int number) => number == null; // warning CS0472
}
