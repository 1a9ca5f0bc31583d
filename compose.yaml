# Put DOMAIN=folio.example.com in a file named .env beside this one, and run: docker compose up -d --build
# docs/docker.md has the rest.
name: coursefolio

services:
  app:
    build: .
    restart: unless-stopped
    init: true
    environment:
      APP_URL: https://${DOMAIN:?Set DOMAIN in .env to the site's host name, such as folio.example.com}
      CONTENT_URL: https://${CONTENT_DOMAIN:-content.${DOMAIN}}
      TRUST_PROXY: "true"
      SMTP_URL: ${SMTP_URL:-}
      MAIL_FROM: ${MAIL_FROM:-}
      PAGE_CACHE_MB: ${PAGE_CACHE_MB:-}
      DNS_SERVERS: ${DNS_SERVERS:-}
    volumes:
      - data:/data
      - uploads:/uploads
    # Requests get eight seconds to finish, and jobs three more.
    stop_grace_period: 15s
    cap_drop: [ALL]

  caddy:
    image: caddy:2.11
    restart: unless-stopped
    user: "1000:1000"
    depends_on: [app]
    environment:
      DOMAIN: ${DOMAIN}
      CONTENT_DOMAIN: ${CONTENT_DOMAIN:-content.${DOMAIN}}
      APP_UPSTREAM: app:3000
      CONTENT_UPSTREAM: app:3001
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./app/cli/init/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]

volumes:
  data:
  uploads:
  certificates:
