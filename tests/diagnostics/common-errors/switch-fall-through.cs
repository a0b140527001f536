// Switch sections fall through to the next label and out of the switch.
using System;

class Menu
{
    public void Choose(int option)
    {
        switch (option)
        {
            case 0:
            case 1:
                Console.WriteLine("open");
                goto case 2;
            case 2: // error CS0163
                Console.WriteLine("save");
            case 3:
                return;
            default: // error CS8070
                Console.WriteLine("unknown");
        }
    }
}
