import { UserError } from '../../../shared/errors.ts';

/** A parser for a flag's value. */
export const wholeNumber = (flag: string, min: number, max: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new UserError(`${flag} must be a whole number from ${min} to ${max}, not "${text}".`);
};
