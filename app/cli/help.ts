export const HELP = `Usage: coursefolio <command>

  init --domain <host name> [--content-domain <host name>] [--dir <folder>] [--force]
                              Write the settings, a Caddyfile and a systemd unit for a server,
                              and print the remaining steps. --force overwrites files that differ.
  serve                       Migrate the database and run the site.
  admin create --username <name> --email <address> [--password <password>]
                              Add an admin.
  admin reset-password <username or email> [--password <password>]
                              Set anyone's password, and end their sessions.
  backup [file or folder/] [--allow-incomplete]
                              Write the whole site to one zip, and verify it. Safe while it runs.
                              The default folder is DATA_DIR/backups.
  restore <file> [--force] [--allow-incomplete]
                              Verify a backup and restore it. The site must be stopped.
                              --force moves an existing site aside first.
  doctor                      Check the settings, database, uploads and mail.
  --help, --version

--allow-incomplete accepts a backup that lacks uploads which its database lists.

Without --password, a password is made and printed. "--password -" reads it from standard input.

Settings are environment variables: HOST, PORT, CONTENT_PORT, APP_URL, CONTENT_URL, TRUST_PROXY,
SMTP_URL, MAIL_FROM, DATA_DIR (./data), UPLOADS_DIR (./uploads), PAGE_CACHE_MB (32; 0 turns it off)
and DNS_SERVERS (the system's). See docs/self-hosting.md.`;
