/** The tunnels that the panel suggests. docs/far-away.md names the source of each command. */

import { _ } from "../../lib/language.js";

/** @param {string} target Where the tunnel must lead. */
export function providers(target) {
  return [
    {
      id: "Cloudflare",
      command: `cloudflared tunnel --url ${target}`,
      addresses: /\.trycloudflare\.com$/,
      needs: _("Install cloudflared first. It needs no account."),
      readers: readBy("Cloudflare"),
    },
    {
      id: "ngrok",
      command: `ngrok http ${target}`,
      addresses: /\.ngrok(-free)?\.(app|dev|io)$/,
      needs: _("Install ngrok and sign in first. On its free plan, guests pass a warning page."),
      readers: readBy("ngrok"),
    },
    {
      id: "Tailscale",
      command: `tailscale funnel ${new URL(target).port || 80}`,
      addresses: /\.ts\.net(:\d+)?$/,
      needs: _("Install Tailscale and sign in first. Your guests need neither."),
      readers: _("Tailscale sees who connects, but cannot read what passes through."),
    },
  ];
}

/** Who can read the traffic at an address. @param {string} target @param {string} address */
export function readersOf(target, address) {
  return (
    providers(target).find(({ addresses }) => addresses.test(address))?.readers ??
    _(
      "Whoever runs this tunnel can read all that passes through: names, chat, and your far guests' hands and seat keys.",
    )
  );
}

/** @param {string} company */
function readBy(company) {
  return _(
    "{company} can read all that passes through: names, chat, and your far guests' hands and seat keys.",
    { company },
  );
}
