// Method groups do not match their targets and an event is raised from outside its class.
using System;

class Timer
{
    public event Action Elapsed;

    public void Fire() => Elapsed?.Invoke();
}

class Alarm
{
    void Ring() { }
    void Snooze(int minutes) { }
    int Volume() => 5;

    public void Attach(Timer timer)
    {
        timer.Elapsed += Ring;
        timer.Elapsed += Snooze; // error CS0123
        timer.Elapsed(); // error CS0070
        int volume = Volume; // error CS0428
    }
}
