import type { Schedule } from '../../../content/waves/schedule'
import type { Difficulty } from '../../../content/waves/terms'
import type { WaveStage } from '../../../content/waves/waves-schema'
import { SECOND } from '../../../core/time'
import { challengeName } from '../../../game/waves/challenge'
import type { SeenEntity } from '../../harness/observations'
import type { Tester } from '../../harness/tester'
import type { GameScene } from './game-scene'
import { Raider } from './raider'

/** A client is shown a new enemy, and its name, within this. */
export const A_GLANCE = SECOND / 4

/** A player in a stage, who need not be an operator. It gets about by teleport. */
export class Challenger {
  private readonly raider: Raider

  constructor(
    private readonly scene: GameScene,
    readonly tester: Tester,
  ) {
    this.raider = new Raider(scene, tester)
  }

  /** Goes there, with nothing able to harm it, and waits out the countdown. Returns false if the stage is locked. */
  async enter(stage: WaveStage, difficulty: Difficulty): Promise<boolean> {
    const { scene, tester } = this
    const name = challengeName(stage, difficulty)
    const [from, teleports] = [tester.seen.messages.length, tester.seen.teleports.length]
    const replies = await tester.ask(`/cs stage ${stage.id} ${difficulty}`)
    if (replies.some((reply) => reply.startsWith(`${name} is locked`))) return false
    await this.raider.empower()
    await scene.tickUntil(() => this.hasHeard(`You enter ${name}`, from), `${tester.name} never came to ${name}`)
    await tester.arrive(teleports)
    await scene.sprint(scene.content.waves.rules.countdown)
    return true
  }

  hasHeard(start: string, from: number): boolean {
    return this.tester.seen.messages.slice(from).some(({ text }) => text.startsWith(start))
  }

  /** A boss or mini-boss that is in view. */
  findEnemy(name: string): SeenEntity | undefined {
    return this.tester.seen.present.find(({ label }) => label?.startsWith(name))
  }

  /** No tick runs after the last blow. */
  beat(enemy: SeenEntity): Promise<void> {
    return this.raider.strikeDown(enemy, enemy.label ?? enemy.model)
  }
}

/** In the order in which they come. */
export function bossesOf({ specials }: Schedule, role: 'mini_boss' | 'boss') {
  return specials.filter((event) => event.role === role).sort((a, b) => a.start - b.start)
}
