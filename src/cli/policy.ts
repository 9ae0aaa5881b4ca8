/**
 * The content security policy: no other origin can be reached. The page carries it in a meta tag.
 * A worker takes its policy from response headers instead, so the server sends it too.
 */
export function securityPolicy(build: 'site' | 'single-file'): string {
  const own = build === 'site' ? "'self'" : '';
  return [
    `default-src ${own} data: blob:`,
    `script-src ${own || "'unsafe-inline'"} 'wasm-unsafe-eval'`,
    `worker-src ${own || 'blob:'}`,
    `style-src ${own} 'unsafe-inline'`,
    "object-src 'none'",
    "frame-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}
