import type { Numbers } from './statistics.ts';

/** Numbers as they are kept in a model file: little-endian integers in base64, times a step. */
export interface Packed {
  /** 8, 16 or 32. */
  bits: number;
  step: number;
  data: string;
}

function integersOf(bits: number, buffer: ArrayBuffer): Int8Array | Int16Array | Int32Array {
  if (bits === 8) return new Int8Array(buffer);
  return bits === 16 ? new Int16Array(buffer) : new Int32Array(buffer);
}

function largestOf(values: Numbers): number {
  let largest = 0;
  for (let index = 0; index < values.length; index++) largest = Math.max(largest, Math.abs(values[index]));
  return largest;
}

function encode(values: Numbers, bits: number, step: number): Packed {
  const buffer = new ArrayBuffer((values.length * bits) / 8);
  integersOf(bits, buffer).set(Float64Array.from(values, (value) => Math.round(value / step)));
  const binary = Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join('');
  return { bits, step, data: btoa(binary) };
}

/** Rounds to even steps from zero to the largest magnitude; zero stays exactly zero. */
export function pack(values: Numbers, bits: 8 | 16 = 16): Packed {
  return encode(values, bits, largestOf(values) / (2 ** (bits - 1) - 1) || 1);
}

/** Keeps 32-bit signed integers exactly, in the fewest bytes. */
export function packIntegers(values: Numbers): Packed {
  const largest = largestOf(values);
  return encode(values, [8, 16].find((bits) => largest < 2 ** (bits - 1)) ?? 32, 1);
}

/** Rounds to multiples of `step`. The coarser it is, the better the file compresses. */
export function packInSteps(values: Numbers, step: number): Packed {
  return { ...packIntegers(Float64Array.from(values, (value) => value / step)), step };
}

/** The stored integers, not multiplied by the step. */
export function unpackIntegers({ bits, data }: Packed): Int8Array | Int16Array | Int32Array {
  const binary = atob(data);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return integersOf(bits, bytes.buffer);
}

export function unpack(packed: Packed): Float32Array {
  const values = new Float32Array(unpackIntegers(packed));
  for (let index = 0; index < values.length; index++) values[index] *= packed.step;
  return values;
}
