/** For each of a client's four recipe books: whether it is open, and whether it hides what cannot be made. */
const FIELDS = [
  ['craftingBookOpen', 'filteringCraftable'],
  ['smeltingBookOpen', 'filteringSmeltable'],
  ['blastFurnaceOpen', 'filteringBlastFurnace'],
  ['smokerBookOpen', 'filteringSmoker'],
] as const

type Field = (typeof FIELDS)[number][number]

/** Every packet that unlocks a recipe also sets these, so it must repeat what the player chose. */
export class BookSettings {
  readonly fields = Object.fromEntries(FIELDS.flat().map((field) => [field, false])) as Record<Field, boolean>

  note(book: number, isOpen: boolean, isFiltering: boolean): void {
    const names = FIELDS[book]
    if (names) Object.assign(this.fields, { [names[0]]: isOpen, [names[1]]: isFiltering })
  }
}
