class Derived extends Base { } // error CS1514, error CS1513

class Members
{
    final int size = 1; // error CS1519

    void Run()
    {
        using System.IO; // error CS1001
    }
}

public namespace Shared { } // error CS1671
