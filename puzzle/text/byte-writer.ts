const ZERO = 48;
export const SPACE = 32;
export const NEWLINE = 10;

/** Builds text as bytes, with no string for each number: most of a run's own time is spent here. */
export class ByteWriter {
  private bytes: Uint8Array;
  private length = 0;

  constructor(expectedLength: number) {
    this.bytes = new Uint8Array(expectedLength + 16);
  }

  number(value: number, after: number): void {
    if (this.length + 11 > this.bytes.length) this.grow(11);
    if (value < 10) {
      this.bytes[this.length++] = ZERO + value;
    } else {
      const start = this.length;
      for (let rest = value; rest > 0; rest = (rest / 10) | 0) this.length++;
      for (let at = this.length - 1, rest = value; at >= start; at--, rest = (rest / 10) | 0) {
        this.bytes[at] = ZERO + (rest % 10);
      }
    }
    this.bytes[this.length++] = after;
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
