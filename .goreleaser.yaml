version: 2
project_name: gridsim

before:
  hooks:
    - sh -c 'mkdir -p completions && for shell in bash zsh fish; do go run ./cmd/gridsim completion $shell > completions/gridsim.$shell; done'

builds:
  - main: ./cmd/gridsim
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X example.com/gridsim/internal/ui/cli.released={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    wrap_in_directory: true
    files: [LICENSE, README.md, README.ko.md, docs, examples, completions]

nfpms:
  - formats: [deb]
    maintainer: The gridsim authors
    description: Finds the counterexample, the faulty line and a proved fix for a wrong coding-test solution
    license: MIT
    section: devel
    contents:
      - {src: LICENSE, dst: /usr/share/doc/gridsim/copyright}
      - {src: README*.md, dst: /usr/share/doc/gridsim/}
      - {src: docs, dst: /usr/share/doc/gridsim/docs, type: tree}
      - {src: examples, dst: /usr/share/doc/gridsim/examples, type: tree}
      - {src: completions/gridsim.bash, dst: /usr/share/bash-completion/completions/gridsim}
      - {src: completions/gridsim.zsh, dst: /usr/share/zsh/vendor-completions/_gridsim}
      - {src: completions/gridsim.fish, dst: /usr/share/fish/vendor_completions.d/gridsim.fish}

# The project has no public home yet, so nothing is uploaded.
release:
  disable: true
