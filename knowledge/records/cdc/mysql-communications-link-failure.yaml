id: mysql-communications-link-failure
area: cdc
severity: error
family: connectivity
tags: [cdc, mysql, jdbc, network]
messages:
  - template: "Communications link failure"
    third_party: MySQL Connector/J
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/MySqlValidator.java
        line: 60
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  source cannot pass validation: Internal error: Communications link failure
  The last packet sent successfully to the server was 0 milliseconds ago. The driver has not received any packets from the server.
meaning: >-
  The Java driver could not reach MySQL, or lost it. If it `has not received any packets`, it
  usually failed while connecting or negotiating TLS; a long time since the last packet suggests
  that an idle connection was closed.
trigger: A `mysql-cdc` source or a JDBC sink connects to, or next uses, the server.
situations:
  - The host or port is wrong as seen from RisingWave's containers, or a firewall blocks it.
  - MySQL restarted, or `wait_timeout` or a proxy ended the session.
solutions:
  - risk: read-only
    text: Try the address from the meta and compute nodes' network.
    command: mysqladmin ping -h <mysql_host> -P <mysql_port> -u <mysql_user> -p
    runs_on: shell
  - risk: changes-cluster
    text: Open the route and check MySQL's `bind-address`.
  - risk: changes-cluster
    text: If MySQL has moved with its binlogs intact, point a shared source at the new address.
    command: >-
      ALTER SOURCE <source_name> CONNECTOR WITH (hostname = '<new_host>', port = '<new_port>');
    runs_on: RisingWave
    when: {role: [source]}
    since: v3.0.2
  - risk: changes-cluster
    text: If MySQL has moved, give the JDBC sink its whole URL with the new address.
    command: ALTER SINK <sink_name> CONNECTOR WITH (jdbc.url = '<new_jdbc_url>');
    runs_on: RisingWave
    when: {role: [sink]}
    since: v2.7.3
related:
  - {id: cdc-schema-discovery-failed, relation: similar}
provenance: {origin: model-written, verified: true}
