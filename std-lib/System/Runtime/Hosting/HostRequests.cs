using System.Reflection;
using System.Threading;

namespace System.Runtime.Hosting;

/// <summary>Does what the host that embeds this runtime asks.</summary>
internal static class HostRequests
{
    /// <summary>The host's assemblies, newest first, and then this library. Its lock guards the types too.</summary>
    private static readonly List<Assembly> s_assemblies = [typeof(object).Assembly];
    private static readonly Dictionary<string, Type> s_types = new();

    private enum Request
    {
        AddAssembly,
        RunMain,
        Construct,
        CallStatic,
        CallInstance,
    }

    private enum Outcome
    {
        Value,
        Mistake,
        Exception,
    }

    /// <summary>Running out of memory is left to the runtime, which needs none to report it.</summary>
    private static byte[] Answer(byte[] message)
    {
        try
        {
            return MessageWriter.Write((int)Outcome.Value, Serve(MessageReader.Read(message)));
        }
        catch (HostMistake mistake)
        {
            return MessageWriter.Write((int)Outcome.Mistake, mistake.Message);
        }
        catch (Exception failure) when (failure is not OutOfMemoryException)
        {
            return MessageWriter.Write(
                (int)Outcome.Exception, failure.GetType().ToString(), failure.Message ?? "", failure.ToString() ?? "");
        }
    }

    /// <summary>The parts are the request, its subject, the name of a member, and then any arguments.</summary>
    private static object Serve(object[] parts)
    {
        (object subject, string name, object[] arguments) = (parts[1], (string)parts[2], parts[3..]);
        return (Request)(int)parts[0] switch
        {
            Request.AddAssembly => Add(Assembly.FromId((int)subject)),
            Request.RunMain => RunMain((int)subject, Array.ConvertAll(arguments, word => (string)word)),
            Request.Construct =>
                new HostReference(HostCall.Run(TypeNamed((string)subject), HostCall.Constructor, null, arguments)),
            Request.CallStatic => HostCall.Run(TypeNamed((string)subject), name, null, arguments),
            _ => HostCall.Run(subject.GetType(), name, subject, arguments),
        };
    }

    private static object Add(Assembly assembly)
    {
        lock (s_assemblies)
        {
            s_assemblies.Insert(0, assembly);
            s_types.Clear();
        }
        RuntimeHelpers.RunClassConstructor(RuntimeType.FromId(AssemblyLoader.GlobalType(assembly.Id)).TypeHandle);
        return null;
    }

    private static int RunMain(int id, string[] words)
    {
        Assembly assembly = Array.IndexOf(AssemblyLoader.Loaded(), id) >= 0
            ? Assembly.FromId(id)
            : throw new HostMistake($"there is no assembly {id}");
        MethodInfo main =
            assembly.EntryPoint ?? throw new HostMistake($"'{assembly.GetName().Name}' has no entry point");
        int code = CallEntryPoint(id, words);
        Thread.WaitForForegroundThreads();
        return main.ReturnType == typeof(void) ? Environment.ExitCode : code;
    }

    /// <summary>Reflection will not do: an entry point is seldom public, which safe mode requires.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int CallEntryPoint(int assembly, string[] words);

    private static Type TypeNamed(string name)
    {
        lock (s_assemblies)
        {
            if (s_types.TryGetValue(name, out Type known))
                return known;
            foreach (Assembly assembly in s_assemblies)
            {
                if (name != "" && assembly.GetType(name) is { } type)
                    return s_types[name] = type;
            }
        }
        throw new HostMistake($"no loaded assembly has a type '{name}'");
    }
}
