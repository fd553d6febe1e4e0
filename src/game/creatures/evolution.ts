import type { Form } from '../../content/creatures-schema'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { pointRound } from '../../engine/motion/figures'
import { colored } from '../../minecraft/text'
import { bodyOf } from './companions'
import { type CreatureProfile, formOf, profileOf } from './profile'
import { type Creature, updateCreatures } from './trainer'

const SPIRAL = { sparks: 36, turns: 3 }

/** Call it once a traded creature is with its new trainer. One that a trade evolves, and has the level, does so. */
export function evolveByTrade(game: Game, trainer: Player, creature: Creature): void {
  if (awaitedForm(game, creature)?.needs?.trade) evolve(game, trainer, creature)
}

/** Its next form, if it has the level for that, and so lacks only what the form `needs`. */
export function awaitedForm({ content }: Game, creature: Creature): Form | undefined {
  const line = content.lines.get(creature.line)
  const next = line?.forms[line.forms.indexOf(formOf(line, creature.level, creature)) + 1]
  return next && next.level <= creature.level ? next : undefined
}

/** Into its `awaitedForm`. */
export function evolve(game: Game, trainer: Player, creature: Creature): void {
  const line = game.content.lines.get(creature.line)!
  const before = profileOf(line, creature.level, game.content, creature)
  updateCreatures(trainer, () => (creature.form = line.forms.indexOf(before.form) + 1))
  const after = profileOf(line, creature.level, game.content, creature)
  if (!creature.fainted) creature.health += after.maxHealth - before.maxHealth
  showEvolution(game, trainer, creature, before, after)
}

/** A flash and a spiral of light, in which the new form appears, and a title for its trainer. */
export function showEvolution(
  game: Game,
  trainer: Player,
  creature: Creature,
  before: CreatureProfile,
  after: CreatureProfile,
): void {
  const body = bodyOf(trainer, creature)
  const { width, height } = after.size
  const spiral = Array.from({ length: SPIRAL.sparks }, (_, spark) => {
    const share = spark / SPIRAL.sparks
    return pointRound(body, width / 2 + 0.5, 2 * Math.PI * SPIRAL.turns * share, (height + 1) * share)
  })
  const news = `${before.name} became ${after.form.name}!`
  game.events.emit('particles', { world: body.world, at: spiral, name: 'end_rod' })
  game.burst(body, 'flash', 1)
  game.burst(body, 'totem_of_undying', 60)
  game.playSound(body, 'block.beacon.power_select')
  game.events.emit('title', { to: trainer, title: colored('light_purple', after.form.name), subtitle: news })
  game.tell(trainer, colored('light_purple', news))
}
