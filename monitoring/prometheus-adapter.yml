# Helm values for prometheus-adapter, which hands the workers' autoscalers their metric.
rules:
  external:
    - seriesQuery: leafscout_pending_tasks
      resources: { namespaced: false }
      name: { as: leafscout_pending_tasks }
      # Every API reports the same count from the database, hence max and not sum.
      metricsQuery: max by (queue) (<<.Series>>{<<.LabelMatchers>>})
