using global = System.Text; // warning CS0440
#pragma warning disable 169, 649 /* fields */ // warning CS1696

partial struct Split // warning CS0282
{
    int first;
}

partial struct Split
{
    int second;
}

class External
{
    extern External(); // warning CS0824
    void Finalize() { } // warning CS0465
}

class Indexed
{
    public int this[int index = 1] => index; // warning CS1066
    public class Part<T> { }
}

class HidesNothing : Indexed
{
    public void Part() { }
}

static class Tools { }

interface ITakesStatic
{
    Tools Use(Tools tools);
}
