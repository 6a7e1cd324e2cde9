/** What `get` gives for a place with no mark. It is above any count of turns. */
const UNMARKED = 1 << 20;

const VALUE_BITS = 9;

/** A table of small numbers, from −1 up, that is cleared in constant time. */
export class Marks {
  private entries = new Int32Array(0);
  private generation = 1;

  /** Makes room, and keeps what is there. */
  reserve(places: number): void {
    if (places <= this.entries.length) return;
    const larger = new Int32Array(places);
    larger.set(this.entries);
    this.entries = larger;
  }

  clear(): void {
    if (++this.generation < 1 << (31 - VALUE_BITS)) return;
    this.entries.fill(0);
    this.generation = 1;
  }

  get(place: number): number {
    const entry = this.entries[place];
    return entry >> VALUE_BITS === this.generation ? (entry & ((1 << VALUE_BITS) - 1)) - 1 : UNMARKED;
  }

  has(place: number): boolean {
    return this.entries[place] >> VALUE_BITS === this.generation;
  }

  set(place: number, value = 0): void {
    this.entries[place] = (this.generation << VALUE_BITS) | (value + 1);
  }

  /** Marks a place, and says whether it was free. */
  claim(place: number): boolean {
    if (this.has(place)) return false;
    this.set(place);
    return true;
  }

  unset(place: number): void {
    this.entries[place] = 0;
  }
}
