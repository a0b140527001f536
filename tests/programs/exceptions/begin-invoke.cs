using System;

Action greet = () => Console.WriteLine("called");
try
{
    greet.BeginInvoke(null, null);
}
catch (PlatformNotSupportedException)
{
    greet();
}
