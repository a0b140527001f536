class Cycle
{
    Cycle(int first) : this("") { }
    Cycle(string second) : this(0) { }
    Cycle(long itself) : this(itself) { }
    Cycle(char outside) : this(0) { }
}
