// Tests of shape, for saved state: anything could have happened to it since it was written.

/** @typedef {(value: any) => boolean} Fits */

// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Shape = (() => {
  /** @type {Fits} */
  const text = (value) => typeof value === "string";
  /** @type {Fits} */
  const flag = (value) => typeof value === "boolean";
  /** @type {Fits} */
  const whole = Number.isSafeInteger;
  /** @type {Fits} */
  const object = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
  /** @type {(most?: number) => Fits} */
  const count = (most) => (value) => whole(value) && value >= 0 && value <= (most ?? value);
  /** @type {(options: string[]) => Fits} */
  const oneOf = (options) => (value) => options.includes(value);
  /** @type {(fits: Fits) => Fits} */
  const maybe = (fits) => (value) => value === null || value === undefined || fits(value);
  /** @type {(fits: Fits, length?: number) => Fits} */
  const list = (fits, length) => (value) =>
    Array.isArray(value) && value.length === (length ?? value.length) && value.every(fits);
  /** @type {(shape: Record<string, Fits>) => Fits} */
  const fields = (shape) => (value) =>
    object(value) && Object.entries(shape).every(([name, fits]) => fits(value[name]));

  return { text, flag, whole, object, count, oneOf, maybe, list, fields };
})();
