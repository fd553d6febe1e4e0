import type { WaveEvent } from '../../content/waves/schedule'
import { SECOND, formatDuration } from '../../core/time'
import { type Challenge, challengeOf } from '../../game/waves/challenge'
import { ensure, skipped } from '../findings'
import { A_GLANCE, Challenger, bossesOf } from './support/challenger'
import type { GameCheck, GameScene } from './support/game-scene'

/** The time before the mini-boss, in which creeps do come, is the control. */
export const minibossHoldsCreeps: GameCheck = {
  name: 'miniboss_holds_creeps',
  async run(scene) {
    const { content } = scene
    const challenge = [...content.waves.stages.values()]
      .flatMap((stage) => (stage.available ? stage.open.map((on) => challengeOf(content, stage, on)) : []))
      .find(hasPlainHold)
    if (!challenge) return [skipped('no open stage has a first mini-boss that alone holds up its creeps')]
    const { name, start } = bossesOf(challenge.schedule, 'mini_boss')[0]!
    const hold = challenge.rules.longest_hold
    const [half, slack] = [Math.floor(hold / 2), SECOND]

    const watch = await Watch.begin(scene, challenge)
    const before = await watch.creepsIn(start - slack)
    ensure(before > 0, `no creep came before ${name}`)
    await watch.meet(name, 2 * slack)
    const { challenger } = watch
    // The furthest from the mini-boss, which the blow must not sweep.
    await challenger.beat(watch.creepFurthestFrom(name))
    const held = await watch.creepsIn(half)
    ensure(held === 0, `${held} creeps came while ${name} lived, after another enemy's death`)
    await challenger.beat(challenger.findEnemy(name)!)
    const released = await watch.creepsIn(slack)
    ensure(released > 0, `no creep came in the second after ${name} died`)
    await challenger.tester.command('/cs leave', /^You gave up/)

    const second = await Watch.begin(scene, challenge)
    await second.meet(name, start + slack)
    const late = await second.creepsIn(hold - 2 * slack)
    ensure(late === 0, `${late} creeps came before the hold of ${name} was over`)
    const after = await second.creepsIn(2 * slack)
    ensure(after > 0 && second.challenger.findEnemy(name), `${name} held the creeps for over ${formatDuration(hold)}`)
    return [
      `in ${challenge.name}, ${before} creeps came before ${name}, none in ${formatDuration(half)} of its life though ` +
        `another enemy died, and ${released} in the second after its death`,
      `left alive, it held them for ${formatDuration(hold)}, and then ${after} came`,
    ]
  },
}

/** Creeps are due throughout its first mini-boss's hold, and no other special comes until that is over. */
function hasPlainHold({ schedule, rules }: Challenge): boolean {
  const [first] = bossesOf(schedule, 'mini_boss')
  if (!first || rules.longest_hold < 10 * SECOND) return false
  const over = first.start + rules.longest_hold + 2 * SECOND
  const isThroughout = ({ start, end, every }: WaveEvent) =>
    start < first.start - SECOND && end > over && every < rules.longest_hold / 2
  return schedule.creeps.some(isThroughout) && schedule.specials.every((other) => other === first || other.start > over)
}

/** A new player's count of the creeps in one run. */
class Watch {
  static async begin(scene: GameScene, challenge: Challenge): Promise<Watch> {
    const challenger = new Challenger(scene, await scene.joinAsGuest())
    ensure(await challenger.enter(challenge.stage, challenge.difficulty), `${challenge.name} was locked`)
    return new Watch(scene, challenger, new Set(challenge.schedule.creeps.map(({ breed }) => breed.model)))
  }

  private constructor(
    private readonly scene: GameScene,
    readonly challenger: Challenger,
    private readonly models: ReadonlySet<string>,
  ) {}

  /** How many new ones come into view. */
  async creepsIn(ticks: number): Promise<number> {
    const before = this.creeps.length
    await this.scene.sprint(ticks)
    return this.creeps.length - before
  }

  async meet(name: string, ticks: number): Promise<void> {
    const { scene, challenger } = this
    await scene.sprint(ticks - A_GLANCE)
    await scene.sprint(A_GLANCE)
    ensure(challenger.hasHeard(`${name} takes the field`, 0), `${name} was not announced`)
    await challenger.tester.until(`a sight of ${name}`, () => challenger.findEnemy(name))
  }

  creepFurthestFrom(name: string) {
    const { tester } = this.challenger
    const { position } = tester.entity(this.challenger.findEnemy(name)!.id)
    const gapTo = (id: number) => tester.entity(id).position.distanceTo(position)
    return this.creeps.filter(({ isPresent }) => isPresent).sort((a, b) => gapTo(b.id) - gapTo(a.id))[0]!
  }

  private get creeps() {
    return this.challenger.tester.seen.entities.filter(({ model }) => this.models.has(model))
  }
}
