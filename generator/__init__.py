"""Dossier: audit role-playing characters and publish their campaign. The command line is the public interface."""
