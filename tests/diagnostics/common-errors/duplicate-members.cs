// A type, a field name and a method signature are declared twice.
namespace Library
{
    class Book
    {
        public string Title;
        public int Title { get; set; } // error CS0102

        public void Lend(int days) { }
        public void Lend(long days) { }
        public bool Lend(int weeks) => true; // error CS0111
    }

    class Shelf { }
    class Shelf<T> { }
    class Shelf { } // error CS0101
}
