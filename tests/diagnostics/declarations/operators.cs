using System;

class Base { }
class Derived : Money { }

class Money : Base // warning CS0660, warning CS0661
{
    static Money operator +(Money left, Money right) => null; // error CS0558
    public Money operator -(Money left, Money right) => null; // error CS0558
    public static Money operator *(int left, int right) => null; // error CS0563
    public static Money operator ~(int value) => null; // error CS0562
    public static Money operator ++(int value) => null; // error CS0559
    public static int operator --(Money value) => 0; // error CS0448
    public static void operator /(Money left, Money right) { } // error CS0590
    public static Money operator <<(int left, Money right) => null; // error CS0564
    public static Money operator %(ref Money left, Money right) => null; // error CS0631
    public static bool operator ==(Money left, Money right) => false; // error CS0216
    public static bool operator <(Money left, Money right) => false; // error CS0216
    public static bool operator >(Money left, int right) => false; // error CS0216
    public static int operator true(Money value) => 0; // error CS0215, error CS0216
    public static implicit operator Base(Money value) => null; // error CS0553
    public static implicit operator Derived(Money value) => null; // error CS0554
    public static implicit operator Money(Money value) => null; // error CS0555
    public static implicit operator int(long value) => 0; // error CS0556
    public static implicit operator IDisposable(Money value) => null; // error CS0552
    public static implicit operator object(Money value) => null; // error CS0553
    public static Money operator checked *(Money left, Money right) => null; // error CS9025
    public static Money operator checked &(Money left, Money right) => null; // error CS9023
}
