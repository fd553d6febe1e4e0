import { describeUnknown } from '../core/suggest'
import type { Game } from '../engine/game'
import { accessIn, patternsFor } from './access'

/** What is amiss between the roles file and the running game. Only that knows its plugins' permissions. */
export function permissionWarnings(game: Game): string[] {
  const access = accessIn(game)
  const { roles, permissions } = game.content.roles
  const known = new Set([...access.permissions.keys()].flatMap(patternsFor))
  const unknown = [...permissions.keys()].filter((pattern) => !known.has(pattern))
  const stranded = access.roles.entries.filter(({ role }) => !roles.includes(role))
  return [
    ...unknown.map((pattern) => `roles.json: ${describeUnknown('permission', pattern, known)}, which does nothing`),
    ...stranded.map(
      ({ name, role }) => `roles.json has no "${role}", so ${name} counts as "${roles[0]!}" until it does`,
    ),
  ]
}
