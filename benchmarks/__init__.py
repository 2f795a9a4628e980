"""Times Dossier and its peers on one generated campaign. docs/performance.md has the method."""
