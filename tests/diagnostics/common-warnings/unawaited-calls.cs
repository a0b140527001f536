// Tasks are dropped inside an async method without being awaited.
using System.Threading.Tasks;

public class Uploader
{
    async Task Send() => await Task.Yield();

    public async Task Run()
    {
        await Send();
        Send(); // warning CS4014
        _ = Send();
        Task pending = Send();
        Task.Delay(10); // warning CS4014
        await pending;
    }

    public void Start()
    {
        Task.Delay(10);
        Send(); // warning CS4014
    }
}
