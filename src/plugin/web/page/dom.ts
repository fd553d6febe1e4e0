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
