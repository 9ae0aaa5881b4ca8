export { checkOwn } from './check.ts';
export { network, topics } from './explore.ts';
export { scoreMethods, tune } from './reference.ts';
export { rank, summarize } from './summarize.ts';
