// A catch is unreachable, a non-exception is thrown and a rethrow stands outside any catch.
using System;
using System.IO;

class Storage
{
    public void Save(Action write)
    {
        try { write(); }
        catch (FileNotFoundException) { throw; }
        catch (Exception) { }
        catch (IOException) { } // error CS0160
    }

    public void Retry() { throw; } // error CS0156

    public int Close()
    {
        try { return 1; }
        finally { return 2; } // error CS0157
    }
}
