// Private fields and an event are unused, never read or never assigned.
using System;

public class Sensor
{
    private int unused; // warning CS0169
    private int written = 1; // warning CS0414
    private string neverAssigned; // warning CS0649
    private int reading;
    public int Visible;
    public event Action Changed; // warning CS0067
    public event Action Sampled;

    public string Describe()
    {
        reading++;
        Sampled?.Invoke();
        return neverAssigned + reading;
    }
}
