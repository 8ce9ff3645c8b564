<?xml version="1.0" encoding="utf-8" standalone="yes"?>
<doc>
  <members>
    <assembly>
      <name>UnityEditor.CoreModule</name>
    </assembly>
    <member name="T:UnityEditor.AssetDatabase">
      <summary>
        <para>The Editor's view of the project's files.</para>
      </summary>
    </member>
    <member name="M:UnityEditor.AssetDatabase.Refresh">
      <summary>
        <para>Imports whatever changed on disk.</para>
      </summary>
      <param name="options"></param>
    </member>
  </members>
</doc>
