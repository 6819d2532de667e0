extends: [recommended-strict]
rules:
  info-license-url: off
  # A self-hosted service has no address but the reader's own.
  no-server-example.com: off
  # Probes and static pages have no errors of their own to describe.
  operation-4xx-response: off
