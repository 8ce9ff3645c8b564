using System.Collections.Generic;
using UnityEngine;
using UnityEngine.EventSystems;
using UnityEngine.UI;

namespace UnityAgentBridge
{
    /// <summary>Gives an element the events of a click on its centre, unless a player could not click it.</summary>
    sealed class UiPointer : IUiPointer
    {
        public Reply Click(GameObject target, PointerButton button, out string pressed, out bool reached)
        {
            (pressed, reached) = (ObjectPaths.Of(target.transform), false);
            var system = EventSystem.current;
            if (system == null) return Reply.Failure("no_event_system", "The game has no active EventSystem, so its UI takes no clicks.");
            if (!target.activeInHierarchy) return Unclickable(pressed, "is not active");
            var handler = HandlerOf(target);
            if (handler == null) return Unclickable(pressed, "takes no clicks, and nor do its parents");
            pressed = ObjectPaths.Of(handler.transform);
            if (handler.GetComponent<Selectable>() is var selectable && selectable != null && !selectable.IsInteractable())
                return Unclickable(pressed, "is not interactable");

            var click = new PointerEventData(system) { position = Centre(target), button = (PointerEventData.InputButton)button };
            var hits = new List<RaycastResult>();
            system.RaycastAll(click, hits);
            // No hit proves nothing: outside the game's frame, the raycaster may take another window's size for the screen's.
            reached = hits.Count > 0;
            if (reached && HandlerOf(hits[0].gameObject) != handler)
                return Unclickable(pressed, "is covered by " + ObjectPaths.Of(hits[0].gameObject.transform));

            click.pointerPressRaycast = click.pointerCurrentRaycast = reached ? hits[0] : new RaycastResult { gameObject = target };
            // An input module finds the taker of the press by itself. It may be another, as with a slider on a clickable card.
            var held = ExecuteEvents.GetEventHandler<IPointerDownHandler>(click.pointerPressRaycast.gameObject);
            if (held == null) held = handler;
            (click.pressPosition, click.pointerPress, click.clickCount, click.eligibleForClick) = (click.position, held, 1, true);
            Send(handler, click, ExecuteEvents.pointerEnterHandler);
            Send(held, click, ExecuteEvents.pointerDownHandler);
            Send(held, click, ExecuteEvents.pointerUpHandler);
            Send(handler, click, ExecuteEvents.pointerClickHandler);
            Send(handler, click, ExecuteEvents.pointerExitHandler);
            return null;
        }

        /// <summary>An earlier event may have destroyed the object.</summary>
        static void Send<T>(GameObject handler, PointerEventData click, ExecuteEvents.EventFunction<T> call) where T : IEventSystemHandler
        {
            if (handler != null) ExecuteEvents.Execute(handler, click, call);
        }

        static GameObject HandlerOf(GameObject target)
        {
            var clicks = ExecuteEvents.GetEventHandler<IPointerClickHandler>(target);
            return clicks != null ? clicks : ExecuteEvents.GetEventHandler<IPointerDownHandler>(target);
        }

        static Vector2 Centre(GameObject target)
        {
            var point = target.transform is RectTransform area ? area.TransformPoint(area.rect.center) : target.transform.position;
            var canvas = target.GetComponentInParent<Canvas>();
            return RectTransformUtility.WorldToScreenPoint(canvas == null ? Camera.main : CameraOf(canvas.rootCanvas), point);
        }

        /// <summary>A canvas in the world that names no camera takes its events through the main one.</summary>
        static Camera CameraOf(Canvas canvas) =>
            canvas.renderMode == RenderMode.ScreenSpaceOverlay ? null
            : canvas.renderMode == RenderMode.WorldSpace && canvas.worldCamera == null ? Camera.main
            : canvas.worldCamera;

        static Reply Unclickable(string path, string reason) => Reply.Failure("not_clickable", $"{path} {reason}, so it was not clicked.");
    }
}
