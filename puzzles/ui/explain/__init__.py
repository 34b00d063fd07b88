"""Shows any `Explanation` step by step, asks the class about it, and exports it."""
