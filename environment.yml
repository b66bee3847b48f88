# Python, Pango and Woodtype, on Windows, macOS or Linux: see docs/install.md.
name: woodtype
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - pango
  - pip
  - pip:
      - .
