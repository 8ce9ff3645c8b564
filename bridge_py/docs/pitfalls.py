"""Mistakes that compile, for the types on which they are often made."""

from __future__ import annotations

from ..results import Response

# Unity renames its manual's pages between versions, so the links stay on one. The notes hold for all that we support.
MANUAL = "https://docs.unity3d.com/2022.3/Documentation/Manual/{}.html".format
UGUI = "https://docs.unity3d.com/Packages/com.unity.ugui@1.0/manual/{}.html".format

# A type's link, then its notes.
PITFALLS: dict[str, tuple[str, ...]] = {
    "UnityEngine.MonoBehaviour": (
        MANUAL("ExecutionOrder"),
        "Set up the object itself in Awake and reach for others in Start: the order between objects is not fixed.",
        "Awake waits until the GameObject is first active. Start and Update also need the component enabled.",
        "Make one with AddComponent, never with new. Callbacks are found by name, so a misspelt one never runs.",
        "A serialised field takes its value from the scene or prefab; a changed initialiser does not reach those.",
    ),
    "UnityEngine.Object": (
        MANUAL("class-Object"),
        "A destroyed object equals null only through == and !=. The operators ?., ?? and `is null` miss it.",
        "Destroy acts at the end of the frame, and only in Play Mode. Editor code needs DestroyImmediate.",
        "Instantiate gives a plain copy. PrefabUtility.InstantiatePrefab keeps the link to a prefab.",
    ),
    "UnityEngine.GameObject": (
        MANUAL("class-GameObject"),
        "Find and FindWithTag skip inactive objects. GetComponentInChildren does too, unless you pass true.",
        "activeSelf can be true under an inactive parent; activeInHierarchy says whether the object runs.",
        "A tag must exist in the Tag Manager before code assigns or compares it.",
    ),
    "UnityEngine.Transform": (
        MANUAL("class-Transform"),
        "position is a copy: change it and assign it back. position and rotation are in world space.",
        "SetParent keeps the world position and so rewrites the local values. Pass false to keep those, as UI needs.",
        "Moving or destroying children at once inside foreach skips some. Count down by index.",
    ),
    "UnityEngine.Quaternion": (
        MANUAL("class-Quaternion"),
        "x, y, z and w are not angles. Use Euler, AngleAxis or LookRotation, and identity for no rotation.",
        "eulerAngles may read back as other angles than you set. Keep your own, and assign them.",
        "The order of a product matters: a * b turns by b in a's space.",
    ),
    "UnityEngine.ScriptableObject": (
        MANUAL("class-ScriptableObject"),
        "Make one with CreateInstance, and keep the class in a file of the same name.",
        "All users share the asset. In the Editor a change made in Play Mode stays; in a player it is never saved.",
        "After changing one from code, call EditorUtility.SetDirty, or saving skips it.",
    ),
    "UnityEngine.SerializeField": (
        MANUAL("script-Serialization"),
        "Unity skips dictionaries, nested lists, properties, and static or readonly fields, without a warning.",
        "Your own class needs [Serializable]. Without [SerializeReference] it is never null and loses its subtype.",
        "Renaming a field drops its saved values, unless it has [FormerlySerializedAs].",
    ),
    "UnityEngine.JsonUtility": (
        MANUAL("JSONSerialization"),
        "It follows the Inspector's rules: fields only, and no dictionaries. The rest is dropped silently.",
        "The root must be an object, so wrap a list in a class. Read into a MonoBehaviour with FromJsonOverwrite.",
    ),
    "UnityEngine.Coroutine": (
        MANUAL("Coroutines"),
        "Calling the method does nothing without StartCoroutine, which needs an active GameObject.",
        "Deactivating the GameObject ends a coroutine for good. Disabling the component does not stop it.",
        "WaitForSeconds never ends while Time.timeScale is 0; WaitForSecondsRealtime does.",
    ),
    "UnityEngine.Time": (
        MANUAL("TimeFrameManagement"),
        "Multiply rates by deltaTime, but not amounts that are already per frame, such as mouse movement.",
        "With timeScale 0, Update still runs, deltaTime is 0 and FixedUpdate stops. Menus need unscaledDeltaTime.",
    ),
    "UnityEngine.Rigidbody": (
        MANUAL("class-Rigidbody"),
        "Apply continuous forces in FixedUpdate, and do not multiply them by deltaTime.",
        "Setting the Transform teleports the body. Use forces, or MovePosition for a kinematic one.",
        "Unity 6 renamed velocity, drag and angularDrag to linearVelocity, linearDamping and angularDamping.",
    ),
    "UnityEngine.Collider": (
        MANUAL("CollidersOverview"),
        "OnCollisionEnter needs a Rigidbody that is not kinematic on one side. OnTriggerEnter needs any Rigidbody.",
        "2D and 3D physics never meet, and the 2D callbacks have names of their own.",
        "A MeshCollider must be convex to be a trigger or to move under physics.",
    ),
    "UnityEngine.Physics": (
        MANUAL("use-layers"),
        "Queries take a mask, not a layer's number: 1 << layer, or LayerMask.GetMask.",
        "In Raycast(origin, direction, mask) the mask is read as the distance. Pass the distance first.",
        "A ray misses a collider that it starts in. After moving Transforms, call SyncTransforms before a query.",
    ),
    "UnityEngine.Renderer": (
        MANUAL("MaterialsAccessingViaScript"),
        "Reading material or materials makes copies, which leak into the scene in Edit Mode. Read sharedMaterial.",
        "Changing sharedMaterial's properties changes the asset, for every object that uses it.",
        "sharedMaterials is a copy of the array: change it and assign it back.",
    ),
    "UnityEngine.Material": (
        MANUAL("MaterialsAccessingViaScript"),
        "Setting a property that the shader lacks does nothing. URP's Lit has _BaseColor where Standard has _Color.",
        "A feature such as emission also needs its keyword enabled.",
        "Shader.Find can give null in a player, which holds only the shaders that something refers to.",
    ),
    "UnityEngine.Resources": (
        MANUAL("LoadingResourcesatRuntime"),
        "The path starts below a Resources folder, uses / and has no extension. A wrong one gives null, not an error.",
        "Everything in those folders goes into the build, used or not.",
    ),
    "UnityEngine.Input": (
        MANUAL("class-InputManager"),
        "It throws if Active Input Handling is set to the Input System package alone.",
        "GetKeyDown is true for one frame. Read it in Update, since FixedUpdate can miss or repeat it.",
    ),
    "UnityEngine.SceneManagement.SceneManager": (
        MANUAL("BuildSettings"),
        "LoadScene needs the scene in the build's list, and Play Mode. Editor code uses EditorSceneManager.OpenScene.",
        "The scene is there only on the next frame. An additive one is not active until SetActiveScene.",
    ),
    "UnityEngine.RectTransform": (
        UGUI("UIBasicLayout"),
        "sizeDelta is the size only while the anchors are together. Read rect, and set with SetSizeWithCurrentAnchors.",
        "Place an element with anchoredPosition, after setting its anchors and pivot.",
        "A layout group on the parent overwrites position and size at its next pass.",
    ),
    "UnityEngine.UI.LayoutGroup": (
        UGUI("UIAutoLayout"),
        "Sizes are computed at the end of the frame. LayoutRebuilder.ForceRebuildLayoutImmediate computes them now.",
        "Size a child with a LayoutElement. A ContentSizeFitter on a child fights the group.",
    ),
    "UnityEngine.Canvas": (
        UGUI("UICanvas"),
        "Later siblings draw on top. An Overlay canvas is not drawn by any camera, so Camera.Render leaves it out.",
        "Clicks need a GraphicRaycaster on the canvas and an EventSystem in the scene.",
    ),
    "UnityEditor.AssetDatabase": (
        MANUAL("AssetDatabaseBatching"),
        "Paths start at the project, use / and have the extension. CreateAsset needs the folder to exist.",
        "Move and delete through it, so that the .meta file follows. Import a file that you wrote before loading it.",
        "Put StopAssetEditing in a finally block: until it runs, Unity imports nothing.",
        "Refresh does not wait for scripts to compile. `unity-bridge compile` does.",
    ),
    "UnityEditor.PrefabUtility": (
        MANUAL("PrefabInstanceOverrides"),
        "Edit a prefab with LoadPrefabContents, SaveAsPrefabAsset, and UnloadPrefabContents in a finally block.",
        "A direct change to an instance is lost without RecordPrefabInstancePropertyModifications.",
        "An instance's own children cannot be reparented. Change the prefab, or unpack the instance.",
    ),
    "UnityEditor.Undo": (
        MANUAL("UndoWindow"),
        "Call RecordObject before the change, on the component that changes and not on its GameObject.",
        "Structure needs RegisterCreatedObjectUndo, AddComponent, SetTransformParent or DestroyObjectImmediate.",
    ),
    "UnityEditor.SerializedObject": (
        MANUAL("editor-CustomEditors"),
        "Nothing changes until ApplyModifiedProperties, which also records undo and prefab overrides.",
        "FindProperty takes the field's serialised name, such as m_Mass, and gives null for any other.",
        "It holds a copy. Call Update before reading an object that may have changed.",
    ),
    "UnityEditor.SceneManagement.EditorSceneManager": (
        MANUAL("MultiSceneEditing"),
        "OpenScene and NewScene drop unsaved changes without asking, and fail in Play Mode.",
        "A change made without Undo does not mark the scene dirty. Call MarkSceneDirty.",
        "SaveCurrentModifiedScenesIfUserWantsTo opens a dialog, which blocks every caller of the bridge.",
    ),
    "UnityEditor.EditorApplication": (
        MANUAL("DomainReloading"),
        "Setting isPlaying takes effect later, usually after a reload that clears static fields and subscribers.",
        "With that reload turned off, static state carries over from one Play to the next.",
        "delayCall may never run while Unity is unfocused. Subscribe to update instead.",
    ),
}


def with_pitfalls(response: Response) -> Response:
    """Adds to a `describe-type` result the notes of its type, or else of the nearest base that has some."""
    if not response.ok:
        return response
    result = response.result
    # Nearly everything derives from Object, and its notes would be on every page.
    names = [result["name"], *(base for base in result["bases"] if base != "UnityEngine.Object")]
    if (name := next((name for name in names if name in PITFALLS), None)) is None:
        return response
    url, *notes = PITFALLS[name]
    # First, so that a limit on output cuts members and not these.
    return Response(response.envelope | {"result": {"pitfalls": {"type": name, "url": url, "notes": notes}} | result})
