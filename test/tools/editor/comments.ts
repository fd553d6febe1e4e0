import { createScanner, visit } from 'jsonc-parser'
import { Random } from '../../../src/core/random'

export function commentsOf(text) {
  const comments = []
  visit(text, { onComment: (offset, length) => comments.push(text.slice(offset, offset + length)) })
  return comments
}

/** Puts numbered comments of both kinds before a share of the tokens, spaces and line ends. */
export function litter(text, seed, share) {
  const random = Random.seeded(seed)
  const scanner = createScanner(text)
  const pieces = []
  let isAfterComment = false
  while (scanner.getPosition() < text.length) {
    scanner.scan()
    const token = text.slice(scanner.getTokenOffset(), scanner.getPosition())
    const note = `note ${pieces.length}, "}]`
    if (!isAfterComment && random.chance(share)) pieces.push(random.pick([`// ${note}\n`, `/* ${note} */`]))
    pieces.push(token)
    isAfterComment = token.startsWith('//')
  }
  return pieces.join('')
}
