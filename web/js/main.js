import { startApp } from './app.js';
import { crashed, explain } from './failure.js';
import { scanPicture } from './picture_worker.js';
import { runRacer } from './race.js';
import { serveTrials } from './worker.js';

if (typeof document === 'undefined') {
  const takeTrial = serveTrials();
  addEventListener('message', ({ data }) => (data.picture ? scanPicture(data) : data.racer ? runRacer(data) : takeTrial(data)));
} else {
  startApp().catch((error) => {
    explain(crashed(error));
    throw error;
  });
}
