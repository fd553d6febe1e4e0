import type { WaveEvent } from '../../content/waves/schedule'
import { GATES } from '../../content/waves/terms'
import { offset } from '../../core/geometry'
import { SECOND, formatCountdown } from '../../core/time'
import { type Text, colored } from '../../minecraft/text'
import { CENTRE } from '../../world/arena/plan'
import type { Game } from '../../engine/game'
import { pointRound } from '../../engine/motion/figures'
import type { Player } from '../../engine/entities/player'
import type { World } from '../../engine/world/world'
import type { Challenge } from './challenge'
import type { Spawned, StageMachine } from './stage-machine'

const WHIRL = { arms: 3, radius: 4, height: 6, turnPerTick: 0.25 }

/** Shows and sounds what happens in a stage, to everyone in its arena. */
export class Announcer {
  constructor(
    private readonly game: Game,
    private readonly world: World,
    private readonly challenge: Challenge,
    private readonly machine: StageMachine<Spawned>,
  ) {
    const { events } = machine
    events.on('battleBegan', () => this.proclaim('event.raid.horn', colored('gold', 'Fight!')))
    events.on('specialWaveCame', (event) =>
      this.proclaim('block.bell.use', '', colored('yellow', `${event.name} is coming${whence(event)}!`)),
    )
    events.on('miniBossCame', (event) => {
      this.proclaim('item.goat_horn.sound.2', '', colored('light_purple', `Mini-boss: ${event.name}`))
      this.tell(colored('light_purple', `${event.name} takes the field${whence(event)}. The creeps hang back.`))
    })
    events.on('bossCalled', ({ name }) => {
      this.proclaim('entity.warden.emerge', colored('dark_red', 'Boss'), colored('red', name))
      this.tell(colored('red', `${name} is coming. The arena closes in, and the clock stops.`))
    })
    events.on('bossCame', () => {
      this.proclaim('entity.ender_dragon.growl')
      game.events.emit('particles', { world, at: [offset(CENTRE, 0, 1, 0)], name: 'explosion_emitter' })
    })
    for (const fall of ['miniBossFell', 'bossFell'] as const) {
      events.on(fall, ({ name }) => {
        this.proclaim('entity.player.levelup')
        this.tell(colored('green', `${name} has fallen.`))
      })
    }
    events.on('won', () =>
      this.proclaim('ui.toast.challenge_complete', colored('gold', 'Victory!'), colored('yellow', challenge.name)),
    )
    events.on('lost', () => {
      const survived = `You held out for ${formatCountdown(machine.clock)}.`
      this.proclaim('block.beacon.deactivate', colored('dark_red', 'Defeat'), colored('gray', survived))
      this.tell(colored('red', `${challenge.name} is over. ${survived}`))
    })
  }

  welcome(player: Player): void {
    const { game } = this
    const { name, stage, schedule } = this.challenge
    const task = stage.endless
      ? 'Last as long as you can'
      : `Last ${formatCountdown(schedule.length)}, and beat the boss`
    game.events.emit('title', { to: player, title: name, subtitle: colored('gray', task) })
    game.tell(player, colored('gold', `You enter ${name}`))
    game.tell(
      player,
      `${task}. Enemies come through the four gates, and your blows sweep through a crowd. `,
      'Step out of any ring of flames. If you die, you lose only what you found.',
    )
  }

  /** The countdown's beeps, and the whirl from which a boss comes. */
  tick(): void {
    const { game, world } = this
    const { state, boss, ticksToWait } = this.machine
    if (state === 'countdown' && ticksToWait % SECOND === 0) this.proclaim('block.note_block.pling')
    if (state !== 'boss_fight' || boss?.enemy) return
    const left = ticksToWait / this.challenge.rules.boss_entrance
    const at = Array.from({ length: WHIRL.arms }, (_, arm) => {
      const angle = ticksToWait * WHIRL.turnPerTick + (2 * Math.PI * arm) / WHIRL.arms
      return pointRound(CENTRE, WHIRL.radius * left, angle, WHIRL.height * (1 - left))
    })
    game.events.emit('particles', { world, at, name: 'soul_fire_flame', count: 6, spread: 0.15 })
  }

  private proclaim(sound: string, title?: Text, subtitle: Text = ''): void {
    const { events } = this.game
    for (const to of this.world.players) {
      events.emit('cue', { to, name: sound })
      if (title !== undefined) events.emit('title', { to, title, subtitle })
    }
  }

  private tell(text: Text): void {
    this.game.tellAll(this.world.players, text)
  }
}

function whence({ sides }: WaveEvent): string {
  return sides.length < GATES.length ? ` from the ${sides.join(' or ')}` : ''
}
