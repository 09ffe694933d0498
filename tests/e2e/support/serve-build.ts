import { buildKernel } from '../../../tools/lib/build-kernel';
import { buildSite, serveSite } from '../../../tools/lib/site';

/** From a subfolder, so that any address in the build that is not relative fails every test. */
export default async function serveBuild() {
  // When Playwright is run by itself, nothing else has brought the kernel and the rules' fingerprint up to date.
  await buildKernel();
  if (!process.env.CIRCUSSY_SKIP_BUILD) await buildSite();
  // The build sets this, and a test that starts the development server would inherit it.
  delete process.env.NODE_ENV;
  const site = await serveSite({ subfolder: '/games/circussy/' });
  process.env.CIRCUSSY_URL = site.url;
  return () => site.close();
}
