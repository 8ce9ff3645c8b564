using UnityEngine.Events;
using UnityEngine.EventSystems;

namespace UnityEngine.UI
{
    public class Selectable : UIBehaviour, IPointerDownHandler
    {
        [SerializeField] bool m_Interactable = true;
        [SerializeField] Graphic m_TargetGraphic;

        protected Selectable() { }

        public bool interactable { get => m_Interactable; set => m_Interactable = value; }
        public Graphic targetGraphic { get => m_TargetGraphic; set => m_TargetGraphic = value; }

        public virtual bool IsInteractable() => m_Interactable;
        public virtual void OnPointerDown(PointerEventData eventData) { }
    }

    public class Button : Selectable, IPointerClickHandler
    {
        [System.Serializable]
        public class ButtonClickedEvent : UnityEvent { }

        [SerializeField] ButtonClickedEvent m_OnClick = new ButtonClickedEvent();

        protected Button() { }

        public ButtonClickedEvent onClick { get => m_OnClick; set => m_OnClick = value; }

        public virtual void OnPointerClick(PointerEventData eventData)
        {
            if (eventData.button == PointerEventData.InputButton.Left && IsInteractable()) onClick.Invoke();
        }
    }
}
