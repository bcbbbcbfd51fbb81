version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gochecknoinits
    - nilerr
    - revive
    - unconvert
    - unparam
    - wastedassign
  exclusions:
    presets:
      - comments
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
