"""Unity's scripting reference, from the XML files of the project's own Unity version, and our notes on it."""
