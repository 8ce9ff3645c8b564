using UnityEngine;
using UnityEngine.UI;

public class ClickCounter : MonoBehaviour
{
    public int Clicks { get; private set; }

    void Awake()
    {
        GetComponent<Button>().onClick.AddListener(() => Debug.Log($"Clicks: {++Clicks}"));
    }
}
