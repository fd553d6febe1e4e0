export type Child = Node | string | undefined | false

/** Strings become text nodes, so nothing in a name is ever read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className: string, ...children: Child[]) {
  const made = document.createElement(tag)
  made.className = className
  made.append(...children.flatMap((child) => child || []))
  return made
}

export function button(className: string, onClick: () => void, ...children: Child[]): HTMLButtonElement {
  const made = element('button', className, ...children)
  made.addEventListener('click', onClick)
  return made
}

/** The style sheet decides what the colour is used for. */
export function tinted<Target extends HTMLElement>(target: Target, color: string): Target {
  target.style.setProperty('--tint', color)
  return target
}

export const byId = (id: string): HTMLElement => document.getElementById(id)!

/** Leaves text that has not changed alone, so that it stays selected. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text
}

/** Makes a target's children like the given ones. What has not changed is left alone, and so keeps its selection. */
export function patch(target: Element, ...children: Child[]): void {
  const focused = target.contains(document.activeElement) ? document.activeElement : null
  patchChildren(target, element('div', '', ...children))
  if (focused && !focused.isConnected) linkLike(focused, target)?.focus({ preventScroll: true })
}

/** A link in sight that leads to where another does, or did before it was drawn anew. */
export function linkLike(link: Element, within: Element): HTMLElement | undefined {
  const href = link.getAttribute('href')
  return [...within.querySelectorAll('a')].find((each) => each.getAttribute('href') === href && isInSight(each))
}

export const isInSight = (target: Element): boolean => getComputedStyle(target).visibility === 'visible'

function patchChildren(target: Node, model: Node): void {
  const [present, wanted] = [[...target.childNodes], [...model.childNodes]]
  for (const extra of present.slice(wanted.length)) extra.remove()
  wanted.forEach((node, index) => {
    const old = present[index]
    if (!old) target.appendChild(node)
    else if (old.isEqualNode(node)) return
    else if (old.cloneNode().isEqualNode(node.cloneNode())) patchChildren(old, node)
    else old.replaceWith(node)
  })
}
