"""The designer's tools: scenarios, recordings, reports, playtests and the laws that every game obeys."""
