failure-threshold: style
ignored:
  # Debian removes superseded versions from its mirrors, so a pinned apt package soon breaks the build.
  - DL3008
  # Separate RUN steps keep torch's layer cached when only the code changes.
  - DL3059
