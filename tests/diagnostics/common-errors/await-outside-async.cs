// Await is used in a method and a lambda that are not async, and an async Task method returns a value.
using System;
using System.Threading.Tasks;

class Downloads
{
    public async Task Pause() { await Task.Delay(1); }

    public void Block() { var done = await Task.FromResult(true); } // error CS4033

    public async Task Schedule()
    {
        Func<Task> good = async () => await Task.Delay(1);
        Action bad = () => { var done = await Task.FromResult(true); }; // error CS4034
        await good();
    }

    public async Task Size()
    {
        await Task.Yield();
        return 1; // error CS1997
    }
}
