# For `promtool test rules`. Series have a sample a minute; each alert is quiet at first and fires later.
rule_files: [../../monitoring/alerts.yml]

tests:
  - name: One API of two stops, then the other
    interval: 1m
    input_series:
      - { series: 'up{job="leafscout-api", instance="a"}', values: 1x30 0x60 }
      - { series: 'up{job="leafscout-api", instance="b"}', values: 1x60 0x30 }
    promql_expr_test:
      - { eval_time: 29m, expr: 'ALERTS{alertname="LeafscoutProcessDown"}' }
      - eval_time: 40m
        expr: count(ALERTS{alertname="LeafscoutProcessDown", alertstate="firing"})
        exp_samples: [{ value: 1 }]
      - { eval_time: 59m, expr: 'ALERTS{alertname="LeafscoutApiDown"}' }
      - eval_time: 65m
        expr: count(ALERTS{alertname="LeafscoutApiDown", alertstate="firing"})
        exp_samples: [{ value: 1 }]

  - name: Requests fail
    interval: 1m
    input_series:
      - { series: 'leafscout_http_requests_total{route="/v1/surveys", status="202"}', values: 0+100x90 }
      - { series: 'leafscout_http_requests_total{route="/v1/surveys", status="507"}', values: 0x30 0+5x60 }
    promql_expr_test:
      - { eval_time: 29m, expr: 'ALERTS{alertname="LeafscoutServerErrors"}' }
      - eval_time: 45m
        expr: count(ALERTS{alertname="LeafscoutServerErrors", alertstate="firing"})
        exp_samples: [{ value: 1 }]

  - name: Requests are shed. A model that is still warming does not count
    interval: 1m
    input_series:
      - { series: 'leafscout_http_requests_total{route="/v1/models/{ref}/detect", status="200"}', values: 0+100x90 }
      - { series: 'leafscout_http_requests_total{route="/readyz", status="503"}', values: 0+50x90 }
      - { series: 'leafscout_http_requests_total{route="/v1/models/{ref}/detect", status="503"}', values: 0x30 0+20x60 }
    promql_expr_test:
      - { eval_time: 29m, expr: 'ALERTS{alertname="LeafscoutRefusingRequests"}' }
      - eval_time: 45m
        expr: count(ALERTS{alertname="LeafscoutRefusingRequests", alertstate="firing"})
        exp_samples: [{ value: 1 }]

  - name: Photos wait for a core
    interval: 1m
    input_series:
      - { series: 'leafscout_stage_duration_seconds_bucket{stage="queue", le="1"}', values: 0+100x30 3000x60 }
      - { series: 'leafscout_stage_duration_seconds_bucket{stage="queue", le="5"}', values: 0+100x90 }
      - { series: 'leafscout_stage_duration_seconds_bucket{stage="queue", le="+Inf"}', values: 0+100x90 }
    promql_expr_test:
      - { eval_time: 29m, expr: 'ALERTS{alertname="LeafscoutDetectionWaits"}' }
      - eval_time: 50m
        expr: count(ALERTS{alertname="LeafscoutDetectionWaits", alertstate="firing"})
        exp_samples: [{ value: 1 }]

  - name: Photos fail
    interval: 1m
    input_series:
      - { series: 'leafscout_photos_total{model="pests", outcome="done"}', values: 0+10x90 }
      - { series: 'leafscout_photos_total{model="pests", outcome="failed"}', values: 0+1x30 30+10x60 }
    promql_expr_test:
      - { eval_time: 29m, expr: 'ALERTS{alertname="LeafscoutPhotosFail"}' }
      - eval_time: 60m
        expr: count(ALERTS{alertname="LeafscoutPhotosFail", alertstate="firing"})
        exp_samples: [{ value: 1 }]

  - name: The only worker vanishes
    interval: 1m
    input_series:
      - { series: 'leafscout_pending_tasks{queue="surveys"}', values: 9x90 }
      - { series: 'leafscout_photos_total{job="leafscout-workers"}', values: 0+100x30 }
      - { series: 'leafscout_photos_total{job="leafscout-api"}', values: 0+100x90 }
    promql_expr_test:
      - { eval_time: 29m, expr: 'ALERTS{alertname="LeafscoutSurveysStalled"}' }
      - eval_time: 65m
        expr: count(ALERTS{alertname="LeafscoutSurveysStalled", alertstate="firing"})
        exp_samples: [{ value: 1 }]

  - name: A job does not start. One that runs long does not count
    interval: 1m
    input_series:
      - { series: 'leafscout_oldest_job_age_seconds{kind="training", status="queued"}', values: 0+60x90 }
      - { series: 'leafscout_oldest_job_age_seconds{kind="training", status="running"}', values: 9000+60x90 }
    promql_expr_test:
      - { eval_time: 59m, expr: 'ALERTS{alertname="LeafscoutJobWaits"}' }
      - eval_time: 70m
        expr: count(ALERTS{alertname="LeafscoutJobWaits", alertstate="firing"})
        exp_samples: [{ value: 1 }]

  - name: One crash, then many
    interval: 1m
    input_series:
      - { series: 'leafscout_lost_leases_total{kind="survey"}', values: 0x10 1x20 1+1x60 }
    promql_expr_test:
      - { eval_time: 29m, expr: 'ALERTS{alertname="LeafscoutWorkersCrash"}' }
      - eval_time: 40m
        expr: count(ALERTS{alertname="LeafscoutWorkersCrash", alertstate="firing"})
        exp_samples: [{ value: 1 }]

  - name: The database restarts, and later stays away
    interval: 1m
    input_series:
      - { series: leafscout_database_up, values: 1x28 0 1 0x30 }
    promql_expr_test:
      - { eval_time: 29m, expr: 'ALERTS{alertname="LeafscoutDatabaseDown", alertstate="firing"}' }
      - eval_time: 35m
        expr: count(ALERTS{alertname="LeafscoutDatabaseDown", alertstate="firing"})
        exp_samples: [{ value: 1 }]
