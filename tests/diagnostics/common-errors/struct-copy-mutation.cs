// A temporary struct copy, a member of a readonly field and the field itself are assigned.
using System.Collections.Generic;

struct Point { public int X; }

class Sprite
{
    readonly Point origin;
    Point target;

    public void Move(List<Point> list, Point[] array)
    {
        array[0].X = 1;
        list[0].X = 1; // error CS1612
        target.X = 1;
        origin.X = 1; // error CS1648
        origin = target; // error CS0191
    }
}
