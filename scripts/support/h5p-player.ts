import { filesOfPinned, type Pin } from "./pinned-package";

/**
 * It is not a dependency, because its install script fails under npm and npm 10 cannot be told to skip just that one.
 * With a new version, review licences/H5P-NOTICE.txt and `CORE` in app/domain/courses/check-up/h5p-core.server.ts.
 */
const PLAYER: Pin = {
  spec: "h5p-standalone@3.8.2",
  integrity: "sha512-r7eQtTzBk/dbaQZ+tA9XD5FeSmyMxlypRZXudiheCnC8zAT0/zNgUvO4MZtZaznwfYVo98o7do5uxLTUQrxxwg==",
  cache: "node_modules/.cache/h5p-standalone-3.8.2.tgz",
};

/** The files of h5p-standalone. Without them nothing can be built, so it says why and ends the process. */
export function h5pPlayerFiles(): Map<string, Buffer> {
  try {
    return filesOfPinned(PLAYER);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  }
}
