"""What the pages that edit a file have in common."""
