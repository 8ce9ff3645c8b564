namespace UnityEngine.Events
{
    public delegate void UnityAction();
    public delegate void UnityAction<T0>(T0 arg0);
    public delegate void UnityAction<T0, T1>(T0 arg0, T1 arg1);

    public class UnityEvent
    {
        UnityAction listeners;

        public void AddListener(UnityAction call) => listeners += call;
        public void RemoveListener(UnityAction call) => listeners -= call;
        public void Invoke() => listeners?.Invoke();
    }
}
