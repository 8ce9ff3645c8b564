using System;
using StandIn;

namespace UnityEngine.EventSystems
{
    public interface IEventSystemHandler { }
    public interface IPointerEnterHandler : IEventSystemHandler { void OnPointerEnter(PointerEventData eventData); }
    public interface IPointerExitHandler : IEventSystemHandler { void OnPointerExit(PointerEventData eventData); }
    public interface IPointerDownHandler : IEventSystemHandler { void OnPointerDown(PointerEventData eventData); }
    public interface IPointerUpHandler : IEventSystemHandler { void OnPointerUp(PointerEventData eventData); }
    public interface IPointerClickHandler : IEventSystemHandler { void OnPointerClick(PointerEventData eventData); }

    public static class ExecuteEvents
    {
        public delegate void EventFunction<T1>(T1 handler, BaseEventData eventData);

        public static EventFunction<IPointerEnterHandler> pointerEnterHandler => (handler, data) =>
            handler.OnPointerEnter((PointerEventData)data);
        public static EventFunction<IPointerExitHandler> pointerExitHandler => (handler, data) =>
            handler.OnPointerExit((PointerEventData)data);
        public static EventFunction<IPointerDownHandler> pointerDownHandler => (handler, data) =>
            handler.OnPointerDown((PointerEventData)data);
        public static EventFunction<IPointerUpHandler> pointerUpHandler => (handler, data) => handler.OnPointerUp((PointerEventData)data);
        public static EventFunction<IPointerClickHandler> pointerClickHandler => (handler, data) =>
            handler.OnPointerClick((PointerEventData)data);

        public static bool Execute<T>(GameObject target, BaseEventData eventData, EventFunction<T> functor) where T : IEventSystemHandler
        {
            var handlers = HandlersOn<T>(target);
            foreach (var handler in handlers) Native.RunScripts(() => functor(handler, eventData));
            return handlers.Length > 0;
        }

        public static GameObject GetEventHandler<T>(GameObject root) where T : IEventSystemHandler
        {
            for (var level = root.transform; level != null; level = level.parent)
            {
                if (HandlersOn<T>(level.gameObject).Length > 0) return level.gameObject;
            }
            return null;
        }

        static T[] HandlersOn<T>(GameObject target) =>
            Array.FindAll(target.GetComponents<T>(), handler => handler is Behaviour { isActiveAndEnabled: true });
    }
}
