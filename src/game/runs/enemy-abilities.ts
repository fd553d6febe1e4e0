import type { EnemyAttack } from '../../content/raids/enemy-schema'
import { attachment } from '../../core/attachment'
import type { Ability, Shape } from '../../engine/abilities/ability'

/** A foe who backs off during the wind-up is still hit within this much more. */
const LUNGE = 0.5
/** How far each goes, as a multiple of the range from which it starts. */
const OVERSHOOT = { charge: 1.3, shot: 1.5 }

/** Every attack is telegraphed by a wind-up, and does the enemy's own damage. */
export const abilityOfAttack = attachment((attack: EnemyAttack): Ability => ({
  id: attack.style,
  name: attack.style,
  trigger: { on: 'turn' },
  condition: { range: attack.range, needsSight: attack.style !== 'lob' },
  shape: shapeOf(attack),
  warning: attack.windup,
  effects: [
    { kind: 'damage', power: 1 },
    ...(attack.effect ? [{ kind: 'effect', only: 'player', ...attack.effect } as const] : []),
  ],
  look: { warningSound: attack.sound },
}))

function shapeOf(attack: EnemyAttack): Shape {
  switch (attack.style) {
    case 'melee':
      return { kind: 'target', reach: attack.range + LUNGE }
    case 'slam':
      return { kind: 'circles', aim: 'self', radius: attack.radius, passesWalls: false }
    case 'charge':
      return { kind: 'charge', speed: attack.speed, length: attack.range * OVERSHOOT.charge }
    case 'lob':
      return { kind: 'lob', item: attack.looks_like, radius: attack.radius, flight: attack.flight }
    case 'shot': {
      const { looks_like: item, speed, range, fan, radius } = attack
      return { kind: 'shot', item, speed, length: range * OVERSHOOT.shot, fan, radius }
    }
  }
}
