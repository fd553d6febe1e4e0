import { z } from 'zod'

const entry = z.object({ name: z.string(), uuid: z.string().optional(), reason: z.string().optional() })

export const savedAccess = z.object({
  operators: z.array(entry).default([]),
  bans: z.array(entry).default([]),
  whitelist: z.array(entry).default([]),
  isWhitelistOn: z.boolean().default(false),
})

type Entry = z.output<typeof entry>
type SavedAccess = z.output<typeof savedAccess>

interface Account {
  readonly name: string
  readonly uuid: string
}

export const PLAYER_NAME = /^\w{1,16}$/

/** Whether Mojang gave out this UUID. Where accounts are not checked, it is a hash of the name, which is version 3. */
export const isChecked = (uuid: string | undefined): boolean => uuid !== undefined && uuid[14] !== '3'

/** People are listed by name. A checked account is known by its UUID from its next login, since names change hands. */
export class NameList {
  constructor(public entries: Entry[]) {}

  find({ name, uuid }: Account): Entry | undefined {
    return this.entries.find((listed) =>
      isChecked(listed.uuid) && isChecked(uuid) ? listed.uuid === uuid : isNamed(listed, name),
    )
  }

  add(added: Entry): void {
    this.remove(added.name)
    this.entries.push(added)
  }

  /** Returns whether the name was listed. */
  remove(name: string): boolean {
    const before = this.entries.length
    this.entries = this.entries.filter((listed) => !isNamed(listed, name))
    return this.entries.length < before
  }

  recognize(account: Account): void {
    const listed = this.find(account)
    if (listed && isChecked(account.uuid)) Object.assign(listed, { name: account.name, uuid: account.uuid })
  }
}

/** Who may join, and who is an operator. */
export class Access {
  readonly operators: NameList
  readonly bans: NameList
  readonly whitelist: NameList
  isWhitelistOn: boolean

  constructor(saved: SavedAccess) {
    this.operators = new NameList(saved.operators)
    this.bans = new NameList(saved.bans)
    this.whitelist = new NameList(saved.whitelist)
    this.isWhitelistOn = saved.isWhitelistOn
  }

  get saved(): SavedAccess {
    const { operators, bans, whitelist, isWhitelistOn } = this
    return { operators: operators.entries, bans: bans.entries, whitelist: whitelist.entries, isWhitelistOn }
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
