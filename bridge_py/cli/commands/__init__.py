"""Commands that wait or work without the Editor. All others are sent as the catalog describes them."""
