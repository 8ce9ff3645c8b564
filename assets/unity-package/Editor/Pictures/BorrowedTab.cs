using System.Linq;
using UnityEditor;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>A hidden tab draws nothing. This brings one to the front of its dock, without focusing Unity, and puts the other back.</summary>
    sealed class BorrowedTab
    {
        [Saved] string displaced;

        public void Paint(EditorWindow window)
        {
            if (!window.hasFocus)
            {
                if (ViewInternals.InFrontOf(window) is { } front) displaced ??= ObjectIds.Of(front);
                window.ShowTab();
            }
            window.Repaint();
            ViewInternals.RepaintNow(window);
        }

        public void Return()
        {
            if (displaced == null) return;
            Resources.FindObjectsOfTypeAll<EditorWindow>().FirstOrDefault(window => ObjectIds.Of(window) == displaced)?.ShowTab();
            displaced = null;
        }
    }
}
