import type { z } from 'zod'

/**
 * Writes one record as JSON, again and again, and refuses any value that its schema would not read back. JSON itself would
 * write an infinite number as null, without a word. Only the keys that have changed since the last time are checked.
 */
export class ReadableJson {
  private readonly checked = new Map<string, string>()

  constructor(
    /** Such as a player's name. */
    private readonly owner: string,
    private readonly schema: z.ZodObject<Record<string, z.ZodType>>,
  ) {}

  write(record: Record<string, unknown>): string {
    const members: string[] = []
    for (const [key, field] of Object.entries(this.schema.shape)) {
      const json = JSON.stringify(record[key]) as string | undefined
      if (json === undefined || json !== this.checked.get(key)) this.check(key, field, record[key])
      if (json === undefined) continue
      this.checked.set(key, json)
      members.push(`"${key}":${json}`)
    }
    return `{${members.join()}}`
  }

  private check(key: string, field: z.ZodType, value: unknown): void {
    const [issue] = field.safeParse(value).error?.issues ?? []
    if (!issue) return
    throw new Error(`${[key, ...issue.path].join('.')} of ${this.owner} could not be read back (${issue.message})`)
  }
}
