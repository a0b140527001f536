class Cycle
{
    Cycle(int first) : this("") { }
    Cycle(string second) : this(0) { } // error CS0768
    Cycle(long itself) : this(itself) { } // error CS0516
    Cycle(char outside) : this(0) { }
}
