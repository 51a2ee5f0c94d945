id: windows-not-emitting
title: Windows do not emit
summary: A window closes when the watermark passes its end, and only newer rows move the watermark.
phrasings:
  - windows never close
  - window is not emitting results
  - EMIT ON WINDOW CLOSE view is empty
  - EOWC query gives no output
  - tumbling window has no rows although events arrive
  - tumble aggregation produces nothing
  - hop window results are missing
  - session window never fires
  - the last window is always missing
  - window results only appear when the next event comes
  - windowed counts come out late
  - hourly or per minute buckets stopped appearing
  - watermark is not advancing
  - watermark is stuck
  - idle partition holds back the watermark
  - late events are dropped by the watermark
  - event time does not move forward
  - window aggregate stopped producing output
  - no results for the latest window
  - tumble view is missing the most recent minutes
  - windows stay open when traffic is low
  - source has data but the windowed view is empty
  - watermark lags far behind
  - sent a few test events and the window never closes
  - window_end is old while new rows arrive
checks:
  - id: barrier-age
    outcomes:
      - id: late
        meaning: No view is updated while barriers are held up, with windows or without.
        leads_to: {playbook: barrier-stuck}
      - id: fresh
        meaning: The cluster is working, so look at the watermark.
        leads_to: {check: window-mode}
  - id: window-mode
    question: Does the view say `EMIT ON WINDOW CLOSE`?
    steps:
      - risk: read-only
        text: Read its definition, and those of the views that it reads.
        runs_on: RisingWave
        command: SHOW CREATE MATERIALIZED VIEW <view>;
    outcomes:
      - id: on-close
        label: 'Yes'
        meaning: It shows a window only once the watermark has passed the window's end.
        leads_to: {check: newest-event}
      - id: on-update
        label: 'No'
        meaning: >-
          It shows a window from its first row on, so rows are not reaching it. A watermark still drops those
          that come late.
        leads_to: {check: newest-event}
  - id: newest-event
    question: What is the newest event time in each input?
    steps:
      - risk: read-only
        text: >-
          Find the time column and its delay in `WATERMARK FOR`, or take the window's column if there is none.
          For a source, use `SHOW CREATE SOURCE`.
        runs_on: RisingWave
        command: SHOW CREATE TABLE <table>;
      - risk: read-only
        text: This reads the whole input, which for a source is the whole topic.
        runs_on: RisingWave
        command: SELECT max(<time_column>) FROM <table>;
    outcomes:
      - id: old
        label: Old or empty in some input
        meaning: >-
          The clock does not move a watermark on event time, so the last window stays open until a newer row
          comes. A join or a union goes by its slowest input.
        steps:
          - risk: changes-cluster
            text: If the input is often quiet, have its producer send heartbeat rows, and filter them out in the view.
        leads_to: {playbook: source-idle}
      - id: future
        label: In the future
        meaning: One such row moves the watermark there for good, and rows with true times are then dropped as late.
        steps:
          - risk: read-only
            text: Find the producer with the wrong clock, time zone or unit.
          - risk: destructive
            text: >-
              Recreate the input with its watermark on a generated column that leaves out impossible times.
            loses: The input's rows and the views on it, beyond what the upstream can replay.
      - id: current
        label: About now, in all of them
        meaning: >-
          New rows exist, so the watermark should move. A window closes at its end plus the watermark's delay,
          and rows that are later than that delay are dropped.
        steps:
          - risk: read-only
            text: Add the window's length to the delay, and see whether that much time has passed.
          - risk: read-only
            text: >-
              If it has, look at each partition's lag. The watermark goes by the slowest reader that still gets
              rows, whatever the newest row says.
references:
  - {title: Emit on window close, url: 'https://docs.risingwave.com/processing/emit-on-window-close'}
  - {title: Watermarks, url: 'https://docs.risingwave.com/processing/watermarks'}
provenance: {origin: model-written, verified: true}
