# Tallgrass with a Postgres server. Put DISCORD_TOKEN and POSTGRES_PASSWORD in .env, then: docker compose up --detach --build
name: tallgrass

services:
  bot:
    build: .
    env_file: .env
    environment:
      DATABASE_URL: postgresql://tallgrass@postgres:5432/tallgrass
      # Apart from the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
      DATA_DIR: /data
      BACKUP_DIR: /data/backups
      HEALTH_PORT: 8080
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
    # Docker doubles its wait after each quick failure, up to a minute.
    restart: unless-stopped
    init: true
    read_only: true
    tmpfs: /tmp
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    logging:
      driver: local

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: tallgrass
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new volume answers on its socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tallgrass]
      interval: 5s
      retries: 24
    restart: unless-stopped
    logging:
      driver: local

volumes:
  data:
  postgres:
