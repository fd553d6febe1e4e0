import { z } from 'zod'

export const savedStack = z.object({
  item: z.string(),
  count: z.int().positive(),
  found: z.literal(true).optional(),
  loaded: z.string().optional(),
})
