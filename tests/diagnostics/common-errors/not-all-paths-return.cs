// One method can fall off its end and a switch section falls through, while their neighbours do not.
using System;

class Search
{
    public int IndexOf(int[] items, int wanted) // error CS0161
    {
        for (int i = 0; i < items.Length; i++)
        {
            if (items[i] == wanted) return i;
        }
    }

    public int Spin(Func<int> next)
    {
        while (true)
        {
            if (next() > 0) return 1;
        }
    }

    public void Check(int kind, bool cached)
    {
        switch (kind)
        {
            case 1: if (cached) return; // error CS0163
            default: throw new NotSupportedException();
        }
    }
}
