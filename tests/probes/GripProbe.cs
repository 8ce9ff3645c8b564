using UnityEngine;
using UnityEngine.EventSystems;

/// <summary>Takes presses but no clicks, as a slider does.</summary>
public class GripProbe : MonoBehaviour, IPointerDownHandler, IPointerUpHandler
{
    public string Seen = "";

    public void OnPointerDown(PointerEventData press) => Seen += "down ";
    public void OnPointerUp(PointerEventData press) => Seen += "up";
}
