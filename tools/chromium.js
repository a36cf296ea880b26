/** How the tests and benchmarks start Chromium. tools/setup/browser.sh sets CHROMIUM. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: [
    '--enable-unsafe-swiftshader', // WebGL without a graphics card.
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
  ],
};

export const pageUrl = new URL('../build/web/index.html', import.meta.url).href;
