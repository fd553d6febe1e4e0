/**
 * State that one module keeps about something that it does not own, such as a player. It is made when it is first asked
 * for, and freed with its owner.
 */
export function attachment<Owner extends object, Value extends object>(
  create: (owner: Owner) => Value,
): (owner: Owner) => Value {
  const values = new WeakMap<Owner, Value>()
  return (owner) => {
    let value = values.get(owner)
    if (!value) values.set(owner, (value = create(owner)))
    return value
  }
}
