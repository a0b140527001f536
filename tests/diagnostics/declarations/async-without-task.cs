public class Work
{
    public async object Later() { await System.Threading.Tasks.Task.Yield(); } // error CS1983
}
