import { z } from 'zod'
import { OPERATOR, OPERATOR_ONLY } from '../content/roles-schema'
import { attachment } from '../core/attachment'
import { networkOf } from '../core/ip-address'
import { formatRealTime } from '../core/time'
import { type Account, isNamed } from '../engine/accounts'
import type { Game } from '../engine/game'
import { worldData } from '../engine/saving/saved-data'

declare module '../engine/events' {
  interface GameEvents {
    /** A ban, a mute, a role or the whitelist. */
    accessChanged: Record<string, never>
  }
}

const listed = z.object({ name: z.string(), uuid: z.string().optional() })

const sanction = z.object({
  reason: z.string().optional(),
  /** By the wall clock. */
  until: z.number().optional(),
  /** Who gave it, and the role that they had. Without a role, it counts as an operator's. */
  by: z.string().optional(),
  byRole: z.string().optional(),
})

export const ACCESS = worldData({
  name: 'access',
  schema: z
    .object({
      operators: z.array(listed).default([]),
      roles: z.array(listed.extend({ role: z.string() })).default([]),
      bans: z.array(listed.extend(sanction.shape)).default([]),
      /** Each address is as `networkOf` gives it. */
      addressBans: z.array(sanction.extend({ address: z.string() })).default([]),
      mutes: z.array(listed.extend(sanction.shape)).default([]),
      whitelist: z.array(listed).default([]),
      isWhitelistOn: z.boolean().default(false),
    })
    .prefault({}),
})

/** The world's data that says who may do what. A restore keeps today's. */
export const ACCESS_DATA = [ACCESS] as const

export type AccessLists = ReturnType<typeof ACCESS.of>
type ListName = 'operators' | 'roles' | 'bans' | 'mutes' | 'whitelist'

/** A ban or a mute. */
export type Sanction = z.output<typeof sanction>

/** A player, or only the name of one who has yet to join. */
export interface Someone {
  readonly name: string
  readonly uuid?: string
}

/** Who has a permission unless the roles file says otherwise: all, moderators and up, or admins and up. */
export type Who = 'everyone' | 'moderator' | 'operator'

export const PLAYER_NAME = /^(\w{1,16}|\.\w{1,15})$/

/** Whether Mojang or Floodgate gave out this UUID. Where accounts are not checked, it is a hash of the name, which is version 3. */
export const isChecked = (uuid: string | undefined): boolean => uuid !== undefined && uuid[14] !== '3'

const BYPASS_WHITELIST = 'bypass.whitelist'

export const accessIn = attachment((game: Game) => new Access(game))

/** Who may join, and what each may do. Where someone is undefined, that is the console, which counts as an operator. */
export class Access {
  readonly operators: NameList<'operators'>
  readonly roles: NameList<'roles'>
  readonly bans: NameList<'bans'>
  readonly mutes: NameList<'mutes'>
  readonly whitelist: NameList<'whitelist'>
  /** Each that is declared, with its default. */
  readonly permissions = new Map<string, Who>()

  constructor(private readonly game: Game) {
    this.operators = new NameList(game, 'operators')
    this.roles = new NameList(game, 'roles')
    this.bans = new NameList(game, 'bans')
    this.mutes = new NameList(game, 'mutes')
    this.whitelist = new NameList(game, 'whitelist')
    this.declare(BYPASS_WHITELIST, 'moderator')
  }

  /** Reads the lists now, so that damage to them stops the start, and not a login. */
  load(): this {
    ACCESS.of(this.game)
    return this
  }

  get isWhitelistOn(): boolean {
    return ACCESS.of(this.game).isWhitelistOn
  }

  set isWhitelistOn(isOn: boolean) {
    this.change((lists) => (lists.isWhitelistOn = isOn))
  }

  /** Every change to the lists goes through here. An entry is replaced, and never changed. */
  change(edit: (lists: AccessLists) => void): void {
    ACCESS.update(this.game, edit)
    this.game.events.emit('accessChanged', {})
  }

  /** A command declares its own. This is for any other, such as one to build in others' claims. */
  declare(permission: string, who: Who): void {
    const earlier = this.permissions.get(permission) ?? who
    if (earlier !== who)
      throw new Error(`The permission ${permission} is for both ${earlier} and ${who}. Give one its own permission`)
    this.permissions.set(permission, who)
  }

  can(someone: Someone | undefined, permission: string): boolean {
    return this.rankOf(someone) >= this.rankOfRole(this.lowestRoleWith(permission))
  }

  /** Whether the first has a strictly higher role. */
  outranks(someone: Someone | undefined, other: Someone | undefined): boolean {
    return this.rankOf(someone) > this.rankOf(other)
  }

  isOperator(someone: Someone): boolean {
    return this.operators.find(someone) !== undefined
  }

  roleOf(someone: Someone | undefined): string {
    return this.game.content.roles.roles[this.rankOf(someone)] ?? OPERATOR
  }

  /** From 0, which everyone has. */
  rankOf(someone: Someone | undefined): number {
    if (!someone || this.isOperator(someone)) return this.rankOfRole(OPERATOR)
    return Math.max(0, ...this.roles.findAll(someone).map(({ role }) => this.rankOfRole(role)))
  }

