import { commandsIn } from '../../src/commands/dispatcher'
import { loadContent } from '../../src/game/load-content'
import { Sandbox } from '../../src/tools/simulate/sandbox'

/** Those of the engine and of every feature. */
export const COMMANDS = commandsIn(new Sandbox(loadContent(), loadContent().zones[0], 1).game)
