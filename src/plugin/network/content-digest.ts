import { createHash } from 'node:crypto'
import type { Content } from '../../content/content'
import type { ServerEntry } from './servers'

type Digest = ServerEntry['content']

/** Of the content as it was read, so comments and layout make no difference. */
export function digestOf(content: Content, plugins: readonly string[]): Digest {
  const parts: [string, unknown][] = Object.entries({ ...content, plugins: [...plugins].sort() })
  const plain = (_: string, value: unknown) => (value instanceof Map || value instanceof Set ? [...value] : value)
  const hash = (part: unknown) =>
    createHash('sha256')
      .update(JSON.stringify([part], plain))
      .digest('hex')
      .slice(0, 12)
  return Object.fromEntries(parts.filter(([name]) => name !== '$schema').map(([name, part]) => [name, hash(part)]))
}

/** The parts that differ. A server that has yet to send its first heartbeat differs in none. */
export function differences(ours: Digest, theirs: Digest): string[] {
  if (Object.keys(ours).length === 0 || Object.keys(theirs).length === 0) return []
  return Object.keys({ ...ours, ...theirs }).filter((part) => ours[part] !== theirs[part])
}