  /** A role that the file no longer has counts as the lowest. */
  rankOfRole(role: string): number {
    const { roles } = this.game.content.roles
    return role === OPERATOR ? roles.length : Math.max(0, roles.indexOf(role))
  }

  /** The file's most exact entry decides, and without one the default. What nobody declared is for admins. */
  lowestRoleWith(permission: string): string {
    if (OPERATOR_ONLY.includes(permission)) return OPERATOR
    const { roles, permissions } = this.game.content.roles
    const edited = patternsFor(permission).find((pattern) => permissions.has(pattern))
    if (edited !== undefined) return permissions.get(edited)!
    const defaults = { everyone: roles[0]!, moderator: 'moderator', operator: 'admin' }
    return defaults[this.permissions.get(permission) ?? 'operator']
  }

  /** The first of these that has not run out, and that was not given by a lower role than theirs. */
  inForce<Given extends Sanction>(sanctions: readonly Given[], someone: Someone): Given | undefined {
    return sanctions.find((each) => !this.hasExpired(each) && this.rankBehind(each) >= this.rankOf(someone))
  }

  hasExpired({ until = Infinity }: Sanction): boolean {
    return until <= this.game.wallClock()
  }

  rankBehind({ byRole = OPERATOR }: Sanction): number {
    return this.rankOfRole(byRole)
  }

  /** Such as ` for 9m: spam`, to follow "banned" or "muted". */
  termsOf({ until, reason }: Sanction): string {
    const left = until === undefined ? '' : ` for ${formatRealTime(until - this.game.wallClock())}`
    return reason ? `${left}: ${reason}` : left
  }

  /** Why this account may not join, if it may not. */
  refusalOf(account: Account & { readonly address?: string }): string | undefined {
    for (const list of [this.operators, this.roles, this.bans, this.mutes, this.whitelist]) list.recognize(account)
    const isWelcome = !this.isWhitelistOn || this.whitelist.find(account) || this.can(account, BYPASS_WHITELIST)
    return this.banOf(account) ?? (isWelcome ? undefined : "You are not on this server's whitelist")
  }

  /** What to tell someone who is banned, or whose address is. */
  banOf(account: Account & { readonly address?: string }): string | undefined {
    const ban = this.inForce(this.bans.findAll(account), account)
    if (ban) return `You are banned from this server${this.termsOf(ban)}`
    const network = account.address && networkOf(account.address)
    const addressBans = ACCESS.of(this.game).addressBans.filter(({ address }) => address === network)
    const addressBan = this.inForce(addressBans, account)
    return addressBan && `Your IP address is banned from this server${this.termsOf(addressBan)}`
  }
}

/** What in the roles file can stand for a permission, the most exact first: `a.b`, `a.b.*`, `a.*` and `*`. */
export function patternsFor(permission: string): string[] {
  const words = permission.split('.')
  return [permission, ...words.map((_, cut) => [...words.slice(0, words.length - cut), '*'].join('.')), '*']
}

/** People are listed by name. A checked account is known by its UUID from its next login, since names change hands. */
export class NameList<Name extends ListName = ListName> {
  constructor(
    private readonly game: Game,
    private readonly key: Name,
  ) {}

  get entries(): readonly AccessLists[Name][number][] {
    return ACCESS.of(this.game)[this.key]
  }

  find(someone: Someone): AccessLists[Name][number] | undefined {
    return this.entries.find((entry) => isSamePerson(entry, someone))
  }

  findAll(someone: Someone): AccessLists[Name][number][] {
    return this.entries.filter((entry) => isSamePerson(entry, someone))
  }

  /** It replaces what was listed for them. */
  add(added: AccessLists[Name][number]): void {
    this.replace([...this.entries.filter((entry) => !isSamePerson(entry, added)), added])
  }

  /** Returns whether the name was listed. */
  remove(name: string): boolean {
    return this.removeWhere((entry) => isNamed(entry, name))
  }

  removeWhere(isRemoved: (entry: AccessLists[Name][number]) => boolean): boolean {
    const rest = this.entries.filter((entry) => !isRemoved(entry))
    if (rest.length === this.entries.length) return false
    this.replace(rest)
    return true
  }

  recognize(account: Account): void {
    if (!isChecked(account.uuid)) return
    const { name, uuid } = account
    const stale = this.findAll(account).filter((entry) => entry.name !== name || entry.uuid !== uuid)
    // If a crash took this back, the entry would pass to whoever has the name next.
    if (stale.length > 0)
      this.replace(this.entries.map((entry) => (stale.includes(entry) ? { ...entry, name, uuid } : entry)))
  }

  private replace(entries: AccessLists[Name][number][]): void {
    accessIn(this.game).change((lists) => Object.assign(lists, { [this.key]: entries }))
  }
}

/** By UUID if both accounts are checked, and otherwise by name. */
export function isSamePerson(one: Someone, { name, uuid }: Someone): boolean {
  return isChecked(one.uuid) && isChecked(uuid) ? one.uuid === uuid : isNamed(one, name)
}
