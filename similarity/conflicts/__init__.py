"""Where two aligned passages disagree. Rules propose candidates, and a fitted judge gives each a confidence."""
