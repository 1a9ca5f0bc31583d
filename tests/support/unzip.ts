import yauzl from "yauzl";

export async function unzip(bytes) {
  const files = {};
  const archive = await yauzl.fromBufferPromise(bytes);
  for await (const entry of archive.eachEntry()) {
    files[entry.fileName] = Buffer.concat(await (await archive.openReadStreamPromise(entry)).toArray());
  }
  return files;
}

export async function download(owner, format) {
  const answer = await fetch((await owner.get(`/api/profile/export?format=${format}`)).headers.get("Location"));
  return Buffer.from(await answer.arrayBuffer());
}
