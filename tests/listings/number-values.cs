// A field is checked and loaded once across a store to another, and again after a store through a reference.
using System;
using System.Runtime.CompilerServices;

class Program
{
    int first;
    long second;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Subject(Program owner, ref int anywhere)
    {
        owner.second = owner.first;
        anywhere = owner.first;
        return owner.first;
    }

    static void Main()
    {
        var owner = new Program();
        Subject(owner, ref owner.first);
    }
}
