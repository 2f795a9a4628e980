- id: dossier-check
  name: dossier check
  description: Audit the campaign's characters, log and links.
  entry: dossier check
  language: python
  # Links and awards span files, and deleting one file can break another, so the whole campaign is always checked.
  pass_filenames: false
  always_run: true
