// Exact integers that stay fast while they are small.

import { checkPrimeSync } from "node:crypto";

/** An integer of any size. It is a bigint only if a number could not hold it, so that `===` and `<` both work. */
export type Int = number | bigint;

const SAFE = BigInt(Number.MAX_SAFE_INTEGER);

export function toInt(value: bigint): Int {
  return value >= -SAFE && value <= SAFE ? Number(value) : value;
}

/** `digits` may have a sign. */
export function parseWhole(digits: string): Int {
  // Adding 0 turns "-0" into 0.
  return digits.length <= 15 ? Number(digits) + 0 : toInt(BigInt(digits));
}

export function add(a: Int, b: Int): Int {
  const sum = typeof a === "number" && typeof b === "number" ? a + b : Number.NaN;
  return Number.isSafeInteger(sum) ? sum + 0 : toInt(BigInt(a) + BigInt(b));
}

export function subtract(a: Int, b: Int): Int {
  return add(a, -b);
}

export function multiply(a: Int, b: Int): Int {
  const product = typeof a === "number" && typeof b === "number" ? a * b : Number.NaN;
  return Number.isSafeInteger(product) ? product + 0 : toInt(BigInt(a) * BigInt(b));
}

/** Rounds down. */
export function divide(a: Int, b: Int): Int {
  if (typeof a === "number" && typeof b === "number" && Math.abs(a) < 2 ** 52) return Math.floor(a / b) + 0;
  const [dividend, divisor] = [BigInt(a), BigInt(b)];
  const isInexactAndNegative = dividend % divisor !== 0n && dividend < 0n !== divisor < 0n;
  return toInt(dividend / divisor - (isInexactAndNegative ? 1n : 0n));
}

export function abs(value: Int): Int {
  return value < 0 ? -value : value;
}

export function min(a: Int, b: Int): Int {
  if (a < b) return a;
  return b;
}

export function max(a: Int, b: Int): Int {
  if (a > b) return a;
  return b;
}

export function clamp(value: Int, least: Int, most: Int): Int {
  return max(least, min(value, most));
}

export function gcd(a: Int, b: Int): Int {
  let [first, second] = [BigInt(abs(a)), BigInt(abs(b))];
  while (second > 0n) [first, second] = [second, first % second];
  return toInt(first);
}

export function isPrime(value: Int): boolean {
  // Trial division is quicker than `checkPrimeSync` for a small number, and rules out most large ones.
  const divisors = Math.min(Math.sqrt(Number(value)), value < 2 ** 32 ? 2 ** 16 : 50);
  for (let divisor = 2; divisor <= divisors; divisor += 1 + (divisor % 2))
    if (typeof value === "number" ? value % divisor === 0 : value % BigInt(divisor) === 0n) return false;
  return value > 1 && (value < 2 ** 32 || checkPrimeSync(BigInt(value)));
}

/** Prints a real number that is held in units of its last digit. */
export function withPoint(units: Int, decimals: number): string {
  const digits = String(abs(units)).padStart(decimals + 1, "0");
  return decimals === 0
    ? String(units)
    : `${units < 0 ? "-" : ""}${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
}
