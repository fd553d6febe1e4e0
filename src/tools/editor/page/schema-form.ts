import { button, type Child, element } from '../../../plugin/web/page/dom.js'
import type { Draft, Schema } from './api.js'
import { blankFor, completed, type Table, variantOf } from './blanks.js'
import { choicesFor, isChoice, nameOf } from './choices.js'
import { plainId, wordsOf } from './edits.js'
import { checkbox, numberInput, textInput } from './inputs.js'
import { labelled } from './notices.js'
import { pick } from './picker.js'
import type { News, Workbench } from './workbench.js'

type Path = readonly (string | number)[]

export interface Field {
  readonly path: Path
  readonly schema: Schema
  readonly value: unknown
}

/** For a key that needs more than its schema says. */
export interface Special {
  readonly control?: (field: Field) => Child
  /** What the button does that adds it, or adds to its list. */
  readonly add?: (field: Field) => void | Promise<void>
}

/** Where the key is not what one would call it. */
const LABELS: Record<string, string> = {
  after: 'Comes after',
  types: 'Attracts',
  signature_drops: 'Wild drops',
  at: 'Spot',
  cave: 'Underground',
}

/** The parts of a list of fixed length, by that length. */
const PARTS: Record<number, string[]> = { 2: ['from', 'to'], 3: ['x', 'y', 'z'] }

/** Lists of tables that have more keys than this start folded. */
const MAX_PLAIN_KEYS = 3

const unfolded = new Set<string>()

/** Controls for the part of the draft that `rootIn` finds, made from its JSON Schema. */
export class SchemaForm {
  constructor(
    private readonly bench: Workbench,
    private readonly rootIn: (draft: Draft) => object,
    /** By path, such as `hazard.gear`. */
    private readonly specials: Readonly<Record<string, Special>> = {},
  ) {}

  /** A row for each of the `keys`, or else for all that the schema has. */
  rows(schema: Schema, keys?: readonly string[], path: Path = []): HTMLElement[] {
    const table = this.valueAt(path) as Table
    const { properties = {}, required = [] } = variantOf(schema, table)
    return (keys ?? Object.keys(properties)).map((key) => {
      const field = { path: [...path, key], schema: properties[key]!, value: table[key] ?? properties[key]!.default }
      const isOptional = !required.includes(key) && field.schema.default === undefined
      return this.row(field, isOptional, key === 'kind' ? schema : undefined)
    })
  }

  /** With undefined, it removes the key or the entry. */
  set(path: Path, value: unknown, news?: News): void {
    this.bench.edit((draft) => {
      const [parent, key] = [this.valueAt(path.slice(0, -1), draft) as object, path.at(-1)!]
      if (value !== undefined) Reflect.set(parent, key, value)
      else if (Array.isArray(parent)) parent.splice(key as number, 1)
      else Reflect.deleteProperty(parent, key)
    }, news)
  }

  /** `variants` is the schema of the table whose other keys this one decides. */
  private row(field: Field, isOptional: boolean, variants?: Schema): HTMLElement {
    const { path, schema, value } = field
    const label = labelOf(path)
    const title = Object.assign(element('span', 'label', label), { title: schema.description ?? '' })
    const isBlock = Array.isArray(value) ? value.length > 0 && !Array.isArray(schema.items) : typeof value === 'object'
    const row = element('div', `field ${value === undefined ? 'absent' : isBlock ? 'block' : 'inline'}`, title)
    row.dataset.key = path.join('.')
    if (value === undefined) {
      row.append(this.adder(field, () => blankFor(String(path.at(-1)), schema, this.bench)))
    } else {
      const control = this.specials[path.join('.')]?.control?.(field) ?? this.control(field, variants)
      row.append(element('div', 'control', control), isOptional ? this.remover(path, label) : '')
    }
    return row
  }

