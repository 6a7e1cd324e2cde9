import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** Bytes to text, a piece at a time. A byte-order mark stays, so that the validator can name it. */
export function* decode(chunks: Iterable<Uint8Array>): Generator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8", { ignoreBOM: true });
    yield decoder.decode(chunk, { stream: true });
  }
  yield decoder?.decode() ?? "";
}
