using System;
using System.Runtime.InteropServices;

namespace StandIn
{
    /// <summary>
    /// Calls between the two domains: JSON through a function pointer. Mono switches domains at the
    /// pointer, as it does when Unity's C++ calls C#, and no remoting proxy keeps a domain alive.
    /// </summary>
    static unsafe class Wire
    {
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate IntPtr Handler(IntPtr request);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate void Signal();

        public static void Send(IntPtr signal)
        {
            // Inside `finally`, an unload cannot abort the thread while it is in the other domain.
            try { }
            finally { ((delegate* unmanaged[Cdecl]<void>)signal)(); }
        }

        public static object Call(IntPtr handler, string name, object[] arguments)
        {
            var request = Marshal.StringToHGlobalUni(Json.Write(new object[] { name, arguments }));
            IntPtr answer;
            try { }
            finally { answer = ((delegate* unmanaged[Cdecl]<IntPtr, IntPtr>)handler)(request); }
            var reply = Take(answer);
            return reply.At(0) == null ? reply.At(1) : throw new ArgumentException(reply.At(0).Text());
        }

        public static IntPtr Serve(IntPtr request, Func<string, object, object> dispatch)
        {
            var reply = new object[2];
            try
            {
                var call = Take(request);
                reply[1] = dispatch(call.At(0).Text(), call.At(1));
            }
            catch (Exception error)
            {
                reply[0] = Describe(error);
            }
            return Marshal.StringToHGlobalUni(Json.Write(reply));
        }

        /// <summary>A caller's mistake needs no stack; a fault in the stand-in does.</summary>
        public static string Describe(Exception error) => error.GetType() == typeof(ArgumentException) ? error.Message : error.ToString();

        static object Take(IntPtr text)
        {
            var json = Marshal.PtrToStringUni(text);
            Marshal.FreeHGlobal(text);
            return Json.Parse(json);
        }
    }
}
