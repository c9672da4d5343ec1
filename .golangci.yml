version: "2"

run:
  relative-path-mode: cfg
  allow-parallel-runners: true

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - bidichk
    - copyloopvar
    - depguard
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - thelper
    - unconvert
    - unparam
    - usetesting
    - wastedassign

  settings:
    gocognit:
      min-complexity: 30
    gocritic:
      disabled-checks:
        - appendAssign # append-style writers build in one variable and store in another
        - argOrder # a constant set of characters is rightly the first argument
    nolintlint:
      require-explanation: true
      require-specific: true
    thelper:
      test: {begin: false}
      benchmark: {begin: false}
      tb: {begin: false}

    # Imports point one way, along the pipeline. Each rule refuses all of this
    # module but the packages it allows. Tests may import what they like.
    depguard:
      rules:
        operating-system:
          list-mode: lax
          files: [$all, "!$test", "!**/cmd/**", "!**/tools/**", "!**/internal/testenv/**"]
          deny:
            - {pkg: os, desc: only cmd touches the operating system}
            - {pkg: syscall, desc: only cmd touches the operating system}
            - {pkg: net/http, desc: chessdoc needs no network}
        base:
          list-mode: lax
          files: ["${config-path}/chess/**", "${config-path}/diag/**", "${config-path}/templates/**", "${config-path}/internal/parallel/**", "!$test"]
          deny: &module
            - {pkg: github.com/chessdoc/chessdoc, desc: imports point along the pipeline}
        translate:
          list-mode: lax
          files: ["${config-path}/internal/translate/**", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/diag
          deny: *module
        pgn:
          list-mode: lax
          files: ["${config-path}/pgn/**", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/chess
            - github.com/chessdoc/chessdoc/diag
            - github.com/chessdoc/chessdoc/internal/decode
          deny: *module
        tournament:
          list-mode: lax
          files: ["${config-path}/internal/tournament/**", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/pgn
            - github.com/chessdoc/chessdoc/settings
          deny: *module
        normal:
          list-mode: lax
          files: ["${config-path}/internal/normal/**", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/diag
            - github.com/chessdoc/chessdoc/pgn
            - github.com/chessdoc/chessdoc/internal/eco
          deny: *module
        diagram:
          list-mode: lax
          files: ["${config-path}/diagram/**", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/chess
            - github.com/chessdoc/chessdoc/diagram
            - github.com/chessdoc/chessdoc/internal/parallel
          deny: *module
        document:
          list-mode: lax
          files: ["${config-path}/document/**", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/diagram
          deny: *module
        picture:
          list-mode: lax
          files: ["${config-path}/internal/picture/**", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/diag
            - github.com/chessdoc/chessdoc/document
          deny: *module
        locale:
          list-mode: lax
          files: ["${config-path}/internal/locale/**", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/chess
          deny: *module
        settings:
          list-mode: lax
          files: ["${config-path}/settings/**", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/diag
            - github.com/chessdoc/chessdoc/diagram
            - github.com/chessdoc/chessdoc/document
            - github.com/chessdoc/chessdoc/templates
            - github.com/chessdoc/chessdoc/internal/locale
          deny: *module
        manuscript:
          list-mode: lax
          files: ["${config-path}/internal/manuscript/**", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/diag
            - github.com/chessdoc/chessdoc/settings
            - github.com/chessdoc/chessdoc/internal/decode
          deny: *module
        compose:
          list-mode: lax
          files: ["${config-path}/internal/compose/**", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/chess
            - github.com/chessdoc/chessdoc/diag
            - github.com/chessdoc/chessdoc/diagram
            - github.com/chessdoc/chessdoc/document
            - github.com/chessdoc/chessdoc/pgn
            - github.com/chessdoc/chessdoc/settings
            - github.com/chessdoc/chessdoc/internal/locale
            - github.com/chessdoc/chessdoc/internal/eco
            - github.com/chessdoc/chessdoc/internal/manuscript
            - github.com/chessdoc/chessdoc/internal/player
            - github.com/chessdoc/chessdoc/internal/tournament
            - github.com/chessdoc/chessdoc/internal/parallel
          deny: *module
        fonts:
          list-mode: lax
          files: ["${config-path}/fonts/**", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/diag
            - github.com/chessdoc/chessdoc/document
            - github.com/chessdoc/chessdoc/fonts
          deny: *module
        layout:
          list-mode: lax
          files: ["${config-path}/layout/**", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/diag
            - github.com/chessdoc/chessdoc/diagram
            - github.com/chessdoc/chessdoc/document
            - github.com/chessdoc/chessdoc/fonts
            - github.com/chessdoc/chessdoc/internal/hyphen
            - github.com/chessdoc/chessdoc/internal/parallel
          deny: *module
        render:
          list-mode: lax
          files: ["${config-path}/render/**", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/diag
            - github.com/chessdoc/chessdoc/diagram
            - github.com/chessdoc/chessdoc/document
            - github.com/chessdoc/chessdoc/fonts
            - github.com/chessdoc/chessdoc/layout
            - github.com/chessdoc/chessdoc/render/internal
            - github.com/chessdoc/chessdoc/internal/translate
            - github.com/chessdoc/chessdoc/internal/parallel
          deny: *module
