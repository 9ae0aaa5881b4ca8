import { createBridge } from './bridge.ts';
import EngineWorker from './worker.ts?worker';

/** The page's one way into the engine. */
export const { call, restart } = createBridge(() => new EngineWorker());
