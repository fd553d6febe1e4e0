import type { ChatText, Coordinates, PlayerView, ZoneView } from './views'

export interface PluginCommands {
  /** Parsing, completion, permission and `/help` all come from the declaration. It throws if the name is taken. */
  add<const Args extends ArgumentList = never>(
    command: CommandDeclaration<Args, PlayerView> & { readonly console?: false },
  ): void
  /** With `console`, the console may run it too, and then there is no `player`. */
  add<const Args extends ArgumentList = never>(
    // eslint-disable-next-line @typescript-eslint/unified-signatures -- each gives `run` its own type of `player`.
    command: CommandDeclaration<Args, PlayerView | undefined> & { readonly console: true },
  ): void
}

export interface CommandDeclaration<Args extends ArgumentList, Sender> {
  /** With no slash. It may be several words, such as `home set`. */
  readonly name: string
  readonly help?: string
  /** Operators have it, and so does whoever a role grants it to. With none, the command is for everyone. */
  readonly permission?: string
  /** In the order in which they are typed. */
  readonly args?: Args
  readonly run: (call: CommandCall<Args, Sender>) => unknown
}

export interface CommandCall<Args extends ArgumentList, Sender> {
  readonly player: Sender
  readonly args: { readonly [Name in keyof Args]: ArgumentValue<Args[Name]> }
  readonly reply: (...text: ChatText[]) => void
}

export type ArgumentList = Readonly<Record<string, keyof ArgumentTypes | ArgumentOptions>>

export interface ArgumentOptions {
  readonly type: keyof ArgumentTypes
  /** Only other optional ones may follow it. */
  readonly optional?: boolean
  /** For `integer` and `number`. */
  readonly min?: number
  readonly max?: number
  /** For `word`: all that it accepts. */
  readonly choices?: readonly string[]
  /** What the tab key offers. It limits nothing. */
  readonly suggest?: (player: PlayerView) => readonly string[]
}

/** What `run` is given for each type of argument. */
export interface ArgumentTypes {
  word: string
  /** The rest of the line. */
  text: string
  integer: number
  number: number
  boolean: boolean
  /** In ticks. It is typed as `30s` or `5m`, and takes the rest of the line. */
  duration: number
  /** Someone who is online. */
  player: PlayerView
  item: string
  zone: ZoneView
  position: Coordinates
}

export type ArgumentValue<Declared> = Declared extends keyof ArgumentTypes
  ? ArgumentTypes[Declared]
  : Declared extends ArgumentOptions
    ? ArgumentTypes[Declared['type']] | (Declared extends { optional: true } ? undefined : never)
    : never
