import { distance } from 'fastest-levenshtein'

/** From this length, a word with two slips is still plainly meant. */
const LONG_WORD = 8

/**
 * Whether a command's word was surely meant. Commands are short, and many that other servers have are a letter or two
 * from one of ours, so this is stricter than the suggestions for ids: /pay is no slip for /say, nor /home for /time.
 */
export function isTypoOf(typed: string, word: string): boolean {
  const [given, meant] = [typed.toLowerCase(), word.toLowerCase()]
  if (given.length < 3) return false
  const edits = distance(given, meant)
  if (edits === 2 && hasSwappedPair(given, meant)) return true
  if (given[0] !== meant[0] || meant.length < 4) return false
  return edits <= (given.length >= LONG_WORD ? 2 : 1)
}

function hasSwappedPair(given: string, meant: string): boolean {
  const at = given.split('').findIndex((letter, index) => letter !== meant[index])
  return at >= 0 && given.slice(0, at) + given.charAt(at + 1) + given.charAt(at) + given.slice(at + 2) === meant
}
