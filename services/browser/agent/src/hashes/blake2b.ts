/** BLAKE2b (RFC 7693), which names calls. Web Crypto lacks it. Each word is a low and a high half. */

const IV = [
  0xf3bcc908, 0x6a09e667, 0x84caa73b, 0xbb67ae85, 0xfe94f82b, 0x3c6ef372, 0x5f1d36f1, 0xa54ff53a,
  0xade682d1, 0x510e527f, 0x2b3e6c1f, 0x9b05688c, 0xfb41bd6b, 0x1f83d9ab, 0x137e2179, 0x5be0cd19,
];
const SIGMA = [
  "0123456789abcdef",
  "ea489fd61c02b753",
  "b8c052fdae367194",
  "7931dcbe265a40f8",
  "905724afe1bc683d",
  "2c6a0b834d75fe19",
  "c51fed4a0763928b",
  "db7ec13950f4862a",
  "6fe9b308c2d714a5",
  "a2847615fb9e3cd0",
].map((row) => Array.from(row, (digit) => 2 * Number.parseInt(digit, 16)));
const MIXES = ["048c", "159d", "26ae", "37bf", "05af", "16bc", "278d", "349e"].map(
  (words) => Array.from(words, (digit) => 2 * Number.parseInt(digit, 16)) as Four,
);

type Four = [number, number, number, number];

const at = (list: ArrayLike<number>, index: number) => list[index] as number;

function add(v: Uint32Array, to: number, from: Uint32Array, index: number): void {
  const low = at(v, to) + at(from, index);
  v[to + 1] = at(v, to + 1) + at(from, index + 1) + (low > 0xffffffff ? 1 : 0);
  v[to] = low;
}

function xorAndRotate(v: Uint32Array, to: number, from: number, bits: number): void {
  const [swap, by] = [bits >> 5, bits & 31];
  const low = at(v, to + swap) ^ at(v, from + swap);
  const high = at(v, to + 1 - swap) ^ at(v, from + 1 - swap);
  v[to] = by ? (low >>> by) | (high << (32 - by)) : low;
  v[to + 1] = by ? (high >>> by) | (low << (32 - by)) : high;
}

/** Returns the digest in hex. */
export function blake2b(bytes: Uint8Array, size: number): string {
  const state = Uint32Array.from(IV);
  state[0] = at(state, 0) ^ 0x01010000 ^ size;
  const [v, block] = [new Uint32Array(32), new Uint32Array(32)];
  for (let start = 0; !start || start < bytes.length; start += 128) {
    const end = Math.min(start + 128, bytes.length);
    new Uint8Array(block.fill(0).buffer).set(bytes.subarray(start, end));
    v.set(state);
    v.set(IV, 16);
    v[24] = at(v, 24) ^ end;
    if (end === bytes.length) v.set([~at(v, 28), ~at(v, 29)], 28);
    for (let round = 0; round < 12; round++) {
      const order = SIGMA[round % 10] as number[];
      for (let step = 0; step < 16; step++) {
        const [a, b, c, d] = MIXES[step >> 1] as Four;
        add(v, a, v, b);
        add(v, a, block, at(order, step));
        xorAndRotate(v, d, a, step & 1 ? 16 : 32);
        add(v, c, v, d);
        xorAndRotate(v, b, c, step & 1 ? 63 : 24);
      }
    }
    for (let n = 0; n < 16; n++) state[n] = at(state, n) ^ at(v, n) ^ at(v, n + 16);
  }
  const digest = new Uint8Array(state.buffer, 0, size);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
