class Overloads
{
    void Run<T>(System.Tuple<Missing, T> value) { } // error CS0246
    void Run<T>(System.Tuple<Absent, T> value) { } // error CS0246
}

class Primary(int value) : Unknown(value) { } // error CS0246

interface IPair<T> { }
class Pairs : IPair<(int a, int b)>, IPair<(int c, int d)> { } // error CS8140
