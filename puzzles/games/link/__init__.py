"""Link Match: take twins that a route with few corners can join."""
