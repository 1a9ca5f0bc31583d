import { createHash } from "node:crypto";

/** A real PDF of US Letter pages, each with one line of Helvetica. */
export const pdfWith = (pageTexts: string[], name = "Guide.pdf"): File =>
  pdfOf(
    pageTexts.map((text) => ({ text })),
    { name },
  );

interface Page {
  text?: string;
  size?: [width: number, height: number];
  /** More entries for the page's dictionary. */
  entries?: string;
  /** Its content in place of the text, already in the encoding that `filter` names. */
  content?: Buffer;
  filter?: string;
}

interface PdfOptions {
  name?: string;
  /** More entries for the catalogue. */
  catalogue?: string;
  password?: string;
}

export function pdfOf(pages: Page[], { name = "Guide.pdf", catalogue = "", password }: PdfOptions = {}): File {
  const lock = password === undefined ? undefined : lockWith(password);
  const objects = [
    `<< /Type /Catalog /Pages 2 0 R ${catalogue} >>`,
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, index) => pageRef(index + 1)).join(" ")}] >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
  ];
  for (const { text = "", size = [612, 792], entries = "", content, filter } of pages) {
    const number = objects.length + 2;
    const line = `BT /F1 24 Tf 72 ${size[1] - 96} Td (${text.replace(/[\\()]/g, "\\$&")}) Tj ET`;
    const plain = content ?? Buffer.from(line, "latin1");
    const bytes = lock?.encrypt(number, plain) ?? plain;
    objects.push(
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 ${size.join(" ")}] /Resources << /Font << /F1 3 0 R >> >> /Contents ${number} 0 R ${entries} >>`,
      `<< /Length ${bytes.length} ${filter ? `/Filter ${filter}` : ""} >>\nstream\n${bytes.toString("latin1")}\nendstream`,
    );
  }
  return new File([fileOf(objects, lock?.trailer ?? "")], name, { type: "application/pdf" });
}

export const pageRef = (pageNumber: number): string => `${2 + 2 * pageNumber} 0 R`;

/** A page's `entries` for links, one under another, each with an action such as `/S /URI /URI (https://example.com)`. */
export const links = (...actions: string[]): string =>
  `/Annots [${actions.map((action, index) => `<< /Subtype /Link /Rect [72 ${600 - 70 * index} 300 ${660 - 70 * index}] /A << ${action} >> >>`).join(" ")}]`;

function fileOf(objects: string[], trailer: string): Buffer {
  let body = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(body.length).padStart(10, "0")} 00000 n \n`;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const end = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${trailer} >>\nstartxref\n${body.length}\n%%EOF\n`;
  return Buffer.from(body + table + end, "latin1");
}

const PADDING = Buffer.from("28bf4e5e4e758a4164004e56fffa01082e2e00b6d0683e802f0ca9fe6453697a", "hex");

/** The standard security handler at revision 2, which is the shortest to write. */
function lockWith(password: string) {
  const md5 = (...parts: Buffer[]) => createHash("md5").update(Buffer.concat(parts)).digest();
  const padded = Buffer.concat([Buffer.from(password, "latin1"), PADDING], 32);
  const [id, permissions] = [Buffer.alloc(16, 1), Buffer.from("fcffffff", "hex")];
  const owner = rc4(md5(padded).subarray(0, 5), padded);
  const key = md5(padded, owner, permissions, id).subarray(0, 5);
  const hex = (bytes: Buffer) => `<${bytes.toString("hex")}>`;
  return {
    trailer: `/ID [${hex(id)} ${hex(id)}] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${hex(owner)} /U ${hex(rc4(key, PADDING))} >>`,
    encrypt: (number: number, bytes: Buffer) =>
      rc4(md5(key, Buffer.from([number, number >> 8, 0, 0, 0])).subarray(0, 10), bytes),
  };
}

/** OpenSSL 3 no longer offers it. */
function rc4(key: Buffer, bytes: Buffer): Buffer {
  const state = Array.from({ length: 256 }, (_, index) => index);
  let [i, j] = [0, 0];
  const swap = () => ([state[i], state[j]] = [state[j], state[i]]);
  for (; i < 256; i++) {
    j = (j + state[i] + key[i % key.length]) % 256;
    swap();
  }
  [i, j] = [0, 0];
  return Buffer.from(
    bytes.map((byte) => {
      i = (i + 1) % 256;
      j = (j + state[i]) % 256;
      swap();
      return byte ^ state[(state[i] + state[j]) % 256];
    }),
  );
}
