# Every API reports the same job counts from the database, so those are combined with max, not sum.
groups:
  - name: leafscout
    rules:
      - alert: LeafscoutApiDown
        expr: absent(up{job="leafscout-api"} == 1)
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No API can be scraped.
          description: Read the API's log. If it runs, check that Prometheus's key has not been revoked.

      - alert: LeafscoutProcessDown
        expr: up{job=~"leafscout-.+"} == 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} cannot be scraped."
          description: Read its log, and check whether it was killed for lack of memory.

      - alert: LeafscoutDatabaseDown
        expr: leafscout_database_up == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} cannot reach the database."
          description: Detection with loaded models goes on. Jobs wait, and other routes answer 503.

      - alert: LeafscoutServerErrors
        expr: |
          sum(rate(leafscout_http_requests_total{status=~"5..", status!="503"}[5m]))
            / sum(rate(leafscout_http_requests_total{route!~"/healthz|/readyz|/metrics"}[5m])) > 0.01
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "{{ $value | humanizePercentage }} of requests fail."
          description: Status 507 is a full disk. For a 500, the log has the cause under the request's id.

      - alert: LeafscoutRefusingRequests
        expr: |
          sum(rate(leafscout_http_requests_total{status="503", route!="/readyz"}[5m]))
            / sum(rate(leafscout_http_requests_total{route!~"/healthz|/readyz|/metrics"}[5m])) > 0.05
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $value | humanizePercentage }} of requests get a 503."
          description: On the detect route, add API replicas. On others, check the database and the storage.

      - alert: LeafscoutDetectionWaits
        expr: |
          histogram_quantile(0.95, sum by (le) (rate(leafscout_stage_duration_seconds_bucket{stage="queue"}[5m]))) > 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "One photo in twenty waits {{ $value | humanizeDuration }} for a core."
          description: Add API replicas.

      - alert: LeafscoutPhotosFail
        expr: |
          sum by (model) (rate(leafscout_photos_total{outcome="failed"}[15m]))
            / sum by (model) (rate(leafscout_photos_total[15m])) > 0.2
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "{{ $value | humanizePercentage }} of photos fail with {{ $labels.model }}."
          description: A survey's failed photos each name their cause. If the model is new, roll it back.

      - alert: LeafscoutSurveysStalled
        expr: |
          max(leafscout_pending_tasks{queue="surveys"}) > 0
            unless on () sum(rate(leafscout_photos_total{job="leafscout-workers"}[10m])) > 0
        for: 20m
        labels: { severity: critical }
        annotations:
          summary: Tasks are pending, but no worker examines a photo.
          description: Check that a worker serves the surveys queue and reaches Redis, PostgreSQL and the storage.

      - alert: LeafscoutJobWaits
        expr: max by (kind) (leafscout_oldest_job_age_seconds{status="queued"}) > 3600
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "A {{ $labels.kind }} has waited {{ $value | humanizeDuration }} to start."
          description: Add a worker for its queue.

      - alert: LeafscoutWorkersCrash
        expr: sum by (kind) (increase(leafscout_lost_leases_total[30m])) > 3
        labels: { severity: warning }
        annotations:
          summary: "Workers keep dying during {{ $labels.kind }} tasks."
          description: The usual cause is their memory limit. The tasks are retried.
