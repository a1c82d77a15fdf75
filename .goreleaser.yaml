# Builds the packages into dist/, and publishes nothing:
#
#   goreleaser release --snapshot --clean
version: 2
project_name: arcade

before:
  hooks:
    - sh -c 'mkdir -p .completions && for shell in bash zsh fish powershell; do go run . completion $shell >.completions/arcade.$shell || exit; done'
    - mv .completions/arcade.powershell .completions/arcade.ps1

builds:
  - env: [CGO_ENABLED=0]
    flags: [-trimpath, -buildvcs=false]
    ldflags: ["-s -w -X arcade/ui.release={{ .Version }} -X arcade/ui.commit={{ .FullCommit }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64]

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - README.md
      - docs/*
      - src: .completions/*
        dst: completions
        strip_parent: true

nfpms:
  - formats: [deb]
    description: A terminal arcade, and a checker for tracker programs
    # The project has no contact address. Whoever hands a package out can give theirs.
    maintainer: '{{ envOrDefault "ARCADE_MAINTAINER" "The arcade project" }}'
    section: games
    contents:
      - {src: .completions/arcade.bash, dst: /usr/share/bash-completion/completions/arcade}
      - {src: .completions/arcade.zsh, dst: /usr/share/zsh/vendor-completions/_arcade}
      - {src: .completions/arcade.fish, dst: /usr/share/fish/vendor_completions.d/arcade.fish}
      - {src: README.md, dst: /usr/share/doc/arcade/README.md}
      - {src: docs/*, dst: /usr/share/doc/arcade/docs}

checksum:
  name_template: checksums.txt

changelog:
  disable: true

release:
  disable: true
