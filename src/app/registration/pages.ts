import type { Manifest } from "./manifest.js";

export function startPage(manifest: Manifest, state: string): string {
  const permissions = Object.entries(manifest.default_permissions).map(
    ([name, level]) => `<li><code>${escapeHtml(name)}: ${escapeHtml(level)}</code></li>`,
  );
  return page(`<p>This creates a GitHub App of your own and saves its credentials in <code>.env</code>. It asks for:</p>
<ul>${permissions.join("")}</ul>
<form action="/confirm">
<input type="hidden" name="state" value="${state}">
<label>The address at which GitHub can reach this server, directly or through a tunnel
<input name="address" type="url" placeholder="https://review.example.com" required></label>
<label>The organisation whose repositories it reviews (empty for your own account)
<input name="organisation"></label>
<button>Continue</button>
</form>
<p>Have an App already? Stop the server and set <code>APP_ID</code>, <code>PRIVATE_KEY_PATH</code> and
<code>WEBHOOK_SECRET</code>.</p>`);
}

export function confirmPage(manifest: object, action: string): string {
  return page(`<p>GitHub will ask you to name the App, and then where to install it. This is what it receives:</p>
<pre>${escapeHtml(JSON.stringify(manifest, null, 2))}</pre>
<form action="${escapeHtml(action)}" method="post">
<input type="hidden" name="manifest" value="${escapeHtml(JSON.stringify(manifest))}">
<button>Register on GitHub</button>
</form>`);
}

export function problemPage(problem: string): string {
  return page(`<p>${escapeHtml(problem)}</p><p><a href="/">Start again</a></p>`);
}

function page(content: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Register context-review</title>
<style>
:root { color-scheme: light dark }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 40rem; margin: 3rem auto; padding: 0 1rem }
label, input { display: block; width: 100%; margin-bottom: 1rem }
input, button { font: inherit; padding: 0.3rem 0.6rem; box-sizing: border-box }
pre { overflow-x: auto }
</style>
<h1>Register context-review</h1>
${content}
</html>`;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&${ENTITIES[character]};`);
}

const ENTITIES: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot" };
