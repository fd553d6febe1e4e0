import type { Argument, Command } from '../../commands/command'
import { ALIASES, commandsFor } from '../../commands/dispatcher'
import { attachment } from '../../core/attachment'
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

/** The `declare_commands` packet of each kind of player, holding only what they may run. */
export const commandTreesOf = attachment((commands: readonly Command[]) => ({
  operator: encode('declare_commands', commandTree(commandsFor(commands, true))),
  player: encode('declare_commands', commandTree(commandsFor(commands, false))),
}))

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
