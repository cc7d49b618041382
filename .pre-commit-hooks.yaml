- id: scopewell
  name: scopewell
  description: Checks the whole project with the `scopewell` command that is installed.
  entry: scopewell check
  language: system
  args: [.]
  # A change to one file, or its removal, can break any other. So the hook is given none, and checks them all.
  pass_filenames: false
  always_run: true
