using System;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEngine;
using Driven = UnityEngine.DrivenTransformProperties;

namespace UnityAgentBridge
{
    /// <summary>A RectTransform's five values, worked on apart from it, so that a change is checked before any is made.</summary>
    sealed class UiRect
    {
        public const string PositionHelp = "X,Y of the pivot, from the anchors. Y grows upwards.";
        public const string SizeHelp = "WIDTH,HEIGHT in the canvas's units.";

        static readonly (string Name, Driven X, Driven Y)[] Fields =
        {
            ("m_AnchorMin", Driven.AnchorMinX, Driven.AnchorMinY), ("m_AnchorMax", Driven.AnchorMaxX, Driven.AnchorMaxY),
            ("m_Pivot", Driven.PivotX, Driven.PivotY), ("m_AnchoredPosition", Driven.AnchoredPositionX, Driven.AnchoredPositionY),
            ("m_SizeDelta", Driven.SizeDeltaX, Driven.SizeDeltaY),
        };

        readonly RectTransform area;
        readonly Vector2 parentSize;
        Vector2 min, max, pivot, position, delta;

        public UiRect(GameObject thing)
        {
            area = thing.transform as RectTransform;
            if (!area) throw new Refused("not_ui", $"{ObjectPaths.Of(thing.transform)} has no RectTransform. `object move` places other objects.");
            parentSize = area.parent is RectTransform parent ? parent.rect.size : Vector2.zero;
            (min, max, pivot, position, delta) = (area.anchorMin, area.anchorMax, area.pivot, area.anchoredPosition, area.sizeDelta);
        }

        Vector2 Stretched => parentSize * (max - min);
        Vector2 Size => Stretched + delta;
        Vector2 OffsetMin => position - delta * pivot;
        Vector2 OffsetMax => OffsetMin + delta;

        public void SetOffsets(Vector2 low, Vector2 high) => (delta, position) = (high - low, low + (high - low) * pivot);

        public void Reanchor(Vector2 newMin, Vector2 newMax, bool keepPlace = true)
        {
            if (keepPlace && (newMin != min || newMax != max)) NeedParentSize("kept in place. Use `ui anchor --snap`");
            SetOffsets(OffsetMin + parentSize * (min - newMin), OffsetMax + parentSize * (max - newMax));
            (min, max) = (newMin, newMax);
        }

        /// <summary>As a click on a preset with Shift and Alt held.</summary>
        public void Snap(Vector2 newMin, Vector2 newMax)
        {
            var keeps = Vector2.one - (newMax - newMin);
            if ((max - min) * keeps != Vector2.zero) NeedParentSize("given the size that it stretches to. Use `ui rect --anchors --margins`");
            delta = Size * keeps;
            (min, max, pivot, position) = (newMin, newMax, (newMin + newMax) / 2, Vector2.zero);
        }

        /// <summary>The element turns and scales around its pivot, so the shift that keeps it in place does too.</summary>
        public void MovePivot(Vector2 to)
        {
            var shift = area.localRotation * Vector3.Scale(area.localScale, Size * (to - pivot));
            (position, pivot) = (position + (Vector2)shift - Stretched * (to - pivot), to);
        }

        /// <summary>Either may be null.</summary>
        public void Place(string typedPosition, string typedSize)
        {
            if (typedPosition != null) position = Typed.Vector2(typedPosition, "--position");
            if (typedSize == null) return;
            if (min != max) NeedParentSize("sized while it stretches. Use `ui rect --margins`");
            delta = Typed.Vector2(typedSize, "--size") - Stretched;
        }

        /// <summary>The top of a prefab, or a canvas that is off, lacks the size that it has in the game.</summary>
        void NeedParentSize(string what)
        {
            var frame = area.parent as RectTransform;
            while (frame && frame.anchorMin != frame.anchorMax) frame = frame.parent as RectTransform;
            if (!frame || (frame.parent is not RectTransform && frame.rect.size == Vector2.zero))
                throw new Refused("no_size", $"The parent of {ObjectPaths.Of(area)} has no size here, so it cannot be {what}.");
        }

        /// <summary>The five values as they would be applied, in the order of <see cref="Fields"/>.</summary>
        public static Vector2[] Serialized(SerializedObject owner) => Array.ConvertAll(Fields, field => owner.FindProperty(field.Name).vector2Value);

        /// <summary>Unity neither keeps nor saves a value that a component drives.</summary>
        public static void CheckNotDriven(RectTransform area, Vector2[] before, Vector2[] after)
        {
            var changes = Driven.None;
            for (var i = 0; i < Fields.Length; i++)
            {
                if (Math.Abs(before[i].x - after[i].x) > 1e-4f) changes |= Fields[i].X;
                if (Math.Abs(before[i].y - after[i].y) > 1e-4f) changes |= Fields[i].Y;
            }
            if ((changes & UiInternals.DrivenOf(area)) != Driven.None)
                throw new Refused("driven", $"{new Addresses().OfAny(area.drivenByObject)} controls that part of {ObjectPaths.Of(area)}, " +
                    "and would undo the change. Set that component instead.");
        }

        public JObject Apply(EditScope edit)
        {
            CheckNotDriven(area, new[] { area.anchorMin, area.anchorMax, area.pivot, area.anchoredPosition, area.sizeDelta },
                new[] { min, max, pivot, position, delta });
            edit.Change(area);
            (area.anchorMin, area.anchorMax, area.pivot, area.sizeDelta, area.anchoredPosition) = (min, max, pivot, delta, position);
            return new UiRect(area.gameObject).Describe();
        }

        public JObject Describe()
        {
            var rect = new JObject
            {
                ["preset"] = AnchorPresets.NameOf(min, max) ?? "custom",
                ["anchors"] = Typed.RoundedJson(min.x, min.y, max.x, max.y),
                ["pivot"] = Typed.RoundedJson(pivot.x, pivot.y),
                ["position"] = Typed.RoundedJson(position.x, position.y),
                ["size"] = Typed.RoundedJson(Size.x, Size.y),
            };
            if (min != max) rect["margins"] = Typed.RoundedJson(OffsetMin.x, -OffsetMax.y, -OffsetMax.x, OffsetMin.y);
            if (area.drivenByObject) rect["driven_by"] = new Addresses().OfAny(area.drivenByObject);
            return new JObject { ["path"] = ObjectPaths.Of(area), ["rect"] = rect };
        }
    }
}
