// Uploads a file with tus-js-client, and prints the upload's URL, then the offsets that were taken.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(new URL("../../services/browser/", import.meta.url));
const { Upload } = require("tus-js-client");

const [path, options] = process.argv.slice(2);
const upload = new Upload(readFileSync(path), {
  retryDelays: Array(600).fill(100),
  onUploadUrlAvailable: () => console.log(upload.url),
  onChunkComplete: (_, offset) => console.log(offset),
  onError(error) {
    console.error(error.message);
    process.exit(1);
  },
  ...JSON.parse(options),
});
upload.start();
