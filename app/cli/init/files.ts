import { readFileSync } from "node:fs";
import type { Install } from "./install";

export interface Addresses {
  domain: string;
  contentDomain: string;
  port: number;
  contentPort: number;
}

export const SETTINGS_PATH = "/etc/coursefolio.env";

/** Both systemd and Node's `--env-file` read this, so it has only what they read alike. */
export function settingsFile({ domain, contentDomain, port, contentPort }: Addresses): string {
  return `# Coursefolio's settings. After a change: systemctl restart coursefolio
APP_URL=https://${domain}
CONTENT_URL=https://${contentDomain}
HOST=127.0.0.1
PORT=${port}
CONTENT_PORT=${contentPort}
TRUST_PROXY=true
DATA_DIR=/var/lib/coursefolio/data
UPLOADS_DIR=/var/lib/coursefolio/uploads

# For email, take the # off these lines. Percent-encode the user and the password.
#SMTP_URL=smtps://user:password@mail.example.com
#MAIL_FROM=no-reply@${domain}
`;
}

/** compose.yaml gives Caddy the same file, and these values as environment variables. */
export function caddyfile({ domain, contentDomain, port, contentPort }: Addresses): string {
  return readFileSync("app/cli/init/Caddyfile", "utf8")
    .replaceAll("{$DOMAIN}", domain)
    .replaceAll("{$CONTENT_DOMAIN}", contentDomain)
    .replaceAll("{$APP_UPSTREAM}", `127.0.0.1:${port}`)
    .replaceAll("{$CONTENT_UPSTREAM}", `127.0.0.1:${contentPort}`);
}

export function unitFile({ node, script, mounts }: Install): string {
  const quote = (path: string): string => `"${path.replaceAll("%", "%%")}"`;
  // systemd expands variables in the arguments, and not in the program's path.
  const command = `${quote(node)} ${quote(script).split("$").join("$$")} serve`;
  // Nothing can be mounted under a home folder that `ProtectHome=true` has closed.
  const home =
    mounts.length > 0 ? `ProtectHome=tmpfs\nBindReadOnlyPaths=${mounts.map(quote).join(" ")}` : "ProtectHome=true";
  return `[Unit]
Description=Coursefolio
After=network.target

[Service]
User=coursefolio
EnvironmentFile=${SETTINGS_PATH}
StateDirectory=coursefolio
StateDirectoryMode=0700
WorkingDirectory=/var/lib/coursefolio
ExecStart=${command}
Restart=on-failure
RestartSec=2
KillMode=mixed
NoNewPrivileges=true
PrivateTmp=true
ProtectSystem=strict
${home}

[Install]
WantedBy=multi-user.target
`;
}
