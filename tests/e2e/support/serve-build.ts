import { buildSite, serveSite } from '../../../tools/lib/site';

/** From a subfolder, so that any address in the build that is not relative fails every test. */
export default async function serveBuild() {
  if (!process.env.CIRCUSSY_SKIP_BUILD) await buildSite();
  // The build sets this, and a test that starts the development server would inherit it.
  delete process.env.NODE_ENV;
  const site = await serveSite({ subfolder: '/games/circussy/' });
  process.env.CIRCUSSY_URL = site.url;
  return () => site.close();
}
