import { writeFileSync } from 'node:fs'
import { jsonSchemas } from '../dist/content/content.js'
import { HAZARD_KINDS } from '../dist/game/hazards/kinds/index.js'
import { settingsJsonSchema } from '../dist/plugin/settings.js'

for (const [name, schema] of Object.entries(jsonSchemas(HAZARD_KINDS))) {
  writeFileSync(`world/schema/${name}.schema.json`, `${JSON.stringify(schema, null, 2)}\n`)
}

writeFileSync('world/schema/cobblesurvival.schema.json', `${JSON.stringify(settingsJsonSchema(), null, 2)}\n`)
