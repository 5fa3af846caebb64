# Needs three secrets in .env, where any other LEAFSCOUT_* setting may go too: see docs/deployment.md.
name: leafscout

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging: { driver: local }

x-leafscout: &leafscout
  <<: *service
  build: { context: ., target: cpu }
  env_file: [{ path: .env, required: false }]
  environment:
    LEAFSCOUT_API_KEY: ${LEAFSCOUT_API_KEY:?put it in .env, made with openssl rand -hex 24}
    LEAFSCOUT_DATABASE_URL: postgresql://leafscout:${POSTGRES_PASSWORD:?put it in .env}@postgres:5432/leafscout
    LEAFSCOUT_BROKER_URL: redis://:${REDIS_PASSWORD:?put it in .env}@redis:6379/0
    LEAFSCOUT_STORAGE_URL: ${LEAFSCOUT_STORAGE_URL:-/data/storage}
    LEAFSCOUT_DATA_DIR: /data
    LEAFSCOUT_HOST: 0.0.0.0
    LEAFSCOUT_PORT: 8000
    LEAFSCOUT_WORKER_METRICS_PORT: 9100
  volumes: ["data:/data"]
  tmpfs: ["/tmp:exec"]
  read_only: true
  cap_drop: [ALL]
  # Longer than LEAFSCOUT_DRAIN_SECONDS and 10 s for closing.
  stop_grace_period: 40s
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

x-worker: &worker
  <<: *leafscout
  healthcheck:
    test: [CMD, curl, --fail, --silent, --noproxy, "*", "http://127.0.0.1:9100/healthz"]

services:
  api:
    <<: *leafscout
    command: [serve]
    ports: ["${API_ADDRESS:-127.0.0.1:8000}:8000"]

  survey-worker:
    <<: *worker
    command: [worker, --queues, surveys]

  training-worker:
    <<: *worker
    command: [worker, --queues, training]

  postgres:
    <<: *service
    image: postgres:15-bookworm
    environment:
      POSTGRES_USER: leafscout
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put it in .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    shm_size: 256m
    healthcheck:
      # Over TCP: during its first start, the server answers on the socket and then restarts.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, leafscout]
      interval: 3s
      start_period: 60s

  redis:
    <<: *service
    image: redis:7-bookworm
    # Nothing is saved: the database holds the jobs, and lost messages are sent again.
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?put it in .env}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?put it in .env}
    healthcheck:
      test: [CMD, redis-cli, -e, ping]
      interval: 3s
      start_period: 30s

  prometheus:
    <<: *service
    image: prom/prometheus:v3.5.0
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ./monitoring/prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ./monitoring/alerts.yml:/etc/prometheus/alerts.yml:ro
      - prometheus:/prometheus
    configs: [{ source: prometheus-key, target: /etc/prometheus/leafscout-key }]

configs:
  prometheus-key:
    content: ${PROMETHEUS_KEY:-${LEAFSCOUT_API_KEY}}

volumes:
  data:
  postgres:
  prometheus:
