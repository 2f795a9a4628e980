"""The structure, secrets and links of Markdown, found without rendering it."""
