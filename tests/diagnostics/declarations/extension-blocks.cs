class NotStatic
{
    extension(int value) { } // error CS9283
}

static class Blocks
{
    extension(int value)
    {
        int field; // error CS9282
        int Automatic { get; } // error CS9282
        public virtual void Virtual() { } // error CS0106
        void Twice() { }
        void Twice() { } // error CS0111
        void Shadow(int value) { } // error CS9290
    }

    extension(string)
    {
        void Instance() { } // error CS9303
        static void Static() { }
    }

    extension(Missing value) // error CS0246
    {
        void Method() { }
    }
}
