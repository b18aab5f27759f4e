"""Long work in the app: each function runs a job, and sends the page what to show of it."""
