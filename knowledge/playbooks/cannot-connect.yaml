id: cannot-connect
title: Clients cannot connect
summary: A connection fails at the network, at the frontend or at the login, and what psql says tells which.
phrasings:
  - cannot connect to the cluster
  - cannot connect with psql
  - psql hangs when connecting
  - connection refused on port 4566
  - port 4566 is not reachable
  - connections time out
  - the app cannot reach the database
  - clients keep getting disconnected
  - connections are being dropped or reset
  - frontend is down
  - frontend is not responding
  - frontend is not accepting connections
  - SQL endpoint is unreachable
  - health check probe of the frontend fails
  - cannot log in
  - login fails, the password is rejected
  - locked out of the database
  - SSL handshake fails from the client
  - DBeaver, Metabase or the JDBC driver cannot open a connection
  - is the cluster down, nobody can get in
  - cannot psql in
  - unable to open a new session
  - services lost their database connection
  - connection pool cannot get a connection
  - authentication fails for a user
  - the load balancer or port-forward does not answer
  - connection attempt just hangs
  - the database is unavailable to clients
  - health check or TCP probe of the frontend fails
  - pg_isready gets no response
checks:
  - id: psql
    question: What happens when you connect from where the client runs?
    steps:
      - risk: read-only
        text: Use the client's own host, port, user and database. The defaults are port 4566, `root` and `dev`.
        runs_on: shell
        command: PGCONNECT_TIMEOUT=10 psql -h <host> -p 4566 -U <user> -d <database> -c 'SELECT version()'
    outcomes:
      - id: no-answer
        label: Refused, or not reachable
        meaning: Nothing is listening there, or the name or the network does not lead to it.
        leads_to: {check: frontend-state}
      - id: rejected
        label: A login, SSL or other error
        meaning: Something answers, and turns this login down.
        leads_to: {check: login-error}
      - id: works
        label: It works
        meaning: The frontend and the login are sound, so the fault is in the client or comes and goes.
        steps:
          - risk: read-only
            text: >-
              Compare the client's settings with those that worked in psql, and look for an idle timeout in its
              pool or load balancer.
          - risk: read-only
            text: If connections drop now and then, see whether a frontend has restarted.
            runs_on: RisingWave
            command: SELECT host, started_at FROM rw_catalog.rw_worker_nodes WHERE type = 'WORKER_TYPE_FRONTEND';
  - id: frontend-state
    question: Are the frontend and meta running?
    steps:
      - risk: read-only
        text: Look at `READY` and `RESTARTS` for both.
        runs_on: shell
        command: kubectl get pods
    outcomes:
      - id: running
        label: Both are ready
        meaning: The fault is probably between the client and the frontend.
        steps:
          - risk: read-only
            text: >-
              Open this tunnel, and try psql on `localhost`. If that works, check the service, load balancer,
              DNS and firewall.
            runs_on: shell
            command: kubectl port-forward <frontend_pod> 4566:4566
      - id: meta-down
        label: Meta is not ready
        meaning: A frontend cannot start until it has registered with meta.
        steps:
          - risk: read-only
            text: Paste meta's log to the bot. Add `--previous` if it has restarted.
            runs_on: shell
            command: kubectl logs <meta_pod> --tail=300
      - id: frontend-down
        label: The frontend is not ready
        meaning: It is starting, crashing or being killed.
        steps:
          - risk: read-only
            text: Read `Last State` and `Events`, and paste them to the bot with the frontend's log.
            runs_on: shell
            command: kubectl describe pod <frontend_pod>
  - id: login-error
    question: What does the error name?
    steps:
      - risk: read-only
        text: Read the error that psql printed. If it printed two, the first is from its attempt with SSL.
    outcomes:
      - id: password
        label: The password
        meaning: The user exists, and the password does not fit.
        leads_to: {record: login-password-wrong}
      - id: user
        label: An unknown role
        meaning: This cluster has no such user.
        leads_to: {record: login-role-unknown}
      - id: host-rule
        label: pg_hba.conf
        meaning: No host rule allows this user from this address.
        leads_to: {record: hba-no-matching-entry}
      - id: ssl
        label: SSL or a certificate
        meaning: The client and the server disagree about encryption.
        steps:
          - risk: read-only
            text: >-
              Check the client's `sslmode`. A frontend offers TLS only with `RW_SSL_CERT` and `RW_SSL_KEY`, and
              `verify-full` needs the issuer's root certificate.
      - id: tenant
        label: The tenant identifier
        meaning: RisingWave Cloud cannot tell which project you mean.
        steps:
          - risk: read-only
            text: Add `options=--tenant=<id>` to the connection, or log in as `<id>;<user>`.
      - id: other
        label: Something else
        meaning: The database may not exist, or the user may lack `LOGIN` or `CONNECT`.
        steps:
          - risk: read-only
            text: Paste the error to the bot.
references:
  - {title: Connection errors in RisingWave Cloud, url: 'https://docs.risingwave.com/cloud/connection-errors'}
provenance: {origin: model-written, verified: true}
