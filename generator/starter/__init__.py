"""What `dossier init` and `dossier new` write."""
