using System;

class Base { }
class Derived : Money { }

class Money : Base
{
    static Money operator +(Money left, Money right) => null;
    public Money operator -(Money left, Money right) => null;
    public static Money operator *(int left, int right) => null;
    public static Money operator ~(int value) => null;
    public static Money operator ++(int value) => null;
    public static int operator --(Money value) => 0;
    public static void operator /(Money left, Money right) { }
    public static Money operator <<(int left, Money right) => null;
    public static Money operator %(ref Money left, Money right) => null;
    public static bool operator ==(Money left, Money right) => false;
    public static bool operator <(Money left, Money right) => false;
    public static bool operator >(Money left, int right) => false;
    public static int operator true(Money value) => 0;
    public static implicit operator Base(Money value) => null;
    public static implicit operator Derived(Money value) => null;
    public static implicit operator Money(Money value) => null;
    public static implicit operator int(long value) => 0;
    public static implicit operator IDisposable(Money value) => null;
    public static implicit operator object(Money value) => null;
    public static Money operator checked *(Money left, Money right) => null;
    public static Money operator checked &(Money left, Money right) => null;
}
