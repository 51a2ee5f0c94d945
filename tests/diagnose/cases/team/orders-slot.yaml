id: orders-slot
area: cdc
severity: error
family: conflict
messages:
  - template: 'quota of {team} used up'
    third_party: The gateway
meaning: The gateway in front of the orders database refuses us.
trigger: A backfill reads too fast.
solutions:
  - risk: read-only
    text: Ask for more.
provenance: {origin: team-written}
