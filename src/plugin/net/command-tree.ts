import { accessIn } from '../../commands/access'
import type { Argument, Command } from '../../commands/command'
import { ALIASES, commandsFor, commandsIn } from '../../commands/dispatcher'
import type { Roles } from '../../content/roles-schema'
import { attachment } from '../../core/attachment'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { encode } from './encode'
import type { Clientbound, CommandNode } from './packet-types'

interface TreeNode {
  readonly name: string
  readonly argument?: Argument<unknown>
  readonly children: TreeNode[]
  runs: boolean
}

const NO_BOUNDS = { flags: { unused: 0, min_present: 0, max_present: 0 } }
const PARSERS = {
  id: { parser: 'minecraft:resource_location' },
  word: { parser: 'brigadier:string', properties: 'SINGLE_WORD' },
  text: { parser: 'brigadier:string', properties: 'GREEDY_PHRASE' },
  integer: { parser: 'brigadier:integer', properties: NO_BOUNDS },
  number: { parser: 'brigadier:double', properties: NO_BOUNDS },
  position: { parser: 'minecraft:vec3' },
  // Despite its name, the second flag means "only one".
  players: { parser: 'minecraft:entity', properties: { unused: 0, onlyAllowPlayers: 1, onlyAllowEntities: 0 } },
  entities: { parser: 'minecraft:entity', properties: { unused: 0, onlyAllowPlayers: 0, onlyAllowEntities: 0 } },
} as const satisfies Record<Argument<unknown>['syntax'], object>

/** By role. A new command or a reload leaves the old ones behind. */
const treesOf = attachment((_: readonly Command[]) => attachment((_: Roles) => new Map<string, Buffer>()))

/** The `declare_commands` packet that holds only what this player may run. It is the same buffer until that changes. */
export function commandTreeFor(game: Game, player: Player): Buffer {
  const trees = treesOf(commandsIn(game))(game.content.roles)
  const role = accessIn(game).roleOf(player)
  if (!trees.has(role)) trees.set(role, encode('declare_commands', commandTree(commandsFor(game, player))))
  return trees.get(role)!
}

function commandTree(commands: readonly Command[]): Clientbound['declare_commands'] {
  const nodes: TreeNode[] = [{ name: '', children: [], runs: false }]
  const root = nodes[0]!
  const childOf = (parent: TreeNode, name: string, argument?: Argument<unknown>) => {
    const existing = parent.children.find((child) => child.name === name)
    if (existing) return existing
    const child: TreeNode = { name, argument, children: [], runs: false }
    parent.children.push(child)
    nodes.push(child)
    return child
  }

  for (const { path, args } of commands) {
    const aliases = [...ALIASES].filter(([, name]) => name === path[0]).map(([alias]) => alias)
    for (const first of [path[0]!, ...aliases]) {
      let node = [first, ...path.slice(1)].reduce((parent, word) => childOf(parent, word), root)
      for (const [name, argument] of args) {
        node.runs ||= argument.isOptional ?? false
        node = childOf(node, name, argument)
      }
      node.runs = true
    }
  }

  const wireNodes = nodes.map(({ name, argument, children, runs }, index): CommandNode => ({
    flags: {
      unused: 0,
      command_node_type: index === 0 ? 0 : argument ? 2 : 1,
      has_command: Number(runs),
      has_redirect_node: 0,
      has_custom_suggestions: Number(argument?.suggest !== undefined),
    },
    children: children.map((child) => nodes.indexOf(child)),
    extraNodeData: argument ? { name, ...PARSERS[argument.syntax], suggestionType: 'minecraft:ask_server' } : { name },
  }))
  return { nodes: wireNodes, rootIndex: 0 }
}
