"""Play tests as small TOML files. references/scenario.md describes the format."""
