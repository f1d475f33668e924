"""The balance report: what is measured in each game, what counts as a finding, and the page."""
