# docker compose -f docker-compose.yml -f docker-compose.gpu.yml up -d
# The three services share the host's first GPU. Needs the NVIDIA Container Toolkit.
x-gpu: &gpu
  build: { target: cuda }
  deploy:
    resources:
      reservations:
        devices: [{ driver: nvidia, count: 1, capabilities: [gpu] }]

services:
  api: *gpu
  survey-worker: *gpu
  training-worker: *gpu
