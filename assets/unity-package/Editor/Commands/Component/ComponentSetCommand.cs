using Newtonsoft.Json.Linq;
using UnityEngine;

namespace UnityAgentBridge
{
    [BridgeCommand("Set serialized values of a component, or with GameObject in its place, an object's tag or layer.", Group = "Author",
        Examples = new[]
        {
            "component set Player Player speed 7.5", "component set Goblin GameObject layer Water",
            "component set Goblin Transform --values '{\"position\": [1, 0, 2], \"scale\": \"2,2,2\"}'",
        })]
    sealed class ComponentSetCommand : ObjectCommand
    {
        [Param(Components.Help, Positional = true, Required = true)]
        public string Component = null;

        [Param("Its raw path, such as m_Mass, or its name in the Inspector.", Positional = true)]
        public string Property = null;

        [Param("As in 1.5, 1,2,3, '#ff8800', a name, an asset's or object's path, null, or JSON.", Positional = true)]
        public string Value = null;

        [Param("Several at once, all or none: a JSON object of property and value.")]
        public JObject Values = null;

        public override string Validate() => PropertyWriter.Problem(Property, Value, Values);

        protected override JObject Edit(EditScope edit, GameObject thing)
        {
            var target = Components.FindOrOwner(thing, Component);
            var name = thing.name;
            var values = edit.Set(target, PropertyWriter.Merge(Property, Value, Values));
            if (thing.name != name) EditScope.CheckNotPrefabRoot(thing, "renamed");
            return new JObject { ["path"] = new Addresses().OfAny(target), ["values"] = values };
        }
    }
}
