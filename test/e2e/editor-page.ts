/** Drives the editor's page as an operator does. Only `type` touches the keyboard. */
export class EditorPage {
  readonly complaints = []

  static async open(browser, link, options = {}) {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...options })
    const editor = new EditorPage(page, new URL(link).origin)
    await page.goto(link)
    await editor.until('saved')
    return editor
  }

  constructor(
    readonly page,
    origin,
  ) {
    const { complaints } = this
    page.setDefaultTimeout(60_000)
    page.on('pageerror', (error) => complaints.push(error.message))
    page.on('dialog', (dialog) => complaints.push(`a dialog: ${dialog.message()}`))
    // Tests make requests fail on purpose.
    page.on('console', (message) => {
      if (message.type() === 'error' && !message.text().startsWith('Failed to load')) complaints.push(message.text())
    })
    page.on('request', (request) => request.url().startsWith(origin) || complaints.push(`asked for ${request.url()}`))
  }

  until(state) {
    return this.page.waitForSelector(`#state[data-state="${state}"]`)
  }

  shown(selector, hasText?) {
    return this.page.locator(selector, { hasText }).first().waitFor()
  }

  async findings() {
    await this.shown('#review[aria-busy=false]')
    return this.page.innerText('#findings')
  }

  press(name) {
    return this.page.getByRole('button', { name, exact: true }).click()
  }

  async choose(zone) {
    if (await this.page.isVisible('.back')) await this.page.click('.back')
    await this.page.locator('#zones .row', { hasText: zone }).click()
    await this.shown('#zones h2', zone)
  }

  field(key) {
    return this.page.locator(`[data-key="${key}"]`)
  }

  /** Clicks a field's own Add, and then an option of each list that opens. */
  async add(key, ...options) {
    await this.field(key).locator('.add').last().click()
    for (const option of options) await this.pick(option)
    await this.redrawn()
  }

  pick(option) {
    return this.page.locator('#picker[open] .option').getByText(option, { exact: true }).click()
  }

  /** Clicks the arrows of a number's box until it has the value. */
  async spin(box, value) {
    await box.scrollIntoViewIfNeeded()
    const { width, height } = await box.boundingBox()
    for (let clicks = 0; Number(await box.inputValue()) !== value; clicks++) {
      if (clicks === 50) throw new Error(`The box stays at ${await box.inputValue()}`)
      const isUp = Number(await box.inputValue()) < value
      await box.click({ position: { x: width - 10, y: height / 2 + (isUp ? -5 : 5) } })
    }
  }

  /** Clicks a slider about where the value is, and then spins the box beside it the rest of the way. */
  async slide(number, value) {
    const slider = number.locator('[type=range]')
    const share = await slider.evaluate(({ min, max }, wanted) => (wanted - min) / (max - min), value)
    const { width, height } = await slider.boundingBox()
    await slider.click({ position: { x: 8 + share * (width - 16), y: height / 2 } })
    await this.spin(number.locator('[type=number]'), value)
  }

  async type(label, text) {
    const box = this.page.getByLabel(label, { exact: true }).first()
    await box.fill(text)
    await box.press('Tab')
    await this.redrawn()
  }

  /** Where on the screen a place is, by what the page says of two points under the pointer. */
  async pixelOf({ x, z }) {
    const box = await this.page.locator('#map').boundingBox()
    const probe = async (share) => {
      const pixel = [box.x + box.width * share, box.y + box.height * share].map(Math.round)
      await this.page.mouse.move(...pixel)
      return { pixel, place: (await this.page.textContent('#pointer')).match(/-?\d+/g).map(Number) }
    }
    const [a, b] = [await probe(0.2), await probe(0.8)]
    return [x, z].map(
      (at, i) => a.pixel[i] + ((at - a.place[i]) * (b.pixel[i] - a.pixel[i])) / (b.place[i] - a.place[i]),
    )
  }

  async clickAt(...places) {
    const pixels = []
    for (const place of places) pixels.push(await this.pixelOf(place))
    for (const pixel of pixels) await this.page.mouse.click(...pixel)
  }

  async drag(handle, place) {
    const to = await this.pixelOf(place)
    await handle.hover()
    await this.page.mouse.down()
    await this.page.mouse.move(...to, { steps: 4 })
    await this.page.mouse.up()
  }

  async save() {
    await this.page.click('#save')
    await this.until('saved')
  }

  private redrawn() {
    return this.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))))
  }
}

export async function linkOf(process) {
  const printed = () => /^Zone editor on (\S+)/m.exec(process.lines.join('\n'))
  return (await process.waiter.until("the editor's link", printed, 100_000))[1]
}
