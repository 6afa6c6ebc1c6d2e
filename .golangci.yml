version: "2"

run:
  concurrency: 2
  build-tags: [oracle]
  allow-serial-runners: true

linters:
  default: standard
  enable: [bodyclose, errorlint, nolintlint, revive, unconvert, usestdlibvars, wastedassign]
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
