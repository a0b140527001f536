// A case label is repeated, and break and goto have no target.
class Commands
{
    public int Run(string command)
    {
        switch (command)
        {
            case "add": return 1;
            case "Add": return 2;
            case "add": return 3; // error CS0152
        }
        while (command.Length > 3) { break; }
        if (command == "quit") break; // error CS0139
        if (command == "skip") goto done;
        if (command == "again") goto retry; // error CS0159
    done:
        return 0;
    }
}
