# promtool test rules deploy/prometheus/alerts_test.yml
# Each alert must be silent at first, and then fire.
rule_files: [alerts.yml]
evaluation_interval: 1m

tests:
  - name: the last backend goes
    interval: 1m
    input_series:
      - series: up{job="backend", instance="a"}
        values: 1x2 0x20
      - series: up{job="backend", instance="b"}
        values: 1x5 stale
    alert_rule_test:
      - { alertname: NoBackend, eval_time: 5m, exp_alerts: [] }
      - alertname: NoBackend
        eval_time: 8m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: No backend answers.
              runbook: docs/monitoring.md#nobackend

  - name: one of two backends stays away
    interval: 1m
    input_series:
      - series: up{job="backend", instance="a"}
        values: 1x20
      - series: up{job="backend", instance="b"}
        values: 1x5 0x15
    alert_rule_test:
      - { alertname: NoSpareBackend, eval_time: 9m, exp_alerts: [] }
      - alertname: NoSpareBackend
        eval_time: 12m
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations:
              summary: Only one backend answers.
              runbook: docs/monitoring.md#nosparebackend

  - name: one backend loses Redis
    interval: 1m
    input_series:
      - series: toolbridge_redis_up{instance="a"}
        values: 1x20
      - series: toolbridge_redis_up{instance="b"}
        values: 1x5 0x15
    alert_rule_test:
      - { alertname: RedisUnreachable, eval_time: 5m, exp_alerts: [] }
      - alertname: RedisUnreachable
        eval_time: 8m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: A backend cannot reach Redis.
              runbook: docs/monitoring.md#redisunreachable

  - name: both backends report one Redis, which then fills
    interval: 1m
    input_series:
      - series: toolbridge_redis_memory_used_ratio{instance="a"}
        values: 0.6x5 0.95x15
      - series: toolbridge_redis_memory_used_ratio{instance="b"}
        values: 0.6x5 0.95x15
    alert_rule_test:
      - { alertname: RedisNearlyFull, eval_time: 5m, exp_alerts: [] }
      - alertname: RedisNearlyFull
        eval_time: 9m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: Redis is using over 90% of its memory limit.
              runbook: docs/monitoring.md#redisnearlyfull

  - name: one of two streams stalls
    interval: 1m
    input_series:
      - series: toolbridge_bus_lag_seconds{stream="s0"}
        values: 0x5 60+60x15
      - series: toolbridge_bus_lag_seconds{stream="s1"}
        values: 1x20
    alert_rule_test:
      - { alertname: BusBehind, eval_time: 7m, exp_alerts: [] }
      - alertname: BusBehind
        eval_time: 9m
        exp_alerts:
          - exp_labels: { severity: page, stream: s0 }
            exp_annotations:
              summary: Events on s0 wait over 30 s.
              runbook: docs/monitoring.md#busbehind

  - name: the relay stalls
    interval: 1m
    input_series:
      - series: toolbridge_relay_lag_seconds
        values: 0x5 60+60x15
    alert_rule_test:
      - { alertname: FeedBehind, eval_time: 7m, exp_alerts: [] }
      - alertname: FeedBehind
        eval_time: 9m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: The feed, outcomes and wakes are over 30 s late.
              runbook: docs/monitoring.md#feedbehind

  - name: a new fault, after old ones
    interval: 1m
    input_series:
      - series: toolbridge_faults_total{instance="a"}
        values: 3x5 4x15
    alert_rule_test:
      - { alertname: InternalErrors, eval_time: 5m, exp_alerts: [] }
      - alertname: InternalErrors
        eval_time: 7m
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations:
              summary: A backend met a bug or an unreadable record.
              runbook: docs/monitoring.md#internalerrors

  - name: a task restarts once, and later stays down on one backend
    interval: 1m
    input_series:
      - series: toolbridge_task_healthy{instance="a", task="relay"}
        values: 1x20
      - series: toolbridge_task_healthy{instance="b", task="relay"}
        values: 1 1 0 1 1 1 0x15
    alert_rule_test:
      - { alertname: TaskUnhealthy, eval_time: 2m, exp_alerts: [] }
      - alertname: TaskUnhealthy
        eval_time: 9m
        exp_alerts:
          - exp_labels: { severity: page, task: relay }
            exp_annotations:
              summary: A backend's task relay is dead or stalled.
              runbook: docs/monitoring.md#taskunhealthy

  - name: a new letter, after old ones
    interval: 1m
    input_series:
      - series: toolbridge_bus_dead_letters_total{code="no_target"}
        values: 3x5 4x15
    alert_rule_test:
      - { alertname: DeadLetters, eval_time: 5m, exp_alerts: [] }
      - alertname: DeadLetters
        eval_time: 7m
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations:
              summary: The bus refused events.
              runbook: docs/monitoring.md#deadletters

  - name: a busy tool starts to fail, and a rare one always has
    interval: 1m
    input_series:
      - series: toolbridge_calls_ended_total{tool="busy", state="completed", code="none"}
        values: 0+10x30
      - series: toolbridge_calls_ended_total{tool="busy", state="failed", code="tool_error"}
        values: 0x10 10+10x20
      - series: toolbridge_calls_ended_total{tool="rare", state="failed", code="tool_error"}
        values: 0+1x30
    alert_rule_test:
      - { alertname: ToolFailing, eval_time: 10m, exp_alerts: [] }
      - alertname: ToolFailing
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: ticket, tool: busy }
            exp_annotations:
              summary: Over 10% of the calls of busy fail.
              runbook: docs/monitoring.md#toolfailing

  - name: people deny calls, and later devices stop picking them up
    interval: 1m
    input_series:
      - series: toolbridge_calls_ended_total{state="denied", code="denied"}
        values: 0+10x30
      - series: toolbridge_calls_ended_total{state="expired", code="not_picked_up"}
        values: 0x10 20+20x20
    alert_rule_test:
      - { alertname: CallsUnanswered, eval_time: 10m, exp_alerts: [] }
      - alertname: CallsUnanswered
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: Over 25% of calls get no answer from a device.
              runbook: docs/monitoring.md#callsunanswered

  - name: the last worker loses its link
    interval: 1m
    input_series:
      - series: toolbridge_worker_connected{instance="a"}
        values: 0x20
      - series: toolbridge_worker_connected{instance="b"}
        values: 1x5 0x15
    alert_rule_test:
      - { alertname: NoWorker, eval_time: 5m, exp_alerts: [] }
      - alertname: NoWorker
        eval_time: 9m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: No worker is connected.
              runbook: docs/monitoring.md#noworker

  - name: one worker is full, and later both
    interval: 30s
    input_series:
      - series: toolbridge_worker_running_tools{instance="a"}
        values: 8x40
      - series: toolbridge_worker_running_tools{instance="b"}
        values: 1x16 8x24
      - series: toolbridge_worker_concurrency_slots{instance="a"}
        values: 8x40
      - series: toolbridge_worker_concurrency_slots{instance="b"}
        values: 8x40
    alert_rule_test:
      - { alertname: WorkersSaturated, eval_time: 8m, exp_alerts: [] }
      - alertname: WorkersSaturated
        eval_time: 17m
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations:
              summary: Over 80% of the workers' slots are in use.
              runbook: docs/monitoring.md#workerssaturated

  - name: the audit database goes away, and later the buffer is full
    interval: 1m
    input_series:
      - series: toolbridge_audit_lag_seconds{instance="a"}
        values: 0.5x4 60+60x15
      - series: toolbridge_audit_lost_records_total{instance="a"}
        values: 7x14 500+500x5
    alert_rule_test:
      - { alertname: AuditBehind, eval_time: 6m, exp_alerts: [] }
      - alertname: AuditBehind
        eval_time: 9m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: Audit records have waited over a minute for the database.
              runbook: docs/monitoring.md#auditbehind
      - { alertname: AuditRecordsLost, eval_time: 14m, exp_alerts: [] }
      - alertname: AuditRecordsLost
        eval_time: 16m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: The audit trail has lost records.
              runbook: docs/monitoring.md#auditrecordslost
