// Switch expressions miss a named enum value, unnamed enum values and a range.
public enum Light { Red, Amber, Green }

public class Signals
{
    public int Partial(Light light) => light switch { Light.Red => 0, Light.Green => 2 }; // warning CS8509

    public int Named(Light light) => light switch { Light.Red => 0, Light.Amber => 1, Light.Green => 2 }; // warning CS8524

    public int Fallback(Light light) => light switch { Light.Red => 0, _ => 1 };

    public int Gap(int value) => value switch { < 0 => -1, > 0 => 1 }; // warning CS8509

    public int Covered(int value) => value switch { < 0 => -1, 0 => 0, > 0 => 1 };

    public int Flags(bool a, bool b) => (a, b) switch { (true, _) => 1, (false, true) => 2, (false, false) => 3 };
}
