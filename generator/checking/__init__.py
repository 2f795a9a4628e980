"""What spans files: links, the log, exceptions and history."""
