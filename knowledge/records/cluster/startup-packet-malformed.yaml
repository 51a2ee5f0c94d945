id: startup-packet-malformed
area: cluster
severity: error
family: connectivity
tags: [session, network]
messages:
  - template: 'Invalid input config: odd number of config pairs'
    sites:
      - path: src/utils/pgwire/src/pg_message.rs
        line: 89
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR pgwire::pg_protocol: error when reading message error=Invalid input config: odd number of config pairs
meaning: >-
  The frontend could not split a client's opening message into names and values, and dropped that
  connection. In older releases such as v2.8.4, a valid message also fails if its last value is
  empty.
trigger: A new connection's startup packet appears to have a name without a value.
situations:
  - The client sends an empty `options` or `application_name` last.
  - A health check or scanner sends something other than a proper startup packet.
solutions:
  - risk: read-only
    text: >-
      If real clients connect and the line comes at regular intervals, look for a probe on the SQL
      port.
  - risk: read-only
    text: Remove empty parameters from the failing client's connection string, or give them values.
  - risk: interrupts
    text: >-
      For a client that cannot be changed, upgrade to a release with the fix, such as v2.8.5 or
      v3.0.3.
references:
  - title: The fix for an empty last value
    url: https://github.com/risingwavelabs/risingwave/pull/25803
provenance: {origin: model-written, verified: true}
