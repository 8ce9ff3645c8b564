<?xml version="1.0" encoding="utf-8" standalone="yes"?>
<doc>
  <members>
    <assembly>
      <name>UnityEngine.CoreModule</name>
    </assembly>
    <member name="T:Unity.Collections.NativeArray`1">
      <summary>
        <para>An array in unmanaged memory.</para>
      </summary>
    </member>
    <member name="P:Unity.Collections.NativeArray_1.Length">
      <summary>
        <para>How many items it has.</para>
      </summary>
    </member>
    <member name="?:UnityEngine.ILogger">
      <summary>
        <para>Something that takes log messages.</para>
      </summary>
    </member>
    <member name="?:UnityEngine.Application.logMessageReceived(UnityEngine.Application/LogCallback)">
      <summary>
        <para>Raised for each message that the main thread logs.</para>
      </summary>
      <param name="value"></param>
    </member>
    <member name="P:UnityEngine.Component.transform">
      <summary>
        <para>The Transform of the same object.</para>
      </summary>
    </member>
    <member name="M:UnityEngine.Mesh.SetVertices(System.Collections.Generic.List`1&lt;UnityEngine.Vector3&gt;)">
      <summary>
        <para>Replaces the positions.

The triangles stay.</para>
      </summary>
      <param name="inVertices">One for each vertex.</param>
    </member>
    <member name="T:UnityEngine.Transform">
      <summary>
        <para>Where an object is, how it is turned, and its size.</para>
      </summary>
    </member>
    <member name="M:UnityEngine.Vector3.#ctor(System.Single,System.Single,System.Single)">
      <summary>
        <para>A vector with these parts.</para>
      </summary>
      <param name="x"></param>
      <param name="y"></param>
      <param name="z"></param>
    </member>
  </members>
</doc>
