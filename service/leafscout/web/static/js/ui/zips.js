// Reading and making zips in the browser. Their libraries load at first use.

/** Each file in a zip, as `{ path, read() }`. Only its index is read. The server explains a damaged one. */
export async function filesInZip(zip) {
  const { unzipRaw } = await import("../../vendor/unzipit/unzipit.module.js");
  const { entries } = await unzipRaw(zip).catch(() => ({ entries: [] }));
  return entries
    .filter((entry) => !entry.isDirectory)
    .map((entry) => ({
      path: entry.name,
      read: async () => new File([await entry.blob()], entry.name.split("/").at(-1)),
    }));
}

/** Chosen files as one zip, with their folders. */
export async function zipOf(chosen, name) {
  const { downloadZip } = await import("../../vendor/client-zip/index.js");
  const entries = chosen.map(({ file, path }) => ({ input: file, name: path }));
  return new File([await downloadZip(entries).blob()], name);
}
