"""The app: one core that answers the page's messages, served by `babord edit` or packed into a single file."""
