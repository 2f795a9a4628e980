"""From bytes to located, schema-valid data."""
