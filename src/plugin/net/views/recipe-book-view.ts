import type { Content } from '../../../content/content'
import { knownItemsOf } from '../../../game/inventory/known-items'
import { isRevealed, RecipeBook } from '../../../game/inventory/recipe-book'
import { recipeDeclaration } from '../recipe-packets'
import type { BookSettings } from './book-settings'
import { LastSent, type View, type ViewContext } from './view'

const ACTION = { init: 0, add: 1 }

/** Declares every recipe, and unlocks each when the player has carried something that leads to it. */
export class RecipeBookView implements View {
  private readonly last = new LastSent()
  private unlocked: Set<string> | undefined
  private declared: Content | undefined

  constructor(
    private readonly context: Omit<ViewContext, 'networkTicks'>,
    private readonly settings: BookSettings,
  ) {}

  sync(): void {
    const { game, player, out } = this.context
    if (this.declared !== game.content) this.unlocked = undefined
    if (!this.last.changed('itemsKnown', knownItemsOf(player).size) && this.unlocked) return
    this.declared = game.content
    const { unlocked } = this
    const settings = this.settings.fields
    const recipes = [...RecipeBook.of(game.content).byId.values()]
    const revealed = recipes.filter((recipe) => isRevealed(recipe, knownItemsOf(player))).map(({ id }) => id)
    const news = revealed.filter((id) => !unlocked?.has(id))
    this.unlocked = new Set(revealed)
    if (!unlocked) {
      out.sendFrame(recipeDeclaration(game.content))
      out.send('unlock_recipes', { action: ACTION.init, ...settings, recipes1: news, recipes2: [] })
    } else if (news.length > 0) out.send('unlock_recipes', { action: ACTION.add, ...settings, recipes1: news })
  }
}
