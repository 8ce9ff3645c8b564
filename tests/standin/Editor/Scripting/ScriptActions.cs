using System;
using System.Collections.Generic;
using System.Globalization;
using System.Reflection;
using System.Threading;
using UnityEngine;

namespace StandIn
{
    /// <summary>The driver's actions that run inside the script domain.</summary>
    static class ScriptActions
    {
        public static string Call(string name, List<object> arguments)
        {
            var dot = name.LastIndexOf('.');
            var type = Scripts.Types.Find(candidate => dot > 0 && candidate.FullName == name.Substring(0, dot));
            var method = type?.GetMethod(name.Substring(dot + 1), Scripts.Statics | BindingFlags.Instance);
            if (method == null) throw new ArgumentException($"No loaded script has the method {name}.");
            var parameters = method.GetParameters();
            if (parameters.Length != arguments.Count) throw new ArgumentException($"{name} takes {parameters.Length} arguments.");
            var values = Array.ConvertAll(parameters, p => Convert.ChangeType(arguments[p.Position], p.ParameterType, CultureInfo.InvariantCulture));
            try
            {
                return Convert.ToString(method.Invoke(method.IsStatic ? null : Activator.CreateInstance(type), values), CultureInfo.InvariantCulture);
            }
            catch (TargetInvocationException error)
            {
                Logging.Exception(error);
                throw new ArgumentException($"{error.InnerException.GetType().Name}: {error.InnerException.Message}");
            }
        }

        public static Map Menu(string path)
        {
            if (!Menus.Paths().Contains(path)) throw new ArgumentException($"There is no menu item '{path}'.");
            var enabled = Menus.Execute(path);
            // A person sees the check mark the next time the menu opens, which validates it again.
            Menus.IsEnabled(path);
            return new Map { ["enabled"] = enabled, ["checked"] = UnityEditor.Menu.GetChecked(path) };
        }

        public static void Log(object args)
        {
            var type = (LogType)Enum.Parse(typeof(LogType), args.Get("type").Text() ?? "log", true);
            void Write()
            {
                for (var i = 0; i < args.Get("count").Int(1); i++)
                {
                    var message = args.Get("message").Text().Replace("{i}", i.ToString(CultureInfo.InvariantCulture));
                    if (type == LogType.Log) Debug.Log(message);
                    else if (type == LogType.Warning) Debug.LogWarning(message);
                    else if (type == LogType.Error) Debug.LogError(message);
                    else if (type == LogType.Exception) Debug.LogException(new Exception(message));
                    else Debug.LogFormat(type, LogOption.None, null, "{0}", message);
                }
            }

            if (!args.Get("thread").Bool())
            {
                Write();
                return;
            }
            var thread = new Thread(Write);
            thread.Start();
            thread.Join();
        }
    }
}
