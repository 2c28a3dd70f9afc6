# Each alert has a test in alerts_test.yml and a runbook entry in docs/monitoring.md.
groups:
  - name: toolbridge
    rules:
      - alert: NoBackend
        expr: absent(up{job="backend"} == 1)
        for: 1m
        labels: { severity: page }
        annotations:
          summary: No backend answers.
          runbook: docs/monitoring.md#nobackend

      - alert: NoSpareBackend
        expr: count(up{job="backend"} == 1) < 2
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: Only one backend answers.
          runbook: docs/monitoring.md#nosparebackend

      - alert: RedisUnreachable
        expr: min(toolbridge_redis_up) == 0
        for: 1m
        labels: { severity: page }
        annotations:
          summary: A backend cannot reach Redis.
          runbook: docs/monitoring.md#redisunreachable

      - alert: RedisNearlyFull
        expr: max(toolbridge_redis_memory_used_ratio) > 0.9
        for: 2m
        labels: { severity: page }
        annotations:
          summary: Redis is using over 90% of its memory limit.
          runbook: docs/monitoring.md#redisnearlyfull

      - alert: BusBehind
        expr: max by (stream) (toolbridge_bus_lag_seconds) > 30
        for: 2m
        labels: { severity: page }
        annotations:
          summary: Events on {{ $labels.stream }} wait over 30 s.
          runbook: docs/monitoring.md#busbehind

      - alert: FeedBehind
        expr: max(toolbridge_relay_lag_seconds) > 30
        for: 2m
        labels: { severity: page }
        annotations:
          summary: The feed, outcomes and wakes are over 30 s late.
          runbook: docs/monitoring.md#feedbehind

      - alert: AuditBehind
        expr: max(toolbridge_audit_lag_seconds) > 60
        for: 2m
        labels: { severity: page }
        annotations:
          summary: Audit records have waited over a minute for the database.
          runbook: docs/monitoring.md#auditbehind

      - alert: AuditRecordsLost
        expr: max(increase(toolbridge_audit_lost_records_total[10m])) > 0
        labels: { severity: page }
        annotations:
          summary: The audit trail has lost records.
          runbook: docs/monitoring.md#auditrecordslost

      - alert: InternalErrors
        expr: sum(increase(toolbridge_faults_total[10m])) > 0
        labels: { severity: ticket }
        annotations:
          summary: A backend met a bug or an unreadable record.
          runbook: docs/monitoring.md#internalerrors

      - alert: TaskUnhealthy
        expr: min by (task) (toolbridge_task_healthy) == 0
        for: 2m
        labels: { severity: page }
        annotations:
          summary: A backend's task {{ $labels.task }} is dead or stalled.
          runbook: docs/monitoring.md#taskunhealthy

      - alert: DeadLetters
        expr: sum(increase(toolbridge_bus_dead_letters_total[10m])) > 0
        labels: { severity: ticket }
        annotations:
          summary: The bus refused events.
          runbook: docs/monitoring.md#deadletters

      - alert: ToolFailing
        # The second clause keeps one failure of a rarely used tool from alerting.
        expr: |
          sum by (tool) (increase(toolbridge_calls_ended_total{state="failed", code!="offline"}[10m]))
            / sum by (tool) (increase(toolbridge_calls_ended_total[10m])) > 0.1
          and sum by (tool) (increase(toolbridge_calls_ended_total[10m])) >= 20
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: Over 10% of the calls of {{ $labels.tool }} fail.
          runbook: docs/monitoring.md#toolfailing

      - alert: CallsUnanswered
        expr: |
          sum(increase(toolbridge_calls_ended_total{code=~"not_picked_up|no_result|offline"}[10m]))
            / sum(increase(toolbridge_calls_ended_total[10m])) > 0.25
          and sum(increase(toolbridge_calls_ended_total[10m])) >= 20
        for: 5m
        labels: { severity: page }
        annotations:
          summary: Over 25% of calls get no answer from a device.
          runbook: docs/monitoring.md#callsunanswered

      - alert: NoWorker
        expr: absent(toolbridge_worker_connected == 1)
        for: 2m
        labels: { severity: page }
        annotations:
          summary: No worker is connected.
          runbook: docs/monitoring.md#noworker

      - alert: WorkersSaturated
        expr: |
          sum(avg_over_time(toolbridge_worker_running_tools[1m]))
            / sum(avg_over_time(toolbridge_worker_concurrency_slots[1m])) > 0.8
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: Over 80% of the workers' slots are in use.
          runbook: docs/monitoring.md#workerssaturated
