using System;
using System.Globalization;
using System.Reflection;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;

namespace UnityAgentBridge
{
    /// <summary>The values that are written as one number or one text. Each method gives null for any other.</summary>
    static class Scalars
    {
        /// <summary>Booleans too. JSON has no NaN or Infinity, so those become text.</summary>
        public static JValue Number(object value)
        {
            if (value is float single) return float.IsNaN(single) || float.IsInfinity(single) ? NotFinite(single) : new JValue(single);
            if (value is double wide) return double.IsNaN(wide) || double.IsInfinity(wide) ? NotFinite(wide) : new JValue(wide);
            return value is bool or int or long or uint or ulong or short or ushort or byte or sbyte or decimal ? new JValue(value) : null;
        }

        static JValue NotFinite(double value) => new JValue(value.ToString(CultureInfo.InvariantCulture));

        public static string Text(object value) => value switch
        {
            string text => text,
            char or Enum => value.ToString(),
            DateTime or DateTimeOffset => ((IFormattable)value).ToString("o", CultureInfo.InvariantCulture),
            Type type => TypeNames.Full(type),
            MemberInfo member => TypeNames.Short(member.DeclaringType) + "." + member.Name,
            Delegate call => $"<delegate {TypeNames.Short(call.Method.DeclaringType)}.{call.Method.Name}>",
            Exception error => $"{error.GetType().Name}: {error.Message}",
            // Its result could block for ever.
            Task task => $"<Task: {task.Status}>",
            _ => ObjectIds.OfId(value),
        };
    }
}
