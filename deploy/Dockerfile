# From the top of a clone: docker build --file deploy/Dockerfile --tag fleshwound .
FROM node:22-bookworm-slim AS build
RUN apt-get update && apt-get install --yes --no-install-recommends make python3-venv
WORKDIR /src
COPY . .
RUN make wheel

FROM python:3.11-slim-bookworm
COPY requirements/run.txt /tmp/
RUN pip install --no-cache-dir --require-hashes --requirement /tmp/run.txt
COPY --from=build /src/dist /tmp/dist
RUN pip install --no-cache-dir --no-deps /tmp/dist/*.whl
RUN useradd --uid 10001 --home-dir /data fleshwound \
    && install -d -o fleshwound -m 700 /data /data/backups
USER fleshwound
WORKDIR /data
VOLUME /data
ENV FLESHWOUND_DATA=/data FLESHWOUND_CACHE=/data/cache
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["fleshwound"]
CMD ["serve", "--host", "0.0.0.0"]
