# A team's server: see docs/server.md. Values come from your shell, or from a file .env beside this.

x-redliner: &redliner
  build:
    context: .
    args:
      LIBREOFFICE: ${LIBREOFFICE:-yes}
  init: true
  restart: unless-stopped
  depends_on:
    database:
      condition: service_healthy
  environment:
    REDLINE_DATABASE_URL: postgresql://redliner@database/redliner
    PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}
    REDLINE_PUBLIC_URL: ${REDLINE_PUBLIC_URL:?Give the address that people will use}
    # A name alone is passed on if it is set.
    REDLINE_AUTHOR:
    REDLINE_BASE_URL:
    REDLINE_CALLS_PER_MINUTE:
    REDLINE_CALL_TIMEOUT:
    REDLINE_CONCURRENCY:
    REDLINE_DAILY_USD:
    REDLINE_EFFORT:
    REDLINE_ENGINE:
    REDLINE_FRAME_ANCESTORS:
    REDLINE_MAX_CALLS:
    REDLINE_MAX_TOKENS:
    REDLINE_MAX_UPLOAD_MB:
    REDLINE_MAX_USD:
    REDLINE_MODEL:
    REDLINE_RETENTION_DAYS:
    REDLINE_REVIEWS_AT_ONCE:
    REDLINE_THOROUGH:
    ANTHROPIC_API_KEY:
    ANTHROPIC_BASE_URL:
    ANTHROPIC_BEDROCK_BASE_URL:
    ANTHROPIC_FOUNDRY_API_KEY:
    ANTHROPIC_FOUNDRY_BASE_URL:
    ANTHROPIC_FOUNDRY_RESOURCE:
    ANTHROPIC_VERTEX_BASE_URL:
    ANTHROPIC_VERTEX_PROJECT_ID:
    AWS_ACCESS_KEY_ID:
    AWS_BEARER_TOKEN_BEDROCK:
    AWS_DEFAULT_REGION:
    AWS_REGION:
    AWS_SECRET_ACCESS_KEY:
    AWS_SESSION_TOKEN:
    AZURE_CLIENT_ID:
    AZURE_CLIENT_SECRET:
    AZURE_OPENAI_API_KEY:
    AZURE_OPENAI_ENDPOINT:
    AZURE_TENANT_ID:
    CLOUD_ML_REGION:
    OPENAI_API_KEY:
    OPENAI_BASE_URL:

services:
  server:
    <<: *redliner
    ports:
      - ${LISTEN_ON:-127.0.0.1}:8743:8743
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - >-
          import http.client, sys;
          server = http.client.HTTPConnection("127.0.0.1", 8743, timeout=4);
          server.request("GET", "/healthz");
          sys.exit(server.getresponse().status != 200)
      interval: 10s
      timeout: 5s
      start_period: 60s

  worker:
    <<: *redliner
    command: [worker]

  # Word needs HTTPS. With `--profile https`, this gets and renews a certificate for the address.
  proxy:
    image: caddy:2
    profiles: [https]
    restart: unless-stopped
    command: [caddy, reverse-proxy, --from, "${REDLINE_PUBLIC_URL}", --to, "server:8743"]
    depends_on:
      server:
        condition: service_healthy
    ports:
      - 80:80
      - 443:443
    volumes:
      - certificates:/data

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: redliner
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=redliner]
      interval: 2s
      retries: 30
    volumes:
      - database:/var/lib/postgresql/data

volumes:
  certificates:
  database:
