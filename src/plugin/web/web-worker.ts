import { WebSite } from './web-site'

const site = new WebSite()

export const listen = site.listen.bind(site)
export const show = site.show.bind(site)
export const close = site.close.bind(site)
