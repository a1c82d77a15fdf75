# Builds the packages into dist/, and publishes nothing:
#
#   goreleaser release --snapshot --clean
version: 2
project_name: arcade

before:
  hooks:
    - go run ./tests/packaging .packaging/generated
    - sh -c 'gzip -9n .packaging/generated/man/*.6'

# The build's time makes each snapshot sort above the one before, and below the next release.
# The commit's time would not do: in a checkout with no remote, goreleaser does not know it.
snapshot:
  version_template: "{{ incpatch .Version }}-snapshot.{{ .Timestamp }}"

builds:
  - env: [CGO_ENABLED=0]
    flags: [-trimpath, -buildvcs=false]
    ldflags: ["-s -w -X arcade/ui.release={{ .Version }} -X arcade/ui.commit={{ .FullCommit }}"]
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64]

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - README.md
      - docs/*
      - {src: .packaging/generated/NOTICES.txt, strip_parent: true}
      - {src: .packaging/generated/completions/*, dst: completions, strip_parent: true}
      - {src: .packaging/generated/man/*, dst: man, strip_parent: true}

nfpms:
  - formats: [deb]
    description: A terminal arcade, and a checker for tracker programs
    # The project has no contact address. Whoever hands a package out can give theirs.
    maintainer: '{{ envOrDefault "ARCADE_MAINTAINER" "The arcade project" }}'
    section: games
    contents:
      - {src: .packaging/generated/completions/arcade.bash, dst: /usr/share/bash-completion/completions/arcade}
      - {src: .packaging/generated/completions/arcade.zsh, dst: /usr/share/zsh/vendor-completions/_arcade}
      - {src: .packaging/generated/completions/arcade.fish, dst: /usr/share/fish/vendor_completions.d/arcade.fish}
      - {src: .packaging/generated/man/*, dst: /usr/share/man/man6}
      - {src: .packaging/generated/NOTICES.txt, dst: /usr/share/doc/arcade/copyright}
      - {src: .packaging/arcade.service, dst: /usr/lib/systemd/system/arcade.service}
      - {src: docs/changelog.md, dst: /usr/share/doc/arcade/changelog}
      - {src: README.md, dst: /usr/share/doc/arcade/README.md}
      - {src: docs/*, dst: /usr/share/doc/arcade/docs}

checksum:
  name_template: checksums.txt

changelog:
  disable: true

release:
  disable: true
