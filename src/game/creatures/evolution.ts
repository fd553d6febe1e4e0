import type { Form, Line } from '../../content/creatures-schema'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { pointRound } from '../../engine/motion/figures'
import { commandLink } from '../../engine/wording'
import { colored } from '../../minecraft/text'
import { waysInto } from '../../zones/evolution-terms'
import { bodyOf, companionOf } from './companions'
import { hasStandIns } from './field-team'
import { type CreatureProfile, formOf, profileOf } from './profile'
import { type Creature, updateCreatures } from './trainer'

const SPIRAL = { sparks: 36, turns: 3 }

/** Call it once a traded creature is with its new trainer. One that a trade evolves, and has the level, does so. */
export function evolveByTrade(game: Game, trainer: Player, creature: Creature): void {
  if (awaitedForm(game, creature)?.needs?.trade) evolve(game, trainer, creature)
}

/** A creature that is out evolves in the zone that its next form needs, once its fight is over. */
export function evolveByZone(game: Game, trainer: Player): void {
  if (!game.every(SECOND, trainer) || trainer.isInFight || hasStandIns(trainer)) return
  const out = companionOf(trainer)
  const form = out?.isAlive && awaitedForm(game, out.creature)
  if (!form) return
  const isThere = form.needs?.zone !== undefined && form.needs.zone === game.locatePlayer(trainer)?.zone.id
  if (isThere || !waysInto(form, game.content)) evolve(game, trainer, out.creature)
}

/** Tells a trainer what their creature still needs, if it has the level for its next form. */
export function mentionEvolution(game: Game, trainer: Player, creature: Creature): void {
  const form = awaitedForm(game, creature)
  const ways = form && waysInto(form, game.content)
  if (!ways) return
  const news = colored('light_purple', `It is ready to evolve ${ways}.`)
  game.tell(
    trainer,
    news,
    form.needs?.item ? [colored('gray', ' Use the item from its menu: '), commandLink('/cs team')] : '',
  )
}

/** Its next form, if it has the level for that, and so lacks only what the form `needs`. */
export function awaitedForm({ content }: Game, creature: Creature): Form | undefined {
  const line = content.lines.get(creature.line)
  const next = line && nextFormOf(line, creature)
  return next && next.level <= creature.level ? next : undefined
}

export function nextFormOf(line: Line, creature: Creature): Form | undefined {
  return line.forms[line.forms.indexOf(formOf(line, creature.level, creature)) + 1]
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
