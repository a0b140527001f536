// Static and instance members are reached the wrong way round, and an initializer reads an instance field.
class Clock
{
    public static int Rate = 60;
    public int Ticks = Rate * 2;
    public int Seconds = Ticks / 60; // error CS0236
}

class Display
{
    public int Good(Clock clock) => Clock.Rate + clock.Ticks;

    public int Rate(Clock clock) => clock.Rate; // error CS0176

    public int Ticks() => Clock.Ticks; // error CS0120
}
