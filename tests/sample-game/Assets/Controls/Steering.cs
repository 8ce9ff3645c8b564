using UnityEngine;
using UnityEngine.InputSystem;

public class Steering : MonoBehaviour
{
    [SerializeField] float speed = 6f;

    void Update()
    {
        var direction = Held(Key.D, Key.RightArrow) - Held(Key.A, Key.LeftArrow);
        transform.position += Vector3.right * direction * speed * Time.deltaTime;
    }

    static int Held(Key key, Key other)
    {
        var keyboard = Keyboard.current;
        return keyboard != null && (keyboard[key].isPressed || keyboard[other].isPressed) ? 1 : 0;
    }
}
