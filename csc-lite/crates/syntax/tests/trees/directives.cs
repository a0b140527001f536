#!/usr/bin/env clr
#:property A=1
#define ONE
#undef GIVEN
#if GIVEN || !(ONE == true)
    not C# at all "
    #if ONE
    #error skipped
    #endif
#elif ONE // taken
    #region r
    Taken();
    #endregion
#else
    NotTaken();
#endif
#line 100 "other.cs"
#warning renumbered
#line default
#warning restored
