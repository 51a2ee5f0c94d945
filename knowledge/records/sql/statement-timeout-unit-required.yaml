id: statement-timeout-unit-required
area: sql
severity: error
family: configuration
tags: [session, config, upgrade]
messages:
  - template: 'time unit is required: ms s min h d'
    sites:
      - path: src/common/src/session_config/statement_timeout.rs
        line: 30
        commit: bb13a21d5d5982e947887ce794b4bff99f109fc7
        release: v2.8.0
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    2: Invalid value `30000` for `statement_timeout`
    3: time unit is required: ms s min h d
meaning: >-
  This release refuses a nonzero `statement_timeout` that has no unit. v3.0.0 accepts a bare number as
  milliseconds.
trigger: >-
  A client sets `statement_timeout` to a bare number other than 0, for example on v2.8.0.
situations:
  - >-
    A driver or BI tool sends its timeout in milliseconds on every connection, and stopped working
    after an upgrade to v2.8.
solutions:
  - risk: read-only
    text: Give the value a unit, in quotes.
    command: SET statement_timeout = '30s';
    runs_on: RisingWave
  - risk: read-only
    text: If the client builds the statement itself, unset its timeout option.
  - risk: changes-cluster
    text: Upgrade to v3.0.0 or later.
known_bugs:
  - {issue: 25556, fixed_in: v3.0.0}
provenance: {origin: model-written, verified: true}
