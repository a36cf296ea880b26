// Chromium heeds one such list, so this has to take over the jobs of Playwright's own.
const UNWANTED_FEATURES = [
  // Each new context would build an address bar's pop-ups, which takes longer than our page does.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup'],
  // These go to the network.
  ...['AimEnabled', 'HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable', 'LensOverlay', 'MediaRouter', 'NetworkTimeServiceQuerying', 'OptimizationHints', 'PreconnectToSearch'],
  // These upset automation.
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'PaintHolding'],
];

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
    `--disable-features=${UNWANTED_FEATURES}`,
  ],
};

export const pageUrl = new URL('../build/web/index.html', import.meta.url).href;
