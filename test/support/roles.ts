import { execute } from '../../src/commands/dispatcher'
import { rolesSchema } from '../../src/content/roles-schema'
import { ContentFile } from '../../src/core/content-file'
import { plainText } from '../../src/minecraft/text'
import { shipped } from './testbed'

export const ROLES = ['member', 'moderator', 'admin', 'operator']

/** Joins a player who has this role. */
export async function joinAs(testbed, role, name, options = {}) {
  if (role !== 'member' && role !== 'operator') testbed.server.access.roles.add({ name, role })
  return testbed.join(name, { isOperator: role === 'operator', ...options })
}

/** Runs a command at once, with no tick, and returns its replies. */
export function run(client, line) {
  const replies = []
  execute({ ...client.session.commandContext, reply: (...text) => replies.push(plainText(text)) }, line)
  return replies
}

/** The shipped content, with these keys of the roles file replaced. */
export function withRoles(edits) {
  const file = new ContentFile('roles.json', JSON.stringify({ roles: ROLES.slice(0, -1), ...edits }))
  return { ...shipped, roles: file.parse(rolesSchema({})) }
}

/** Holds the wall clock still, and returns what moves it on by some minutes. */
export function holdWallClock() {
  let now = Date.UTC(2030, 0, 1)
  jest.spyOn(Date, 'now').mockImplementation(() => now)
  return (minutes) => (now += minutes * 60_000)
}
