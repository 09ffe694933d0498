import { buildSite, serveSite } from '../../../tools/lib/site';

/** From a subfolder, so that any address in the build that is not relative fails every test. */
export default async function serveBuild() {
  if (!process.env.CIRCUSSY_SKIP_BUILD) await buildSite();
  const site = await serveSite({ subfolder: '/games/circussy/' });
  process.env.CIRCUSSY_URL = site.url;
  return () => site.close();
}
