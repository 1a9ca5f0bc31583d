import { randomBytes, randomUUID } from "node:crypto";

export interface Answer {
  status: number;
  headers: Headers;
  text: string;
  // biome-ignore lint/suspicious/noExplicitAny: callers read whatever the API sent
  json: any;
}

export const PASSWORD = "correct horse battery";

/** Talks to a site as one person would, keeping their cookies. Redirects are not followed. */
export class Client {
  readonly cookies = new Map<string, string>();
  id = "";
  username = "";
  email = "";

  constructor(
    readonly site: { url: string },
    readonly headers: Record<string, string> = {},
  ) {}

  /** Behind a trusted proxy each signs up from an address of their own, so that many can share a site. */
  static async member(
    site: { url: string; env?: Record<string, string> },
    username = `m${randomUUID().slice(0, 8)}`,
  ): Promise<Client> {
    const client = Object.assign(new Client(site), { username, email: `${username.toLowerCase()}@example.com` });
    const from = site.env?.TRUST_PROXY ? { "X-Forwarded-For": `10.${randomBytes(3).join(".")}` } : undefined;
    const registered = await client.post("/api/users", { username, email: client.email, password: PASSWORD }, from);
    if (registered.status !== 201) throw new Error(registered.text);
    client.id = registered.json.userId;
    await client.post("/api/login", { email_or_username: username, password: PASSWORD });
    return client;
  }

  /** Claims the site by the link that it printed, so it works once for a site. */
  static async admin(site: { url: string; output(): string }, username = "boss"): Promise<Client> {
    const client = Object.assign(new Client(site), { username, email: `${username}@example.com` });
    const [link = ""] = /\/setup\?token=\S+/.exec(site.output()) ?? [];
    await client.submit(link, { username, email: client.email, password: PASSWORD, password_confirmation: PASSWORD });
    client.id = (await client.get("/api/profile")).json.id;
    if (!client.id) throw new Error("The site could not be claimed.");
    return client;
  }

  async send(method: string, path: string, body?: unknown, extra: Record<string, string> = {}): Promise<Answer> {
    const isRaw =
      body === undefined ||
      typeof body === "string" ||
      [FormData, URLSearchParams, Blob].some((kind) => body instanceof kind);
    const cookie = [...this.cookies].map(([name, value]) => `${name}=${value}`).join("; ");
    const response = await fetch(new URL(path, this.site.url), {
      method,
      redirect: "manual",
      body: isRaw ? (body as BodyInit) : JSON.stringify(body),
      headers: {
        ...(!isRaw && { "Content-Type": "application/json" }),
        ...(cookie && { Cookie: cookie }),
        ...this.headers,
        ...extra,
      },
    });
    for (const header of response.headers.getSetCookie()) {
      const [, name = "", value] = /^([^=]+)=([^;]*)/.exec(header) ?? [];
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    const text = await response.text();
    const json =
      text && response.headers.get("Content-Type")?.startsWith("application/json") ? JSON.parse(text) : undefined;
    return { status: response.status, headers: response.headers, text, json };
  }

  get(path: string, headers?: Record<string, string>): Promise<Answer> {
    return this.send("GET", path, undefined, headers);
  }

  post(path: string, body?: unknown, headers?: Record<string, string>): Promise<Answer> {
    return this.send("POST", path, body, headers);
  }

  put(path: string, body?: unknown): Promise<Answer> {
    return this.send("PUT", path, body);
  }

  delete(path: string): Promise<Answer> {
    return this.send("DELETE", path);
  }

  /** Submits a screen's form, as a browser without scripts would. */
  submit(path: string, fields: Record<string, string | string[] | File>): Promise<Answer> {
    const form = new FormData();
    for (const [name, values] of Object.entries(fields)) for (const value of [values].flat()) form.append(name, value);
    return this.post(path, form);
  }

  async createProject(fields: Record<string, unknown> = {}): Promise<string> {
    const created = await this.post("/api/projects", { title: "Ladder safety", ...fields });
    if (created.status !== 201) throw new Error(created.text);
    return created.json.project.id;
  }

  uploadCourse(projectId: string, bytes: BlobPart, name = "course.zip"): Promise<Answer> {
    return this.submit(`/api/projects/${projectId}/course`, { course_zip: new File([bytes], name) });
  }
}
