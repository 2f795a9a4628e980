"""From a checked campaign to an edition, and from an edition to files."""
