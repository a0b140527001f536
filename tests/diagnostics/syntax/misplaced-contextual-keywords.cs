partial static class Misordered; // error CS0267

class Keywords
{
    async void Run()
    {
        var await = new object(); // error CS4003
        await System.Threading.Tasks.Task.Yield();
    }
}
