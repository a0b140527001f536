using System.Collections.Generic;

struct Point { }

static class Receivers
{
    extension(out int value) { } // error CS8328
    extension(int value = 1) { } // error CS9284
    extension(params int[] values) { } // error CS1670
    extension(ref int) { } // error CS9305
    extension(ref string text) { } // error CS9300
    extension<T>(in T value) { } // error CS9301
}

static class Members
{
    extension<T>(List<T> value)
    {
        public void Shadow<T>() { } // error CS9289
        public void Clash(int T) { } // error CS9288
        public void Generic<value>() { } // error CS9292
        public void List() { } // error CS9326
        public int Settable { get => 0; set { } } // error CS9291
        public int Stored => field; // error CS9282
    }

    extension<T>(string text)
    {
        public int Unrelated => 0; // error CS9295
    }

    extension(int number)
    {
        public int Initialized { get => 0; init { } } // error CS9304
        public void Both() { }
        public static void Both() { } // error CS0111
    }
}

static class Operators
{
    extension(Point point)
    {
        public static int operator -(int other) => 0; // error CS9317
        public static int operator +(int left, int right) => 0; // error CS9319
        public static int operator <<(int left, Point right) => 0; // error CS9320
        public static bool operator <(Point left, Point right) => true; // error CS0216
        public static implicit operator int(Point other) => 0; // error CS9282
        static int operator ~(Point other) => 0; // error CS0558
        public void operator +=(int amount) { } // error CS9322
    }

    extension<T>(T value)
    {
        public void operator -=(int amount) { } // error CS9323
    }
}
