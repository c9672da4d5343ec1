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
    # module but the packages it allows. Without its $, diag would allow diagram
    # too. Tests may import what they like.
    depguard:
      rules:
        operating-system:
          list-mode: lax
          files: [$all, "!$test", "!**/cmd/**", "!**/tools/**", "!**/internal/testenv/**"]
          deny:
            - {pkg: os, desc: only cmd touches the operating system}
            - {pkg: syscall, desc: only cmd touches the operating system}
            - {pkg: net/http, desc: chessdoc needs no network}
        leaves: # every package that has no rule below, except those at the top
          list-mode: lax
          files:
            - $all
            - "!$test"
            - "!${config-path}/*.go"
            - "!${config-path}/{cmd,tools}/**"
            - "!${config-path}/{diagram,document,layout,pgn,settings}/*.go"
            - "!${config-path}/internal/{compose,eco,input,locale,manuscript,normal,picture,proof,puzzle,tournament,translate}/*.go"
            - "!${config-path}/render/{docx,internal/office,odt,pdf,text}/*.go"
          deny: &module
            - {pkg: github.com/chessdoc/chessdoc, desc: imports point along the pipeline}
        diagram:
          list-mode: lax
          files: ["${config-path}/diagram/*.go", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/chess$
          deny: *module
        document:
          list-mode: lax
          files: ["${config-path}/document/*.go", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/diagram$
          deny: *module
        compose:
          list-mode: lax
          files: ["${config-path}/internal/compose/*.go", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/chess$
            - github.com/chessdoc/chessdoc/diag$
            - github.com/chessdoc/chessdoc/diagram$
            - github.com/chessdoc/chessdoc/document$
            - github.com/chessdoc/chessdoc/internal/eco$
            - github.com/chessdoc/chessdoc/internal/lazy$
            - github.com/chessdoc/chessdoc/internal/locale$
            - github.com/chessdoc/chessdoc/internal/manuscript$
            - github.com/chessdoc/chessdoc/internal/parallel$
            - github.com/chessdoc/chessdoc/internal/player$
            - github.com/chessdoc/chessdoc/internal/tournament$
            - github.com/chessdoc/chessdoc/pgn$
            - github.com/chessdoc/chessdoc/settings$
          deny: *module
        eco:
          list-mode: lax
          files: ["${config-path}/internal/eco/*.go", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/chess$
            - github.com/chessdoc/chessdoc/pgn$
          deny: *module
        input:
          list-mode: lax
          files: ["${config-path}/internal/input/*.go", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/diag$
          deny: *module
        locale:
          list-mode: lax
          files: ["${config-path}/internal/locale/*.go", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/chess$
          deny: *module
        manuscript:
          list-mode: lax
          files: ["${config-path}/internal/manuscript/*.go", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/diag$
            - github.com/chessdoc/chessdoc/internal/decode$
            - github.com/chessdoc/chessdoc/internal/lazy$
            - github.com/chessdoc/chessdoc/settings$
          deny: *module
        normal:
          list-mode: lax
          files: ["${config-path}/internal/normal/*.go", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/diag$
            - github.com/chessdoc/chessdoc/internal/decode$
            - github.com/chessdoc/chessdoc/internal/eco$
            - github.com/chessdoc/chessdoc/internal/input$
            - github.com/chessdoc/chessdoc/pgn$
          deny: *module
        picture:
          list-mode: lax
          files: ["${config-path}/internal/picture/*.go", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/diag$
            - github.com/chessdoc/chessdoc/document$
          deny: *module
        proof:
          list-mode: lax
          files: ["${config-path}/internal/proof/*.go", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/chess$
            - github.com/chessdoc/chessdoc/diag$
            - github.com/chessdoc/chessdoc/internal/player$
            - github.com/chessdoc/chessdoc/pgn$
          deny: *module
        puzzle:
          list-mode: lax
          files: ["${config-path}/internal/puzzle/*.go", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/chess$
            - github.com/chessdoc/chessdoc/diag$
            - github.com/chessdoc/chessdoc/internal/decode$
            - github.com/chessdoc/chessdoc/internal/lazy$
            - github.com/chessdoc/chessdoc/pgn$
          deny: *module
        tournament:
          list-mode: lax
          files: ["${config-path}/internal/tournament/*.go", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/pgn$
            - github.com/chessdoc/chessdoc/settings$
          deny: *module
        translate:
          list-mode: lax
          files: ["${config-path}/internal/translate/*.go", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/diag$
            - github.com/chessdoc/chessdoc/internal/decode$
          deny: *module
        layout:
          list-mode: lax
          files: ["${config-path}/layout/*.go", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/diag$
            - github.com/chessdoc/chessdoc/diagram$
            - github.com/chessdoc/chessdoc/document$
            - github.com/chessdoc/chessdoc/fonts$
            - github.com/chessdoc/chessdoc/internal/parallel$
          deny: *module
        pgn:
          list-mode: lax
          files: ["${config-path}/pgn/*.go", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/chess$
            - github.com/chessdoc/chessdoc/diag$
            - github.com/chessdoc/chessdoc/internal/decode$
          deny: *module
        docx:
          list-mode: lax
          files: ["${config-path}/render/docx/*.go", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/document$
            - github.com/chessdoc/chessdoc/fonts$
            - github.com/chessdoc/chessdoc/render/internal/office$
          deny: *module
        office:
          list-mode: lax
          files: ["${config-path}/render/internal/office/*.go", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/diag$
            - github.com/chessdoc/chessdoc/diagram$
            - github.com/chessdoc/chessdoc/document$
            - github.com/chessdoc/chessdoc/fonts$
            - github.com/chessdoc/chessdoc/internal/lazy$
            - github.com/chessdoc/chessdoc/internal/parallel$
          deny: *module
        odt:
          list-mode: lax
          files: ["${config-path}/render/odt/*.go", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/document$
            - github.com/chessdoc/chessdoc/fonts$
            - github.com/chessdoc/chessdoc/render/internal/office$
          deny: *module
        pdf:
          list-mode: lax
          files: ["${config-path}/render/pdf/*.go", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/diagram$
            - github.com/chessdoc/chessdoc/document$
            - github.com/chessdoc/chessdoc/fonts$
            - github.com/chessdoc/chessdoc/internal/parallel$
            - github.com/chessdoc/chessdoc/layout$
          deny: *module
        text:
          list-mode: lax
          files: ["${config-path}/render/text/*.go", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/diagram$
            - github.com/chessdoc/chessdoc/document$
            - github.com/chessdoc/chessdoc/internal/translate$
            - github.com/chessdoc/chessdoc/internal/parallel$
          deny: *module
        settings:
          list-mode: lax
          files: ["${config-path}/settings/*.go", "!$test"]
          allow:
            - github.com/chessdoc/chessdoc/diag$
            - github.com/chessdoc/chessdoc/diagram$
            - github.com/chessdoc/chessdoc/document$
            - github.com/chessdoc/chessdoc/internal/decode$
            - github.com/chessdoc/chessdoc/internal/locale$
            - github.com/chessdoc/chessdoc/templates$
          deny: *module
