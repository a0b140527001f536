using System.IO;

namespace System;

public static partial class Environment
{
    public static string GetFolderPath(SpecialFolder folder) => GetFolderPath(folder, SpecialFolderOption.None);

    public static string GetFolderPath(SpecialFolder folder, SpecialFolderOption option)
    {
        string home = GetEnvironmentVariable("HOME") ?? "/";
        string path = folder switch
        {
            SpecialFolder.UserProfile => home,
            SpecialFolder.Desktop or SpecialFolder.DesktopDirectory => home + "/Desktop",
            SpecialFolder.MyDocuments => home + "/Documents",
            SpecialFolder.MyMusic => home + "/Music",
            SpecialFolder.MyPictures => home + "/Pictures",
            SpecialFolder.MyVideos => home + "/Videos",
            SpecialFolder.Templates => home + "/Templates",
            SpecialFolder.Fonts => home + "/.fonts",
            SpecialFolder.ApplicationData => GetEnvironmentVariable("XDG_CONFIG_HOME") ?? home + "/.config",
            SpecialFolder.LocalApplicationData => GetEnvironmentVariable("XDG_DATA_HOME") ?? home + "/.local/share",
            SpecialFolder.CommonApplicationData => "/usr/share",
            SpecialFolder.CommonTemplates => "/usr/share/templates",
            _ => Enum.IsDefined(folder) ? "" : throw new ArgumentOutOfRangeException(nameof(folder)),
        };
        if (option == SpecialFolderOption.Create && path != "")
            Directory.CreateDirectory(path);

        return option == SpecialFolderOption.DoNotVerify || Directory.Exists(path) ? path : "";
    }

    /// <summary>The folders that systems set aside for a purpose.</summary>
    public enum SpecialFolder
    {
        Desktop = 0,
        Programs = 2,
        Personal = 5,
        MyDocuments = 5,
        Favorites,
        Startup,
        Recent,
        SendTo,
        StartMenu = 11,
        MyMusic = 13,
        MyVideos,
        DesktopDirectory = 16,
        MyComputer,
        NetworkShortcuts = 19,
        Fonts,
        Templates,
        CommonStartMenu,
        CommonPrograms,
        CommonStartup,
        CommonDesktopDirectory,
        ApplicationData,
        PrinterShortcuts,
        LocalApplicationData,
        InternetCache = 32,
        Cookies,
        History,
        CommonApplicationData,
        Windows,
        System,
        ProgramFiles,
        MyPictures,
        UserProfile,
        SystemX86,
        ProgramFilesX86,
        CommonProgramFiles,
        CommonProgramFilesX86,
        CommonTemplates,
        CommonDocuments,
        CommonAdminTools,
        AdminTools,
        CommonMusic = 53,
        CommonPictures,
        CommonVideos,
        Resources,
        LocalizedResources,
        CommonOemLinks,
        CDBurning,
    }

    /// <summary>What to do about a special folder that does not exist.</summary>
    public enum SpecialFolderOption
    {
        None = 0,
        DoNotVerify = 0x4000,
        Create = 0x8000,
    }
}
