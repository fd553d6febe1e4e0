import type { GameEvents } from '../../engine/events'
import type { Game } from '../../engine/game'
import { addBlockBehaviour, named } from '../../engine/world/block-behaviours'
import { middleOfBlock } from '../../engine/world/reach'
import { scheduleTick, setProperties } from '../../engine/world/set-block'
import { mechanismSound, opensByPower, type Switch, switchIn } from '../../minecraft/switches'
import { addHinges, followPower } from './hinges'
import { addPlates } from './plates'
import { POWER, reachOf } from './power'

const LEVER_PITCH = { on: 0.6, off: 0.5 }

/** Buttons, levers and pressure plates, and the doors, trapdoors and gates that they work. */
export function install(game: Game): void {
  addHinges(game)
  addPlates(game)
  addBlockBehaviour(game, {
    matches: named(/^lever$/),
    use(player, { world, at, state }) {
      setProperties(game, world, at, { powered: !switchIn(state)!.isOn }, { action: 'use', by: player.uuid })
      return true
    },
  })
  addBlockBehaviour(game, {
    matches: named(/_button$/),
    use(player, { world, at, state }) {
      setProperties(game, world, at, { powered: true }, { action: 'use', by: player.uuid })
      // One that was imported while it was in has no tick waiting.
      scheduleTick(game, world, at, switchIn(state)!.delay, POWER)
      return true
    },
    scheduledTick: ({ world, at }) => setProperties(game, world, at, { powered: false }, POWER),
  })
  game.events.during('blockChanged', (change) => followSwitch(game, change))
}

/** However it came about: by hand, by digging, or by a rollback. */
function followSwitch(game: Game, change: GameEvents['blockChanged']): void {
  const { world, at, before, after } = change
  const [was, is] = [switchIn(before), switchIn(after)]
  if (Boolean(was?.isOn) === Boolean(is?.isOn)) return
  if (is?.isOn && is.kind !== 'lever') scheduleTick(game, world, at, is.delay, POWER)
  if (was && is) playClick(game, change, is)
  for (const place of reachOf(at, (is?.isOn ? is : was)!)) {
    const state = world.blockHolding(place)
    if (opensByPower(state)) followPower(game, { world, at: place, state })
  }
}

function playClick(game: Game, { world, at, after, cause }: GameEvents['blockChanged'], { kind, isOn }: Switch): void {
  const turn = isOn ? 'on' : 'off'
  // A client plays its own press of a button, but not its pull of a lever.
  const sound =
    kind === 'lever'
      ? { name: 'block.lever.click', pitch: LEVER_PITCH[turn] }
      : { name: mechanismSound(after, `click_${turn}`), except: game.players.get(cause.by ?? '') }
  game.events.emit('sound', { world, at: middleOfBlock(at), ...sound })
}
