import { workerData } from 'piscina'
import { type EditedWorld, Previewer } from './previewer'

const previewer = new Previewer(workerData as EditedWorld)

export const compare = previewer.compare.bind(previewer)
export const draw = previewer.draw.bind(previewer)
export const describe = previewer.describe.bind(previewer)
export const standingSpot = previewer.standingSpot.bind(previewer)
