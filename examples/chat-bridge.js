// Posts public chat, arrivals and guardian wins to a webhook, in the form that Discord's take. Run it with:
//   CHAT_WEBHOOK_URL=https://... cobblesurvival serve --plugin examples/chat-bridge.js

/** Discord takes 30 posts a minute, of 2,000 characters each. */
const POST_EVERY = '2s'
const MAX_POST_LENGTH = 2000
/** While the webhook is down, lines past these are dropped. */
const MAX_WAITING = 500
const TIMEOUT_MS = 10_000

exports.name = 'chat-bridge'

/** @param {import('cobblesurvival').Api} api */
exports.install = (api) => {
  const url = process.env.CHAT_WEBHOOK_URL
  // Whoever has the address can post to it, so no error quotes it.
  if (!/^https?:\/\/[^@]+$/.test(url) || !URL.canParse(url))
    throw new Error("Set CHAT_WEBHOOK_URL to the webhook's address")
  const waiting = []
  let isPosting = false

  function queue(line) {
    if (waiting.length < MAX_WAITING) waiting.push(escapeMarkdown(line).slice(0, MAX_POST_LENGTH))
  }

  api.events.on('chatted', ({ player, message }) => queue(`${player.name}: ${message}`))
  api.events.on('playerJoined', ({ player }) => queue(`${player.name} joined`))
  api.events.on('playerLeft', ({ player }) => queue(`${player.name} left`))
  api.events.on('guardianBeaten', ({ zone }) => queue(`The guardian of ${zone.name} was beaten`))

  // The game does not wait for the post. If it fails, the rejection is logged under this plugin's name.
  api.timers.every(POST_EVERY, async () => {
    if (isPosting || waiting.length === 0) return
    const lines = firstThatFit(waiting)
    isPosting = true
    try {
      const { ok, status } = await post(url, lines.join('\n'))
      const isWorthRetrying = status === 429 || status >= 500
      if (!isWorthRetrying) waiting.splice(0, lines.length)
      if (!ok) throw new Error(`The webhook answered ${status}`)
    } finally {
      isPosting = false
    }
  })
}

async function post(url, content) {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    // Or a player could type @everyone.
    body: JSON.stringify({ content, allowed_mentions: { parse: [] } }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
  await response.body?.cancel()
  return response
}

function firstThatFit(lines) {
  let length = -1
  return lines.filter((line) => (length += line.length + 1) <= MAX_POST_LENGTH)
}

function escapeMarkdown(text) {
  return text.replace(/[\\*_~`|<>[\]#]/g, '\\$&')
}
