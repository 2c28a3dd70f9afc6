/** SHA-256 (FIPS 180-4) piece by piece. Web Crypto needs all of a file in memory at once. */

const PRIMES: number[] = [];
for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);

const fraction = (root: number) => ((root % 1) * 2 ** 32) | 0;
const ROUNDS = Int32Array.from(PRIMES, (prime) => fraction(Math.cbrt(prime)));

const at = (list: Int32Array, index: number) => list[index] as number;
const rotate = (word: number, bits: number) => (word >>> bits) | (word << (32 - bits));

export class Sha256 {
  readonly #state = Int32Array.from(PRIMES.slice(0, 8), (prime) => fraction(Math.sqrt(prime)));
  readonly #block = new Uint8Array(64);
  readonly #view = new DataView(this.#block.buffer);
  readonly #words = new Int32Array(64);
  #size = 0;

  update(bytes: Uint8Array): this {
    for (let start = 0; start < bytes.length; ) {
      const filled = this.#size % 64;
      const piece = bytes.subarray(start, start + 64 - filled);
      this.#block.set(piece, filled);
      start += piece.length;
      this.#size += piece.length;
      if (this.#size % 64 === 0) this.#compress();
    }
    return this;
  }

  /** Finishes the hash, and returns it in hex. */
  hex(): string {
    const padding = new Uint8Array(((119 - (this.#size % 64)) % 64) + 9);
    padding[0] = 0x80;
    new DataView(padding.buffer).setBigUint64(padding.length - 8, BigInt(this.#size) * 8n);
    this.update(padding);
    return Array.from(this.#state, (word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
  }

  #compress(): void {
    const [w, state] = [this.#words, this.#state];
    for (let n = 0; n < 16; n++) w[n] = this.#view.getInt32(4 * n);
    for (let n = 16; n < 64; n++) {
      const [x, y] = [at(w, n - 15), at(w, n - 2)];
      const early = rotate(x, 7) ^ rotate(x, 18) ^ (x >>> 3);
      const late = rotate(y, 17) ^ rotate(y, 19) ^ (y >>> 10);
      w[n] = at(w, n - 16) + early + at(w, n - 7) + late;
    }
    let [a, b, c, d] = [at(state, 0), at(state, 1), at(state, 2), at(state, 3)];
    let [e, f, g, h] = [at(state, 4), at(state, 5), at(state, 6), at(state, 7)];
    for (let n = 0; n < 64; n++) {
      const choice = (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g));
      const first = (h + choice + at(ROUNDS, n) + at(w, n)) | 0;
      const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (c & (a ^ b)));
      [h, g, f, e] = [g, f, e, (d + first) | 0];
      [d, c, b, a] = [c, b, a, (first + second) | 0];
    }
    [a, b, c, d, e, f, g, h].forEach((word, n) => {
      state[n] = at(state, n) + word;
    });
  }
}
