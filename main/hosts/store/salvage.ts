// Keeps all that is sound of a parsed file, so that one bad entry costs only itself.

import type { z } from 'zod';

const FAULTS_TOLD = 3;

type Holder = Record<PropertyKey, unknown>;

export const describeIssue = ({ path, message }: z.core.$ZodIssue) =>
  `${path.map(String).join('.')}: ${message}`;

/** Where the faulty value is or, if the fault is that it is missing, what should have held it. */
function locate(root: Holder, path: readonly PropertyKey[]): [Holder, PropertyKey] | undefined {
  let found: [Holder, PropertyKey] | undefined;
  let value: unknown = root;
  for (const key of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) break;
    found = [value as Holder, key];
    value = (value as Holder)[key];
  }
  return found;
}

function remove(places: readonly (readonly [Holder, PropertyKey])[]): void {
  for (const [holder, key] of places) Reflect.deleteProperty(holder, key);
  for (const holder of new Set<unknown>(places.map(([each]) => each))) {
    if (!Array.isArray(holder)) continue;
    const kept: unknown[] = Object.values(holder);
    Object.assign(holder, kept).length = kept.length;
  }
}

/** Takes the faults out of `fields`, and says what they were. `schema` must accept `{}`. */
export function salvage<Value>(
  fields: Holder,
  schema: z.ZodType<Value>,
): { readonly value: Value; readonly damage: string | undefined } {
  let damage: string | undefined;
  for (;;) {
    const result = schema.safeParse(fields);
    if (result.success) return { value: result.data, damage };
    const { issues } = result.error;
    const untold = issues.length - FAULTS_TOLD;
    damage ??= issues
      .slice(0, FAULTS_TOLD)
      .map(describeIssue)
      .concat(untold > 0 ? `and ${untold} more` : [])
      .join('; ');
    const places = issues.map(({ path }) => locate(fields, path)).filter((place) => !!place);
    if (places.length === 0) return { value: schema.parse({}), damage };
    remove(places);
  }
}
