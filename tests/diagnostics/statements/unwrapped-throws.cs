using System;

[assembly: System.Runtime.CompilerServices.RuntimeCompatibility(WrapNonExceptionThrows = false)]

class Program
{
    static void Main()
    {
        try { } catch (Exception) { } catch { }
        try { } catch { } catch (Exception) { } // error CS1017
    }
}
