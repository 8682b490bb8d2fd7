# For amd64 and arm64. Debian builds Chromium for both.
FROM python:3.13-slim-trixie

# Debian drops old versions from its archive, so a pin would break the build.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends chromium fonts-dejavu-core fonts-noto-color-emoji tini \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 1000 wordlebot \
    && install --directory --owner wordlebot --group wordlebot --mode 700 /data

COPY . /src
RUN pip install --no-cache-dir /src

USER 1000:1000
ENV WORDLEBOT_HOME=/data PYTHONUNBUFFERED=1
WORKDIR /data
VOLUME /data

HEALTHCHECK --interval=5m --timeout=30s --start-period=1m CMD ["wordlebot", "schedule", "health"]
# tini reaps the processes that Chromium leaves.
ENTRYPOINT ["tini", "--", "wordlebot"]
CMD ["schedule", "run"]
