"""Scenarios, recordings and reports, and the laws that every game obeys.

`scenario` is the format, `capture` saves a played game in it, `runner` plays it, and `reports` and `terminal` show the
`results`.
"""
