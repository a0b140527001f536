// Visible generic declarations are constrained to a type that is not compliant.
using System;

[assembly: CLSCompliant(true)]

[CLSCompliant(false)]
public interface IRegister { }

public class Bank<T> where T : IRegister { } // warning CS3024

public class Sorted<T> where T : IComparable<T> { }

internal class Spare<T> where T : IRegister { }

public class Machine
{
    public void Load<T>() where T : IRegister { } // warning CS3024

    [CLSCompliant(false)]
    public void Store<T>() where T : IRegister { }

    public void Attach(IRegister register) { } // warning CS3001
}
