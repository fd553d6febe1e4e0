import type { Line } from '../../../content/creatures-schema'
import { PAGE_SIZE } from '../../../engine/items/menus'
import { effectiveness } from '../../../game/creatures/battle-rules'
import { profileOf } from '../../../game/creatures/profile'
import { TEAM_SIZE, xpToNextLevel } from '../../../game/creatures/team'
import { labelOf } from '../../harness/stacks'
import type { Tester } from '../../harness/tester'
import type { GameScene } from '../support/game-scene'

/** A line of `/cs team` or `/cs box`. */
const LISTED = /^(.+) Lv (\d+): .*?(\d+)\/\d+ XP\./

export interface Member {
  readonly name: string
  readonly level: number
  readonly xp: number
  /** The command whose menu shows it. */
  readonly listing: string
}

/** A bot's starter and catches, which it manages by a player's own menus. The console gives them nothing but XP. */
export class Troop {
  constructor(
    private readonly scene: GameScene,
    private readonly tester: Tester,
  ) {}

  async pickStarter(): Promise<void> {
    await this.tester.ask('/cs team')
    await this.press(() => true)
  }

  /** What a creature of this form promises at a level, in the last form that it reaches with no item, zone or trade. */
  promise(name: string, level: number, rival?: Line): number {
    const { content } = this.scene
    const line = [...content.lines.values()].find(({ forms }) => forms.some((form) => form.name === name))!
    const form = line.forms.findIndex((each) => each.name === name)
    const { maxHealth, attack, defense } = profileOf(line, level, content, { form })
    const edge = (of: Line, on: Line) => Math.max(...of.types.map((type) => effectiveness(type, on, content)))
    return maxHealth * attack * defense * (rival ? edge(line, rival) / edge(rival, line) : 1)
  }

  /** The promise of the weakest that would make the team, or 0 while that has room. */
  async weakestPromise(level: number): Promise<number> {
    const all = [...(await this.list('/cs team')), ...(await this.listBox())]
    await this.tester.closeMenu()
    return all.map(({ name }) => this.promise(name, level)).sort((a, b) => b - a)[TEAM_SIZE - 1] ?? 0
  }

  async raiseLead(level: number): Promise<void> {
    const [lead] = await this.list('/cs team')
    await this.tester.closeMenu()
    await this.raise(lead!, level)
  }

  /** Takes the six that promise most against a line, raises them, and puts the best in the lead. All must be rested. */
  async muster(level: number, rival: Line): Promise<void> {
    const { tester } = this
    const worth = ({ name }: Member) => this.promise(name, level, rival)
    const ranked = (members: Member[]) => members.toSorted((a, b) => worth(a) - worth(b))
    for (const { name } of ranked(await this.listBox()).reverse()) {
      const [weakest] = ranked(await this.list('/cs team'))
      if (this.promise(name, level, rival) <= worth(weakest!)) break
      await this.move(weakest!, 'Move to box')
      const newcomer = (await this.listBox()).find((member) => member.name === name)!
      await this.move(newcomer, 'Move to team')
    }

    const team = await this.list('/cs team')
    await tester.closeMenu()
    for (const member of ranked(team)) {
      const place = team.indexOf(member)
      await tester.command(`/cs lead ${place + 1}`, /leads your team/)
      team.unshift(...team.splice(place, 1))
      await this.raise(member, level)
    }
  }

  /** It must be the lead. */
  private async raise(member: Member, level: number): Promise<void> {
    const { scene, tester } = this
    let xp = -member.xp
    for (let each = member.level; each < level; each++) xp += xpToNextLevel(scene.content, each)
    if (xp > 0) await scene.command(`cs xp ${tester.name} ${xp}`, /Gave /)
  }

  private async move({ name, level, listing }: Member, button: string): Promise<void> {
    await this.tester.ask(listing)
    await this.press((label) => label.startsWith(`${name} Lv ${level}`))
    await this.press((label) => label === button)
  }

  private async press(isWanted: (label: string) => boolean): Promise<void> {
    const { tester } = this
    const find = () => tester.bot.currentWindow?.containerItems().find((stack) => isWanted(labelOf(stack)))
    const { slot } = await tester.until('a button of the team menus', find)
    await tester.bot.clickWindow(slot, 0, 0)
    await tester.settle()
  }

  private async listBox(): Promise<Member[]> {
    const box: Member[] = []
    for (let page = 0; box.length === page * PAGE_SIZE; page++) box.push(...(await this.list(`/cs box ${page + 1}`)))
    return box
  }

  private async list(listing: string): Promise<Member[]> {
    return (await this.tester.ask(listing)).flatMap((row) => {
      const [, name, level, xp] = LISTED.exec(row) ?? []
      return name ? { name, level: Number(level), xp: Number(xp), listing } : []
    })
  }
}
