import { workerData } from 'piscina'
import { type TerrainSource, openTerrain } from '../terrain-source'
import { type LayoutData, ZoneLayout } from '../../zones/layout'
import { Atlas } from '../map/atlas'
import { Cartographer } from './cartographer'

export interface MapSetup {
  readonly source: TerrainSource
  readonly layout: LayoutData
  readonly content: Atlas['content']
}

const { source, layout, content } = workerData as MapSetup
const cartographer = new Cartographer(new Atlas(openTerrain(source), new ZoneLayout(layout, content), content))

export const survey = cartographer.survey.bind(cartographer)
export const draw = cartographer.draw.bind(cartographer)
export const describe = cartographer.describe.bind(cartographer)
