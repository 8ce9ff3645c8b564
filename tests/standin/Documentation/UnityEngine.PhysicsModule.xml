<?xml version="1.0" encoding="utf-8" standalone="yes"?>
<doc>
  <members>
    <assembly>
      <name>UnityEngine.PhysicsModule</name>
    </assembly>
    <member name="P:UnityEngine.Collision.rigidbody">
      <summary>
        <para>The other body.</para>
      </summary>
    </member>
    <member name="F:UnityEngine.ForceMode.Impulse">
      <summary>
        <para>One push, which moves a heavy body less.</para>
      </summary>
    </member>
    <member name="M:UnityEngine.Physics.Raycast(UnityEngine.Ray,UnityEngine.RaycastHit&amp;,System.Single)">
      <summary>
        <para>Looks along a ray for a collider.</para>
      </summary>
      <param name="ray">Where to look.</param>
      <param name="hitInfo">What was found.</param>
      <param name="maxDistance"></param>
      <returns>
        <para>Whether anything was hit.</para>
      </returns>
    </member>
    <member name="T:UnityEngine.Rigidbody">
      <summary>
        <para>Lets physics move an object.</para>
      </summary>
    </member>
    <member name="P:UnityEngine.Rigidbody.mass">
      <summary>
        <para>How heavy the body is, in kilograms.</para>
      </summary>
    </member>
    <member name="M:UnityEngine.Rigidbody.AddForce(UnityEngine.Vector3)">
      <summary>
        <para>Pushes the body.</para>
      </summary>
      <param name="force">The push, in world space.</param>
      <param name="mode">How it is applied.</param>
    </member>
    <member name="M:UnityEngine.Rigidbody.AddForce(UnityEngine.Vector3,UnityEngine.ForceMode)">
      <summary>
        <para>Pushes the body.</para>
      </summary>
      <param name="force">The push, in world space.</param>
      <param name="mode">How it is applied.</param>
    </member>
  </members>
</doc>
