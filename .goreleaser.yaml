version: 2
project_name: ttsq

builds:
  - main: ./cmd/ttsq
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{ .Version }}"]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]

archives:
  - files: [LICENSE, README.md, CHANGELOG.md, docs/*]
    format_overrides:
      - goos: windows
        formats: [zip]

nfpms:
  - formats: [deb]
    maintainer: The ttsq developers
    description: Tells you aloud which coding agent needs you, and why
    license: MIT
    section: sound
    dependencies: [espeak-ng]
    contents:
      - src: LICENSE
        dst: /usr/share/doc/ttsq/copyright
      - src: docs/
        dst: /usr/share/doc/ttsq/

checksum:
  name_template: checksums.txt

snapshot:
  version_template: "{{ incminor .Version }}-dev.{{ .CommitTimestamp }}"

changelog:
  disable: true
