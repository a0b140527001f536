// Type arguments violate the class, struct and new() constraints.
class Rules
{
    static void Reference<T>() where T : class { }
    static void Value<T>() where T : struct { }
    static void Creatable<T>() where T : new() { }

    public void Run()
    {
        Reference<string>();
        Reference<int>(); // error CS0452
        Value<int>();
        Value<string>(); // error CS0453
        Creatable<object>();
        Creatable<string>(); // error CS0310
    }
}
