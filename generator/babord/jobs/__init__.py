"""One function for each job. The command line, the API and the app all call these."""
