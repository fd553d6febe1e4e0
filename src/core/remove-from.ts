/** Takes out an item that is there. The order of the rest is not kept. */
export function removeFrom<Item>(items: Item[], item: Item): void {
  items[items.indexOf(item)] = items.at(-1)!
  items.pop()
}
