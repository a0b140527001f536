// The accessors that the compiler writes for an event can be marked, unlike those in source.
using System;

[assembly: CLSCompliant(true)]

public class Button
{
    [method: CLSCompliant(false)]
    public event Action Clicked;

    public event Action Pressed { [CLSCompliant(false)] add { } remove { } } // error CS1667

    public void Click() => Clicked();
}
