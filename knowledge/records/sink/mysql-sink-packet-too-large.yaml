id: mysql-sink-packet-too-large
area: sink
severity: error
family: resource-limit
tags: [sink, mysql, jdbc]
messages:
  - template: 'Error when exec {sqlstate}, message Packet for query is too large'
    third_party: MySQL
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSink.java
        line: 33
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Sink error: Remote sink error: INTERNAL: Error when exec S1000, message Packet for query is too large (5,242,913 > 4,194,304). You can change this value on the server by setting the 'max_allowed_packet' variable.
meaning: >-
  A statement from the sink is larger than MySQL's `max_allowed_packet`. The same rows are sent at
  each retry, so it does not pass by itself.
trigger: A row holds a very long string, JSON or binary value.
solutions:
  - risk: read-only
    text: Read the target's limit, in bytes.
    command: SELECT @@global.max_allowed_packet;
    runs_on: the target MySQL
  - risk: changes-cluster
    text: >-
      Raise it to its maximum, 1 GiB, here and in the server's configuration. Only new connections
      get the new limit.
    command: SET GLOBAL max_allowed_packet = 1073741824;
    runs_on: the target MySQL
related:
  - {id: meta-store-packet-too-large, relation: similar}
provenance:
  origin: model-written
  verified: true
  note: >-
    On MariaDB 10.11 the larger limit let a big statement pass. The wording is Connector/J's, from
    public reports. Not run through RisingWave.
