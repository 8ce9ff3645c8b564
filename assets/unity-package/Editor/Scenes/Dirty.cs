namespace UnityAgentBridge
{
    /// <summary>What a command does about unsaved changes that stand in its way.</summary>
    enum Dirty { Refuse, Save, Discard }
}
