import { networkInterfaces } from "node:os";
import ipaddr from "ipaddr.js";
import { type Addresses, SETTINGS_PATH } from "./files";
import { closedFolders, type Install } from "./install";

export function instructions(folder: string, addresses: Addresses, install: Install): string {
  const opening = closedFolders(install).map((closed) => `\n   sudo chmod o+x ${shellWord(closed)}`);
  const command = asService(install);
  return `Wrote coursefolio.env, Caddyfile and coursefolio.service to ${folder}.

1. Add these DNS records, and let ports 80 and 443 through any firewall.

${dnsRecords(addresses).join("\n")}

2. Install Caddy, and make the service's user${opening.length > 0 ? ", who must be able to reach the code" : ""}.

   sudo apt-get update && sudo apt-get install -y caddy
   sudo useradd --system --user-group --home-dir /var/lib/coursefolio --shell /usr/sbin/nologin coursefolio${opening.join("")}

3. Put the files in place. One that is there already is kept, with a number after its name.
   If this Caddy serves other sites, add to its Caddyfile instead.

   cd ${shellWord(folder)}
   sudo install --backup=numbered -m 600 -o coursefolio coursefolio.env ${SETTINGS_PATH}
   sudo install --backup=numbered -m 644 coursefolio.service /etc/systemd/system/
   sudo install --backup=numbered -m 644 Caddyfile /etc/caddy/

4. Start both. Caddy gets the certificates once the DNS records answer.

   sudo systemctl daemon-reload
   sudo systemctl enable coursefolio caddy
   sudo systemctl restart coursefolio caddy

5. Open the link that makes the first admin. It lasts an hour, and a restart prints a new one.

   sudo journalctl -u coursefolio -f

To check the site or back it up, with its own user and settings:

   ${command} doctor
   ${command} backup

For email, set SMTP_URL in ${SETTINGS_PATH}. To schedule backups, open https://${addresses.domain}/admin/settings.

The service runs Node ${process.versions.node} from ${install.node}. If that moves, run init again.
Do not swap it for Debian 12's own nodejs package: that is version 18, which is too old.`;
}

function dnsRecords({ domain, contentDomain }: Addresses): string[] {
  const own = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ address }) => ipaddr.parse(address).range() === "unicast");
  const [v4 = "(this server's public IPv4 address)", v6 = "(its IPv6 address, only if it has one)"] = [
    own.find(({ family }) => family === "IPv4")?.address,
    own.find(({ family }) => family === "IPv6")?.address,
  ];
  const width = Math.max(domain.length, contentDomain.length);
  return [domain, contentDomain].flatMap((name) => [
    `   ${name.padEnd(width)}  A     ${v4}`,
    `   ${name.padEnd(width)}  AAAA  ${v6}`,
  ]);
}

/** A home folder is often closed to other users, so code in one is reached through the unit's own mounts. */
function asService({ node, script, mounts }: Install): string {
  const bound = mounts.map((path) => `"${path}"`).join(" ");
  const runner =
    mounts.length > 0
      ? `sudo systemd-run --quiet --pipe --collect --uid=coursefolio -p ProtectHome=tmpfs -p ${shellWord(`BindReadOnlyPaths=${bound}`)}`
      : "sudo -u coursefolio";
  return `${runner} ${shellWord(node)} --env-file=${SETTINGS_PATH} ${shellWord(script)}`;
}

function shellWord(text: string): string {
  return /^[\w@./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
