import { Random } from '../../../src/core/random'
import { ServerProcess } from '../../../src/testing/harness/server-process'
import { CLI } from '../../support/cli'
import { scratchFolder } from '../../support/folders'
import { config, ITEMS } from './content'
import { NAMES, settleIn, TOKENS } from './homestead'
import { SavedWorld } from './saved-world'
import { Shift } from './shift'

/** One world, in which the bots play shift after shift. */
export class Playground {
  readonly server
  /** As the last server left it. */
  saved
  private homestead
  private shifts = 0

  constructor(nodeFlags = []) {
    this.server = new ServerProcess({ cli: CLI, world: scratchFolder(), config, seed: 1, operators: NAMES, nodeFlags })
  }

  async prepare() {
    await this.server.restart()
    this.homestead = await settleIn(this.server)
    this.audit()
  }

  /** Starts the server, and brings the bots in. */
  async startShift() {
    await this.server.restart()
    return Shift.join(this.server.port, this.saved, this.homestead, Random.seeded(++this.shifts))
  }

  /** Reads the world that a server has left, in which every token must be found once. */
  audit() {
    const saved = (this.saved = new SavedWorld(this.server.world, this.homestead.cells))
    const totals = [ITEMS.traded, ITEMS.built].map((item) => [item, saved.total(item)])
    expect({ faults: this.server.faults, ...Object.fromEntries(totals) }).toEqual({ faults: [], ...TOKENS })
    return saved
  }
}

/** All that was told of is saved, and beyond that at most what was about to be told of. */
export function expectRewardsOnce(rewards) {
  expect(rewards.filter(({ saved, heard, atStake }) => saved < heard || saved > heard + atStake)).toEqual([])
}
