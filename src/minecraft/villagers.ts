/** Both lists are in the order of a client's registries, which minecraft-data lacks. */
const CLOTHES = ['desert', 'jungle', 'plains', 'savanna', 'snow', 'swamp', 'taiga'] as const
export const PROFESSIONS = [
  'none',
  'armorer',
  'butcher',
  'cartographer',
  'cleric',
  'farmer',
  'fisherman',
  'fletcher',
  'leatherworker',
  'librarian',
  'mason',
  'nitwit',
  'shepherd',
  'toolsmith',
  'weaponsmith',
] as const

export interface Outfit {
  readonly clothes: (typeof CLOTHES)[number]
  readonly profession: (typeof PROFESSIONS)[number]
}

/** The first match counts. */
const CLOTHES_BY_BIOME: [RegExp, Outfit['clothes']][] = [
  [/snowy|frozen|ice_|jagged|^grove$/, 'snow'],
  [/desert|badlands/, 'desert'],
  [/jungle/, 'jungle'],
  [/savanna/, 'savanna'],
  [/swamp/, 'swamp'],
  [/taiga|windswept/, 'taiga'],
]

export const clothesFor = (biome = ''): Outfit['clothes'] =>
  CLOTHES_BY_BIOME.find(([biomes]) => biomes.test(biome))?.[1] ?? 'plains'

/** As entity metadata. The level picks only the badge on the belt. */
export const villagerData = ({ clothes, profession }: Outfit) => ({
  villagerType: CLOTHES.indexOf(clothes),
  villagerProfession: PROFESSIONS.indexOf(profession),
  level: 1,
})
