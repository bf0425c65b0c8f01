"""Holds back all that a page sends to Python, as a busy machine or a distant server would."""

import os

LAG_MS = int(os.environ.get("RULEBOOK_LAG_MS", "0"))


def lagging(ms):
    """A script for the page. Every message waits equally long, so they keep their order."""
    return f"""for (const [line, name] of [[Worker, "postMessage"], [WebSocket, "send"]]) {{
  const send = line.prototype[name];
  line.prototype[name] = function (...message) {{ setTimeout(() => send.apply(this, message), {ms}); }};
}}"""
