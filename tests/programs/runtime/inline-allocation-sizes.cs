// The collector finds what the stack holds by walking young objects end to end, so optimised code must allocate strings
// and arrays of every length at exactly the size that their types give.
using System;

class Program
{
    static string Sink;

    static int Hold(int length, bool collect)
    {
        if (length < 0)
        {
            if (collect)
            {
                GC.Collect(0);
                for (int i = 0; i < 50000; i++)
                    Sink = new string('?', 20);
            }
            return 0;
        }
        string text = new string('x', length) + "y";
        var bytes = new byte[length];
        var words = new long[length];
        var box = new int[] { length };
        return Hold(length - 1, collect) + text.IndexOf('y') + bytes.Length + words.Length + box[0];
    }

    static void Main()
    {
        int wrong = 0;
        for (int round = 0; round < 20000; round++)
            wrong += Hold(9, round % 4000 == 3999) == 4 * 45 ? 0 : 1;
        Console.WriteLine(wrong);
    }
}
