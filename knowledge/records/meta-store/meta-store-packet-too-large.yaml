id: meta-store-packet-too-large
area: meta-store
severity: critical
family: resource-limit
tags: [meta-store, mysql]
messages:
  - template: 'error returned from database: 1153 (08S01): Got a packet bigger than ''max_allowed_packet'' bytes'
    third_party: MySQL
    generic: true
    sites:
      - path: src/meta/src/error.rs
        line: 125
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_meta::barrier::worker: failed to complete epoch error=Execution Error: error returned from database: 1153 (08S01): Got a packet bigger than 'max_allowed_packet' bytes
meaning: >-
  The meta node sent its MySQL meta store a statement larger than `max_allowed_packet`. MySQL
  refuses it and closes the connection.
trigger: >-
  A big piece of metadata is saved at once, such as a large job's plan or a storage version change.
solutions:
  - risk: read-only
    text: Read the present limit, in bytes.
    command: SELECT @@global.max_allowed_packet;
    runs_on: the meta store's MySQL
  - risk: changes-cluster
    text: >-
      Set the largest limit that MySQL allows, and keep it in the server's configuration or
      parameter group.
    command: SET GLOBAL max_allowed_packet = 1073741824;
    runs_on: the meta store's MySQL
  - risk: interrupts
    text: >-
      Open connections keep the old limit, so restart the meta node if the error goes on. That
      aborts foreground `CREATE`s.
related:
  - {id: meta-store-value-too-long, relation: similar}
provenance:
  origin: model-written
  verified: true
  note: >-
    Provoked on MariaDB 10.11; the statement passed on a new connection with the larger limit. Not
    run through RisingWave.
