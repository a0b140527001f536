// Common slips, each with the one error that it deserves.
class Slips
{
    int Property { get; set } // error CS8180
    int[] wrong[]; // error CS0650
    void Parameter(string args[]) { } // error CS1552
    void Body() { }; // error CS1597

    void Statements(bool c, int[] a)
    {
        int x = 1 // error CS1002
        Statements(c a); // error CS1003
        if (c { } // error CS1026
        x = a[0; // error CS1003
        var created = new Slips; // error CS1526
        var text = $"{c ? 1 : 2}"; // error CS8361
        try { } // error CS1524
        foreach (item in a) { } // error CS0230
        char letter = 'ab'; // error CS1012
        long big = 99999999999999999999; // error CS1021
    }
}
