import { isAimed, type Move } from '../../content/move-schema'
import { SECOND } from '../../core/time'
import { STAT_NAMES } from '../../engine/combat/battle-tag'
import { stageFactor } from '../../engine/combat/stats'
import { STATUS_LOOKS } from '../../engine/combat/statuses'
import type { Game } from '../../engine/game'
import { percent } from '../../engine/wording'
import { capitalized } from '../../minecraft/text'
import { stepsIn } from './move-ability'

const AREA_WORDS = {
  self: 'a circle round its user',
  target: 'a circle round its foe',
  line: 'a row of circles',
  scatter: 'circles near its foe',
}

/** Such as `Power 40, range 1.5, every 2s`. */
export function figuresOf(move: Move): string {
  const { power, range, cooldown } = move
  const figures = [power > 0 && `power ${power}`, isAimed(move) && `range ${range}`, `every ${secondsOf(cooldown)}`]
  return capitalized(figures.filter(Boolean).join(', '))
}

/** What it does besides damage, in words. */
export function effectsOf(game: Game, move: Move): string[] {
  const { rules } = game
  const { area, dashes, inflicts, lowers, chance, drains, raises, heals, cures, guards } = move
  const odds = chance < 1 ? ` (${percent(chance)} of the time)` : ''
  const change = (steps: number) =>
    `by ${percent(Math.abs(stageFactor(game, steps) - 1))} for ${secondsOf(rules.tactics.stages.last)}`
  const effects = [
    area && `Strikes ${AREA_WORDS[area.aim]}, after ${secondsOf(area.warning)}`,
    dashes && 'Rushes up to its foe',
    inflicts &&
      `Leaves its foe ${STATUS_LOOKS[inflicts].label.toLowerCase()} for ${secondsOf(rules.statuses[inflicts].lasts)}${odds}`,
    ...stepsIn(lowers).map(([stat, steps]) => `Lowers its foe's ${STAT_NAMES[stat]} ${change(-steps)}${odds}`),
    ...stepsIn(raises).map(([stat, steps]) => `Raises its user's ${STAT_NAMES[stat]} ${change(steps)}`),
    drains && `Heals its user by ${percent(drains)} of the damage`,
    heals && `Heals ${percent(heals)} of its user's health`,
    cures && "Cures its user's statuses and lowered stats",
    guards && `Stops ${percent(rules.tactics.guard.stops)} of each blow for ${secondsOf(guards)}`,
    guards && 'Raises Attack if the blow had a warning',
  ]
  return effects.filter((effect) => typeof effect === 'string')
}

const secondsOf = (ticks: number): string => `${ticks / SECOND}s`
