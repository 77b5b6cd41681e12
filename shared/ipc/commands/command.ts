import { z } from 'zod';

export function command<const Name extends string, Shape extends z.ZodRawShape>(
  name: Name,
  shape: Shape,
) {
  return z.strictObject({ name: z.literal(name), ...shape });
}
