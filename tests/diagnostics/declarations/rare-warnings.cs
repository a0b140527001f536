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
