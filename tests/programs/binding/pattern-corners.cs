using System;
using System.Runtime.CompilerServices;

class Program
{
    static string StaticType<T>(T value) => typeof(T).Name;

    static void Main()
    {
        object pet = new Dog();
        if (pet is (Dog or Animal) and { Legs: 4 } and var animal)
            Console.WriteLine(StaticType(animal));
        if (pet is (Dog or string) and var anything)
            Console.WriteLine(StaticType(anything));

        Console.WriteLine(new Pair() is (1, 2));
        Console.WriteLine(new Pair() is (1, 2, 3));

        decimal price = 1.0m;
        switch (price)
        {
            case 1.00m:
                goto case 2m;
            case 2.0m:
                Console.WriteLine("two");
                break;
        }

        (int, string)? some = (1, null), none = null;
        Console.WriteLine($"{some == (1, null)} {some != (1, null)} {none == (1, null)} {none != (1, null)}");
        Console.WriteLine($"{some == none} {some != none} {none == default} {none == (none)}");
    }
}

class Animal
{
    public int Legs => 4;
}

class Dog : Animal;

class Pair : ITuple
{
    public int Length => 2;
    public object this[int index] => index + 1;
}
