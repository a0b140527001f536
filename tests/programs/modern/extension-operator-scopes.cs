// The nearest extension operator wins, and one that works in place wins only among those that are equally near.
using System;

class Cell;

static class Far
{
    extension(Cell cell)
    {
        public void operator +=(int n) => Console.WriteLine("far +=");
        public void operator -=(int n) => Console.WriteLine("far -=");
        public void operator ++() => Console.WriteLine("far ++");
        public static Cell operator *(Cell left, int n) => Inner.Program.Say("far *", left);
    }
}

namespace Inner
{
    static class Near
    {
        extension(Cell cell)
        {
            public static Cell operator +(Cell left, int n) => Program.Say("near +", left);
            public static Cell operator -(Cell left, string text) => Program.Say("near -", left);
            public static Cell operator ++(Cell left) => Program.Say("near static ++", left);
            public static Cell operator /(Cell left, int n) => Program.Say("near /", left);
            public void operator /=(int n) => Console.WriteLine("near /=");
            public void operator *=(int n) => Console.WriteLine("near *=");
        }
    }

    static class Program
    {
        public static Cell Say(string text, Cell cell)
        {
            Console.WriteLine(text);
            return cell;
        }

        static void Main()
        {
            var cell = new Cell();
            cell += 1;
            cell -= 1;
            cell++;
            cell *= 2;
            cell /= 2;
        }
    }
}
