"""The report: verdicts and figures from any number of result files, as one offline page."""
