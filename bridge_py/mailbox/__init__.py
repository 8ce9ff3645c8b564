"""The exchange folder, as a sender sees it. references/protocol.md is the contract."""
