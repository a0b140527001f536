public class Options
{
    public required int Fine { get; init; }
    public required int NoSetter { get; } // error CS9034
    public required readonly int Frozen; // error CS9034
    internal required int Hidden; // error CS9032
    public required int HiddenSetter { get; private set; } // error CS9032
    public static required int Shared; // error CS0106
    public virtual required int Virtual { get; set; }
}

class Derived : Options
{
    public new int Fine { get; set; } // error CS9031
    public override int Virtual { get; set; } // error CS9030
}

class Factory<T> where T : new() { }
class Uses { Factory<Options> factory; } // error CS9040
