const ZERO = 48;
export const SPACE = 32;
export const NEWLINE = 10;

/** Ten digits and what follows them. */
const LONGEST_NUMBER = 11;

/** Writes a number's digits, and returns the index after the last. */
function put(bytes: Uint8Array, start: number, value: number): number {
  if (value < 10) {
    bytes[start] = ZERO + value;
    return start + 1;
  }
  let end = start + 2;
  for (let bound = 100; value >= bound; bound *= 10) end++;
  for (let at = end - 1, rest = value | 0; at >= start; at--) {
    const tens = (rest / 10) | 0;
    bytes[at] = ZERO + rest - 10 * tens;
    rest = tens;
  }
  return end;
}

/** Builds text as bytes, with no string for each number: most of a run's own time is spent here. */
export class ByteWriter {
  private bytes: Uint8Array;
  private length = 0;

  constructor(expectedLength: number) {
    this.bytes = new Uint8Array(expectedLength + 16);
  }

  number(value: number, after: number): void {
    if (this.length + LONGEST_NUMBER > this.bytes.length) this.grow(LONGEST_NUMBER);
    this.length = put(this.bytes, this.length, value);
    this.bytes[this.length++] = after;
  }

  /** A line of numbers. A large board is nearly all of an input, so this keeps its state in locals. */
  line(values: Int32Array, from: number, to: number): void {
    if (this.length + LONGEST_NUMBER * (to - from) > this.bytes.length) this.grow(LONGEST_NUMBER * (to - from));
    const { bytes } = this;
    let at = this.length;
    for (let index = from; index < to; index++) {
      at = put(bytes, at, values[index]);
      bytes[at++] = SPACE;
    }
    bytes[at - 1] = NEWLINE;
    this.length = at;
  }

  ascii(text: string): void {
    if (this.length + text.length > this.bytes.length) this.grow(text.length);
    for (let at = 0; at < text.length; at++) this.bytes[this.length++] = text.charCodeAt(at);
  }

  written(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }

  private grow(atLeast: number): void {
    const larger = new Uint8Array(2 * this.bytes.length + atLeast);
    larger.set(this.bytes);
    this.bytes = larger;
  }
}
