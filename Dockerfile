# docker build --target cpu -t leafscout:cpu .      or      --target cuda -t leafscout:cuda
FROM python:3.11-slim-bookworm AS wheel
WORKDIR /build
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY model_core model_core
COPY service service
# The dependencies get a list, and so a layer, of their own: a change to the code does not install them again.
RUN python -c "import tomllib; print(*tomllib.load(open('pyproject.toml', 'rb'))['project']['dependencies'], sep='\n')" > requirements.txt \
    && pip wheel --no-cache-dir --no-deps --wheel-dir dist .

FROM python:3.11-slim-bookworm AS base
RUN apt-get update \
    && apt-get install -y --no-install-recommends curl tini \
    && rm -rf /var/lib/apt/lists/* \
    && groupadd --gid 10001 leafscout \
    && useradd --uid 10001 --gid 10001 --no-log-init --home-dir /data leafscout \
    && install -d -o 10001 -g 10001 -m 700 /data
# Everything that Leafscout writes, caches included, goes to /data or /tmp.
ENV LEAFSCOUT_HOST=0.0.0.0 \
    LEAFSCOUT_DATA_DIR=/data \
    XDG_CACHE_HOME=/data/cache \
    PYTHONUNBUFFERED=1
WORKDIR /data
VOLUME /data
EXPOSE 8000 9100
HEALTHCHECK --interval=10s --timeout=5s --start-period=120s \
    CMD ["curl", "--fail", "--silent", "--noproxy", "*", "http://127.0.0.1:8000/readyz"]
ENTRYPOINT ["tini", "--", "leafscout"]
CMD ["serve"]

FROM base AS cuda
# Triton compiles a small C launcher for each of its kernels at first use.
RUN apt-get update \
    && apt-get install -y --no-install-recommends gcc libc6-dev \
    && rm -rf /var/lib/apt/lists/*
# This build of torch brings the CUDA libraries. Only the driver comes from the host.
ARG TORCH_INDEX=https://pypi.org/simple
RUN pip install --no-cache-dir --index-url "$TORCH_INDEX" torch==2.13.0
COPY --from=wheel /build/requirements.txt /build/constraints.txt /opt/leafscout/
RUN pip install --no-cache-dir -r /opt/leafscout/requirements.txt -c /opt/leafscout/constraints.txt
RUN --mount=from=wheel,source=/build/dist,target=/dist pip install --no-cache-dir --no-deps /dist/*.whl
# `cuda` rather than `auto`: a container that was given no GPU should stop, not crawl.
# GKE mounts the driver's libraries in /usr/local/nvidia, and leaves it to the image to look there.
ENV LEAFSCOUT_DEVICE=cuda \
    LD_LIBRARY_PATH=/usr/local/nvidia/lib64 \
    NVIDIA_DRIVER_CAPABILITIES=compute,utility
USER 10001:10001

FROM base AS cpu
ARG TORCH_INDEX=https://download.pytorch.org/whl/cpu
RUN pip install --no-cache-dir --no-deps --index-url "$TORCH_INDEX" torch==2.13.0
COPY --from=wheel /build/requirements.txt /build/constraints.txt /opt/leafscout/
RUN pip install --no-cache-dir -r /opt/leafscout/requirements.txt -c /opt/leafscout/constraints.txt
RUN --mount=from=wheel,source=/build/dist,target=/dist pip install --no-cache-dir --no-deps /dist/*.whl
ENV LEAFSCOUT_DEVICE=cpu
USER 10001:10001
