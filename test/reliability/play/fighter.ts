import { gameTick, sumHeard } from './acts'
import { ITEMS, PREY, ZONE } from './content'

const NEWS = { drop: / left Emerald\.$/, guardian: /^You beat .* You got Nether Star\.$/, xp: / gained (\d+) XP/ }
const FOES = { drop: 'Baabble', guardian: 'Alpha Baaron' }
/** More than either foe gives. */
const MAX_XP_FOR_A_WIN = 1000

/** Beats the guardian and a wild creature by turns. Its inventory is full, so the guardian's reward comes by mail. */
export class Fighter {
  /** The reward for the latest fight, and how many of those had been heard of when it began. */
  private fight

  constructor(
    readonly tester,
    private readonly before,
  ) {
    if (!before.isWaiting(tester.name, ZONE)) this.fight = { reward: 'guardian', heard: 0 }
  }

  /** The reward of a fight that has begun, which the server may give and then die before it can say so. */
  get atStake() {
    const { fight } = this
    return fight && this.heard(fight.reward) === fight.heard ? fight.reward : undefined
  }

  heard(reward) {
    return sumHeard(this.tester, NEWS[reward])
  }

  async play() {
    const { tester } = this
    // Only a creature that is out gains XP.
    await tester.until('its companion', () => tester.seen.present.some(({ tag }) => tag?.owner === tester.name))
    if (this.fight) await this.beat()
    for (;;) {
      await this.challenge('drop', `/cs summon ${PREY} 3`, /^Summoned/)
      await this.challenge('guardian', `/cs guardian reset ${ZONE}`, /is ready$/)
    }
  }

  /** For each reward: how much the save has gained, how much was told of, and how much more may be on its way. */
  rewardsIn(after) {
    const { tester, before, atStake } = this
    const wins = ['drop', 'guardian'].map((reward) => ({
      reward,
      saved: after.owned(tester.name, ITEMS[reward]) - before.owned(tester.name, ITEMS[reward]),
      heard: this.heard(reward),
      atStake: Number(atStake === reward),
    }))
    const xp = { reward: 'xp', saved: after.xpOf(tester.name) - before.xpOf(tester.name), heard: this.heard('xp') }
    const isWinUnheard = wins.some(({ saved, heard }) => saved > heard)
    return [...wins, { ...xp, atStake: isWinUnheard ? MAX_XP_FOR_A_WIN : 0 }]
  }

  private async challenge(reward, line, reply) {
    this.fight = { reward, heard: this.heard(reward) }
    await this.tester.command(line, reply)
    await this.beat()
  }

  private async beat() {
    const { tester } = this
    // By name, since the guardian also comes for the other bots, while this one has to wait for it.
    const name = FOES[this.fight.reward]
    const foe = await tester.until(name, () => tester.seen.present.find(({ tag }) => tag?.name === name))
    while (foe.isPresent) {
      await tester.standOver(foe)
      if (foe.isPresent) tester.bot.attack(tester.entity(foe.id))
      await gameTick(tester)
    }
    await tester.until('the reward', () => !this.atStake)
  }
}
