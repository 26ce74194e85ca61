"""From SDL events to intents, and from intents to targets."""
