import { z } from 'zod'
import type { Game } from '../engine/game'
import { worldData } from '../engine/saving/saved-data'

const entry = z.object({ name: z.string(), uuid: z.string().optional(), reason: z.string().optional() })

export const ACCESS = worldData({
  name: 'access',
  schema: z
    .object({
      operators: z.array(entry).default([]),
      bans: z.array(entry).default([]),
      whitelist: z.array(entry).default([]),
      isWhitelistOn: z.boolean().default(false),
    })
    .prefault({}),
})

type Entry = z.output<typeof entry>

interface Account {
  readonly name: string
  readonly uuid: string
}

/** Floodgate puts a dot before the name of a Bedrock player. */
export const PLAYER_NAME = /^(\w{1,16}|\.\w{1,15})$/

/** Whether Mojang or Floodgate gave out this UUID. Where accounts are not checked, it is a hash of the name, which is version 3. */
export const isChecked = (uuid: string | undefined): boolean => uuid !== undefined && uuid[14] !== '3'

/** People are listed by name. A checked account is known by its UUID from its next login, since names change hands. */
export class NameList {
  constructor(
    private readonly game: Game,
    private readonly key: 'operators' | 'bans' | 'whitelist',
  ) {}

  get entries(): readonly Entry[] {
    return ACCESS.of(this.game)[this.key]
  }

  find({ name, uuid }: Account): Entry | undefined {
    return this.entries.find((listed) =>
      isChecked(listed.uuid) && isChecked(uuid) ? listed.uuid === uuid : isNamed(listed, name),
    )
  }

  add(added: Entry): void {
    this.replace([...this.without(added.name), added])
  }

  /** Returns whether the name was listed. */
  remove(name: string): boolean {
    const rest = this.without(name)
    if (rest.length === this.entries.length) return false
    this.replace(rest)
    return true
  }

  recognize(account: Account): void {
    const listed = this.find(account)
    if (listed && isChecked(account.uuid)) Object.assign(listed, { name: account.name, uuid: account.uuid })
  }

  private without(name: string): Entry[] {
    return this.entries.filter((listed) => !isNamed(listed, name))
  }

  private replace(entries: Entry[]): void {
    ACCESS.update(this.game, (lists) => (lists[this.key] = entries))
  }
}

/** Who may join, and who is an operator. */
export class Access {
  readonly operators: NameList
  readonly bans: NameList
  readonly whitelist: NameList
  constructor(private readonly game: Game) {
    // Damage to the lists stops the start, and not a login.
    ACCESS.of(game)
    this.operators = new NameList(game, 'operators')
    this.bans = new NameList(game, 'bans')
    this.whitelist = new NameList(game, 'whitelist')
  }

  get isWhitelistOn(): boolean {
    return ACCESS.of(this.game).isWhitelistOn
  }

  set isWhitelistOn(isOn: boolean) {
    ACCESS.update(this.game, (lists) => (lists.isWhitelistOn = isOn))
  }

  isOperator(account: Account): boolean {
    return this.operators.find(account) !== undefined
  }

  /** Why this account may not join, if it may not. */
  refusalOf(account: Account): string | undefined {
    for (const list of [this.operators, this.bans, this.whitelist]) list.recognize(account)
    const ban = this.bans.find(account)
    if (ban) return `You are banned from this server${ban.reason ? `: ${ban.reason}` : ''}`
    const isWelcome = !this.isWhitelistOn || this.whitelist.find(account) || this.isOperator(account)
    return isWelcome ? undefined : "You are not on this server's whitelist"
  }
}

export function isNamed(someone: { name: string }, name: string): boolean {
  return someone.name.toLowerCase() === name.toLowerCase()
}
