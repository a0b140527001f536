// Overrides name a non-virtual method, a missing method and a sealed method.
class Vehicle
{
    public virtual void Start() { }
    public virtual void Park() { }
    public void Stop() { }
}

class Car : Vehicle
{
    public sealed override void Start() { }
    public override void Stop() { } // error CS0506
    public override void Honk() { } // error CS0115
}

class Taxi : Car
{
    public override void Park() { }
    public override void Start() { } // error CS0239
}