  private control(field: Field, variants?: Schema): Child {
    const { path, schema, value } = field
    const { type, items } = schema
    const label = labelOf(path)
    const typed = (given: unknown) => this.set(path, given, 'typed')
    if (typeof value === 'string') {
      if (!isChoice(schema)) return textInput(label, schema, value, typed)
      return button('choice', () => void this.chooseAgain(field, variants), nameOf(value, schema, this.bench))
    }
    if (typeof value === 'number') return numberInput(label, schema, value, typed)
    if (typeof value === 'boolean') return checkbox(label, value, (given) => this.set(path, given))
    if (Array.isArray(value) && items) return Array.isArray(items) ? this.tuple(field, items) : this.list(field, items)
    if (type === 'object' && schema.properties) return element('div', 'table', ...this.rows(schema, undefined, path))
    return element('code', 'faint', JSON.stringify(value))
  }

  private tuple({ path, value }: Field, parts: readonly Schema[]): HTMLElement {
    const controls = parts.map((schema, index) => {
      const label = `${labelOf(path)} ${PARTS[parts.length]?.[index] ?? index + 1}`
      const set = (given: number) => this.set([...path, index], given, 'typed')
      return numberInput(label, schema, (value as number[])[index]!, set)
    })
    return element('div', 'tuple', ...controls)
  }

  private list(field: Field, schema: Schema): HTMLElement {
    const { path } = field
    const values = field.value as unknown[]
    const entries = values.map((value, index) => {
      const entry = { path: [...path, index], schema, value }
      if (typeof value !== 'string' || !isChoice(schema))
        return element('div', 'entry', this.control(entry), this.remover(entry.path, `entry ${index + 1}`))
      const name = nameOf(value, schema, this.bench)
      return element('span', 'chip', name, this.remover(entry.path, name))
    })
    const add = this.adder(field, async () => {
      const added = isChoice(schema) ? await this.pickNew(field, schema) : await blankFor('', schema, this.bench)
      return added === undefined ? undefined : [...((this.valueAt(path) as unknown[] | undefined) ?? []), added]
    })
    const list = element('div', isChoice(schema) ? 'chips' : 'entries', ...entries, add)
    const isLong = Object.keys(schema.properties ?? {}).length > MAX_PLAIN_KEYS && values.length > 0
    const names = values.map((value, index) => (value as { name?: string }).name ?? `No. ${index + 1}`)
    return isLong ? foldable(path.join('.'), names.join(', '), list) : list
  }

  private pickNew({ path, value }: Field, schema: Schema): Promise<string | undefined> {
    const taken = (value as string[]).map(plainId)
    const choices = choicesFor(schema, this.bench).filter(({ id }) => !taken.includes(id))
    return pick(labelOf(path), choices)
  }

  private async chooseAgain({ path, schema }: Field, variants?: Schema): Promise<void> {
    const id = await pick(labelOf(path), choicesFor(schema, this.bench))
    if (id === undefined) return
    const parent = path.slice(0, -1)
    const table = variants && (await completed({ ...(this.valueAt(parent) as Table), kind: id }, variants, this.bench))
    if (table) this.set(parent, table)
    else if (!variants) this.set(path, id)
  }

  private adder(field: Field, make: () => Promise<unknown>): HTMLElement {
    const { path } = field
    const usual = async () => {
      const value = await make()
      unfolded.add(path.join('.'))
      if (value !== undefined) this.set(path, value)
    }
    const add = this.specials[path.join('.')]?.add ?? usual
    return labelled(
      `Add: ${labelOf(path)}`,
      button('add', () => void add(field), '+ Add'),
    )
  }

  private remover(path: Path, what: string): HTMLElement {
    return labelled(
      `Remove ${what}`,
      button('remove', () => this.set(path, undefined), '×'),
    )
  }

  private valueAt(path: Path, draft = this.bench.draft): unknown {
    return path.reduce<unknown>((inner, key) => (inner as Table)[key], this.rootIn(draft))
  }
}

/** It stays open or shut when the form is drawn again. */
export function foldable(key: string, summary: string, ...children: Child[]): HTMLElement {
  const details = element('details', '', element('summary', '', summary), ...children)
  details.open = unfolded.has(key)
  details.ontoggle = () => (details.open ? unfolded.add(key) : unfolded.delete(key))
  return details
}

export const unfold = (key: string): void => void unfolded.add(key)

function labelOf(path: Path): string {
  const key = path.findLast((each) => typeof each === 'string') ?? ''
  return LABELS[key] ?? wordsOf(key)
}
