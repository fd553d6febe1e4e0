import type { Content } from '../../content/content'
import type { Line } from '../../content/creatures-schema'
import { offset } from '../../core/geometry'
import { Random } from '../../core/random'
import type { Player } from '../../engine/entities/player'
import { TRAINER } from '../../game/creatures/trainer'
import { startDuel } from '../../game/duels/duel'
import { TrainerDuellist } from '../../game/duels/trainer-duellist'
import { type DuelReport, rounded, type Settings, TARGETS } from './report'
import { HUNTING_GROUND, Sandbox } from './sandbox'
import { percent } from './table'
import { raise } from './trainer'

/** In blocks, between the two trainers. */
const APART = 8

/** Every line meets every other once, one creature a side, in the menu's levelled duel. Nobody gives an order. */
export function playDuels(content: Content, { seed }: Settings, onStep?: () => void): DuelReport {
  const lines = [...content.lines.values()]
  const ring = new Ring(content, seed)
  const scores = lines.map(() => 0)
  lines.forEach((line, one) => {
    for (let other = 0; other < one; other++) {
      // The side that thinks first in a tick has an edge, so the lines take it in turn.
      const score = (one + other) % 2 ? ring.scoreOf(line, lines[other]!) : 1 - ring.scoreOf(lines[other]!, line)
      scores[one]! += score
      scores[other]! += 1 - score
    }
  })
  onStep?.()
  const ranking = lines.map(({ id, forms }, index) => {
    const rate = rounded(scores[index]! / (lines.length - 1)) ?? 0
    const problems = rate > TARGETS.maxDuelRate ? [`it wins over ${percent(TARGETS.maxDuelRate)} of its duels`] : []
    return { id, name: forms[0]!.name, win_rate: rate, problems }
  })
  return { level: content.rules.duels.level, lines: ranking.sort((a, b) => b.win_rate - a.win_rate) }
}

/** Two trainers, who duel again and again. */
export class Ring {
  private readonly sandbox: Sandbox
  private readonly rival: Player

  constructor(content: Content, seed: number) {
    this.sandbox = new Sandbox(content, content.zones[0]!, Random.seeded(seed).fork('duels').seed)
    this.rival = this.sandbox.join('Rival')
    this.rival.teleport(offset(HUNTING_GROUND, APART, 0, 0))
  }

  /** For the first line: 1 for a win, and a half for a draw. */
  scoreOf(first: Line, second: Line): number {
    const { sandbox } = this
    const sides = [this.sideOf(sandbox.player, first), this.sideOf(this.rival, second)] as const
    const duel = startDuel(sandbox.game, sides)
    while (!duel.result) sandbox.tick()
    return duel.result.winner ? Number(duel.result.winner === sides[0]) : 0.5
  }

  private sideOf(trainer: Player, line: Line): TrainerDuellist {
    const { game } = this.sandbox
    const { level } = game.rules.duels
    TRAINER.of(trainer).team = [raise(line, level, game.content)]
    return new TrainerDuellist(game, trainer, level)
  }
}
